import { Sprite, Texture } from 'pixi.js';
import type { Point } from '../../core/geometry';
import type { Bounds } from '../../core/polygon';
import { newPen, type Pen } from '../canvas';
import { fontOf } from '../palette';
import { textureOf } from '../textures';

/** A small picture with words in it, measured in pixels at the page's usual size of type. */
export interface Lettering {
  width: number;
  height: number;
  paint(pen: Pen): void;
}

let ruler: Pen | undefined;

export function textWidth(text: string, pixels: number): number {
  ruler ??= newPen(1, 1);
  ruler.font = fontOf(pixels);
  return Math.ceil(ruler.measureText(text).width);
}

export const shortened = (text: string, letters: number): string =>
  [...text].length > letters ? `${[...text].slice(0, letters - 1).join('')}…` : text;

/** `y` is the middle of the capitals. */
export function write(pen: Pen, text: string, x: number, y: number, pixels: number, color: string): void {
  pen.font = fontOf(pixels);
  pen.fillStyle = color;
  pen.fillText(text, x, Math.round(y + pixels * 0.35));
}

export function boxPath(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** Words on the screen, which keep their size at any zoom and are painted again only when they change. */
export class Label extends Sprite {
  /** Which of its possible spots it last took. */
  spot = 0;
  private content = '';

  show<Content>(content: Content, letter: (content: Content) => Lettering): void {
    const key = JSON.stringify(content);
    if (key === this.content) return;
    this.content = key;
    const { width, height, paint } = letter(content);
    // Labels grow with the page's type, as on a projector.
    const typeScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const density = devicePixelRatio * Math.max(1, typeScale);
    const pen = newPen(width * density, height * density);
    pen.scale(density, density);
    paint(pen);
    const stale = this.texture;
    this.texture = textureOf(pen, false);
    this.scale.set(1 / devicePixelRatio);
    if (stale !== Texture.EMPTY) stale.destroy(true);
  }

  get box(): Bounds {
    return { minX: this.x, minY: this.y, maxX: this.x + this.width, maxY: this.y + this.height };
  }

  /** On whole pixels, so that the words stay sharp. */
  putCorner({ x, y }: Point): void {
    const snap = (pixels: number) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    this.position.set(snap(x), snap(y));
  }

  override destroy(): void {
    const isOwn = this.texture !== Texture.EMPTY;
    super.destroy({ texture: isOwn, textureSource: isOwn });
  }
}
