import { lengthBetween, type Point, pointBetween } from '../core/geometry';
import { nextCorner, type Polygon } from '../core/polygon';
import { noiseAt } from './scatter';

/** The unit vector that points inward from the edge that starts at a corner. */
export function inwardAt(ring: Polygon, index: number): Point {
  const [a, b] = [ring.at(index) as Point, nextCorner(ring, index)];
  const feet = lengthBetween(a, b) || 1;
  return { x: (a.y - b.y) / feet, y: (b.x - a.x) / feet };
}

/** The ring moved inward, corner for corner. */
export const inset = (ring: Polygon, feet: number): Point[] =>
  ring.map(({ x, y }, index) => {
    const [before, after] = [inwardAt(ring, index - 1), inwardAt(ring, index)];
    const mitre = feet / Math.max(0.5, 1 + before.x * after.x + before.y * after.y);
    return { x: x + (before.x + after.x) * mitre, y: y + (before.y + after.y) * mitre };
  });

/** The ring with each corner cut off, by up to `feet` along its edges. */
export const bevelled = (ring: Polygon, feet: number): Point[] =>
  ring.flatMap((a, index) => {
    const b = nextCorner(ring, index);
    const share = Math.min(0.28, feet / lengthBetween(a, b));
    return [pointBetween(a, b, share), pointBetween(a, b, 1 - share)];
  });

const MOST_STEPS_PER_EDGE = 600;

/** `line` cut into short steps and shaken. Lines cut by the same `ruler` match corner for corner. */
export function ragged(line: Polygon, stepFeet: number, shakeFeet: number, ruler = line): Point[] {
  return line.flatMap((corner, index) => {
    const feet = lengthBetween(ruler[index] as Point, nextCorner(ruler, index));
    const steps = Math.min(MOST_STEPS_PER_EDGE, Math.ceil(feet / stepFeet));
    return Array.from({ length: steps }, (_, step) => {
      const slip = step === 0 ? 0 : (noiseAt(ruler[index] as Point, step) - 0.5) * 0.7;
      const point = pointBetween(corner, nextCorner(line, index), (step + slip) / steps);
      const shake = (salt: number) => (noiseAt(point, salt) * 2 - 1) * shakeFeet;
      return { x: point.x + shake(1), y: point.y + shake(2) };
    });
  });
}
