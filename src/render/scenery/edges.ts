import type { Point } from '../../core/geometry';
import { type BattleMap, EDGES, type Edge } from '../../core/level';
import { rectangle } from '../../core/polygon';
import { blend, newPen, pathOf, stroke } from '../canvas';
import { faded, PAPER, TABLE } from '../palette';
import type { Brush } from './brush';
import { runOffFeet } from './shapes';

/** Past a wall, the land fades into the table over this distance. */
export const fadeFeet = ({ width, height }: BattleMap): number =>
  Math.max(110, Math.max(width, height) * 0.4);

/** Draws on an edge as if it were the north one: x runs along it, and negative y is off the map. */
export function onEdge(
  { pen }: Brush,
  { width, height }: BattleMap,
  edge: Edge,
  paint: (lengthFeet: number) => void,
): void {
  const turns = EDGES.indexOf(edge);
  const start = rectangle(0, 0, width, height)[turns] as Point;
  pen.save();
  pen.translate(start.x, start.y);
  pen.rotate((turns * Math.PI) / 2);
  paint(turns % 2 ? height : width);
  pen.restore();
}

const DUSK_STEPS = 256;

/** Dims what is off the map: to nothing past a wall, and a little where play can go on. */
export function paintDusk(brush: Brush, map: BattleMap): void {
  const { pen } = brush;
  const far = runOffFeet(map) * 10;
  for (const edge of EDGES) {
    const kind = map.edges[edge];
    onEdge(brush, map, edge, () => {
      const alphas = kind === 'wall' ? [0.06, 0.4, 0.66, 0.88, 1] : [0, 0.22, 0.32, 0.36];
      // A stretched strip is quicker to draw than a gradient.
      const strip = newPen(1, DUSK_STEPS);
      const colors = alphas.map((alpha) => faded(TABLE, alpha));
      strip.fillStyle = blend(strip.createLinearGradient(0, DUSK_STEPS, 0, 0), colors);
      strip.fillRect(0, 0, 1, DUSK_STEPS);
      pen.imageSmoothingEnabled = false;
      pen.drawImage(strip.canvas, -far, -fadeFeet(map), 2 * far, fadeFeet(map));
      pen.drawImage(strip.canvas, 0, 0, 1, 1, -far, -far, 2 * far, far - fadeFeet(map));
    });
  }
}

/** Marks the edges that have no wall: dotted if play goes on past one, dashed if it is a way out. */
export function paintOpenEdges(brush: Brush, map: BattleMap): void {
  const { pen, pixel } = brush;
  for (const edge of EDGES) {
    const kind = map.edges[edge];
    if (kind === 'wall') continue;
    onEdge(brush, map, edge, (lengthFeet) => {
      const line = new Path2D(`M0 0H${lengthFeet}`);
      stroke(
        pen,
        line,
        faded(PAPER, 0.6),
        1.5 * pixel,
        kind === 'exit' ? [9 * pixel, 7 * pixel] : [pixel, 6 * pixel],
      );
      if (kind === 'exit') paintArrows(brush, lengthFeet, faded(PAPER, 0.55));
    });
  }
}

/** Chevrons that point off the map, for a pen that is `onEdge`. */
export function paintArrows({ pen }: Brush, lengthFeet: number, color: string): void {
  const count = Math.max(1, Math.round(lengthFeet / 25));
  const arrows = Array.from({ length: count }, (_, index) => ((index + 0.5) * lengthFeet) / count).flatMap(
    (x) =>
      [-2.5, -5.5].map((y) => [
        { x: x - 3, y },
        { x, y: y - 2.5 },
        { x: x + 3, y },
      ]),
  );
  stroke(pen, pathOf(arrows, false), color, 0.9);
}
