import type { Container, Sprite } from 'pixi.js';
import { offset, type Point, pointBetween } from '../../core/geometry';
import { type Clock, easeOut, mix } from '../clock';
import type { Piece } from '../pieces/piece';
import { between } from '../scatter';
import type { Speck } from '../specks';
import type { Textures } from '../textures';
import { Traces } from './traces';

export interface Particle {
  speck: Speck;
  from: Point;
  to?: Point;
  /** Its size at the start and at the end. */
  feet: [number, number];
  ms: number;
  delayMs?: number;
  tint?: string;
  alpha?: number;
  angle?: number;
  spin?: number;
  /** It lies under the pieces. */
  isLow?: boolean;
  /** It does not fade, and stays where it lands. */
  stays?: boolean;
}

interface Layers {
  traces: Container;
  dust: Container;
  air: Container;
  /** What a shake moves. */
  root: Container;
}

const MOST_PARTICLES = 300;

/** Particles, flashes and shakes. */
export class Effects {
  reducedMotion = false;
  readonly traces: Traces;

  constructor(
    readonly layers: Layers,
    private readonly textures: Textures,
    private readonly clock: Clock,
  ) {
    this.traces = new Traces(layers.traces);
  }

  sprite(speck: Speck, feet: number): Sprite {
    const sprite = this.textures.sprite(speck);
    sprite.setSize(feet);
    return sprite;
  }

  emit(particle: Particle): void {
    const {
      speck,
      from,
      to = from,
      feet,
      ms,
      delayMs,
      tint = '#ffffff',
      alpha = 1,
      spin = 0,
      stays,
    } = particle;
    const layer = particle.isLow ? this.layers.dust : this.layers.air;
    if (layer.children.length >= MOST_PARTICLES) return;
    const angle = particle.angle ?? between(0, 360);
    const sprite = layer.addChild(this.sprite(speck, feet[0]));
    sprite.tint = tint;
    sprite.visible = false;
    this.clock.run({
      ms,
      delayMs,
      step(share) {
        const eased = easeOut(share);
        sprite.visible = true;
        sprite.position.copyFrom(pointBetween(from, to, eased));
        sprite.setSize(mix(...feet, eased));
        sprite.angle = angle + spin * eased;
        sprite.alpha = stays ? alpha : alpha * Math.min(1, 2 * (1 - share)) ** 2;
      },
      done: () => (stays ? this.traces.leave(sprite) : sprite.destroy()),
    });
  }

  /** Throws particles out all round a point, each up to `reachFeet`. */
  spray(count: number, reachFeet: number, particle: Particle): void {
    for (let index = 0; index < count; index++) {
      const heading = (360 * (index + Math.random())) / count;
      const size = between(0.6, 1.2);
      this.emit({
        ...particle,
        to: offset(particle.from, heading, reachFeet * between(0.35, 1)),
        feet: [particle.feet[0] * size, particle.feet[1] * size],
        ms: particle.ms * between(0.7, 1.1),
        angle: heading,
      });
    }
  }

  flash(from: Point, feet: number, ms: number, speck: 'glow' | 'burst' = 'glow'): void {
    if (!this.reducedMotion) this.emit({ speck, from, feet: [feet * 0.7, feet], ms, tint: '#fff3c8' });
  }

  shake(pixels: number, ms: number): void {
    if (this.reducedMotion) return;
    this.clock.run({
      ms,
      step: (share) => {
        const reach = pixels * (1 - share) ** 2;
        this.layers.root.position.set(reach * Math.cos(share * 38), reach * Math.sin(share * 29));
      },
    });
  }

  /** A blow lights a piece and knocks it along `heading`, and it springs back. */
  jolt(piece: Piece, heading: number, feet: number, ms: number): void {
    if (this.reducedMotion) return;
    this.clock.run({
      ms,
      step(share) {
        piece.jolt = offset({ x: 0, y: 0 }, heading, feet * Math.sin(share * 8) * (1 - share) ** 2);
        piece.flare = 0.8 * Math.max(0, 1 - share * 2.5);
      },
    });
  }
}
