import type { Point } from '../../core/geometry';
import { between } from '../scatter';
import { footingAt, type Theatre } from './theatre';

export function throwSparks(
  { effects, timed }: Theatre,
  from: Point,
  count: number,
  reachFeet: number,
): void {
  effects.spray(count, reachFeet, { speck: 'spark', from, feet: [reachFeet * 0.55, 2], ms: timed(420) });
}

/** Splinters and scrap, which stay where they fall on land, and a scorch mark under them. */
export function litter(
  { map, effects, pieces, timed }: Theatre,
  from: Point,
  count: number,
  reachFeet: number,
): void {
  const [nearestId] = pieces.at(from, 2);
  const stays = footingAt(map, from, nearestId ? pieces.own(nearestId)?.level : 0) === 'land';
  if (stays) {
    const scorch = effects.sprite('scorch', reachFeet * 1.3);
    effects.traces.leave(Object.assign(scorch, { x: from.x, y: from.y, angle: between(0, 360), alpha: 0.4 }));
  }
  for (const [speck, feet] of [
    ['shard', 2],
    ['plank', 3.2],
  ] as const) {
    effects.spray(Math.ceil(count / 2), reachFeet, {
      speck,
      from,
      feet: [feet * 2, feet],
      ms: timed(750),
      spin: 500,
      stays,
    });
  }
}
