import type { TerrainKind } from '../../core/level';
import type { Polygon } from '../../core/polygon';
import { fill, inside, pathOf, softDisc, stroke } from '../canvas';
import { sharedArea } from '../framing';
import { faded, INK } from '../palette';
import { bevelled, inset, ragged } from '../rings';
import { noiseAt } from '../scatter';
import { type Brush, paintStones, scatterIn } from './brush';
import type { Shape } from './shapes';
import { halfThickness, ledgesOf, paintFacets } from './slopes';
import { tilePattern } from './tiles';

/** A natural outline, which rounds off up to three feet of each corner. */
const wavy = ({ rings }: Shape, insetFeet = 0): Path2D =>
  pathOf(rings.map((ring) => ragged(bevelled(inset(ring, insetFeet), 3), 3, 0.4)));

/** Strokes of growing width, which add up to a colour that fades away from the line. */
function feather({ pen }: Brush, path: Path2D, color: string, feet: number, strokes = 5): void {
  for (let index = 1; index <= strokes; index++) stroke(pen, path, color, (2 * feet * index) / strokes);
}

function paintPatch(brush: Brush, shape: Shape, rim: string, alpha = 0.9): void {
  const { pen, pixel } = brush;
  const outline = wavy(shape);
  const pattern = tilePattern(pen, shape.kind);
  pen.globalAlpha = alpha / 3;
  for (const feet of [1.2, 2.6]) stroke(pen, outline, pattern, feet);
  pen.globalAlpha = alpha;
  fill(pen, outline, pattern);
  pen.globalAlpha = 1;
  stroke(pen, pathOf(shape.rings), rim, 1.3 * pixel, [3 * pixel, 4 * pixel]);
}

function paintWater(brush: Brush, shape: Shape, raised: readonly Shape[]): void {
  const { pen } = brush;
  const shore = wavy(shape);
  feather(brush, shore, '#d9c79238', 4, 4);
  feather(brush, shore, '#3a2c1830', 1.2, 2);
  fill(pen, shore, tilePattern(pen, 'water'));
  inside(pen, shore, () => {
    feather(brush, shore, '#8fdcc822', 10, 5);
    const standing = raised.filter(
      ({ bounds, isTraced }) => !isTraced && sharedArea(bounds, shape.bounds) > 0,
    );
    const surf = pathOf(standing.flatMap(({ rings }) => rings));
    feather(brush, surf, '#b4f0e030', 5, 3);
    stroke(pen, surf, '#f4fffbb0', 2.2);
    stroke(pen, shore, '#f4fffbd0', 1.1);
    stroke(pen, wavy(shape, 1.7), '#f4fffb80', 0.4, [7, 2, 3, 3, 11, 4]);
    stroke(pen, wavy(shape, 3.6), '#f4fffb40', 0.3, [4, 6, 8, 9]);
  });
}

function paintChasm(brush: Brush, shape: Shape): void {
  const { pen, pixel } = brush;
  const faceFeet = Math.min(9, halfThickness(shape) * 0.7);
  const slopes = shape.rings.map((ring) => ledgesOf(ring, faceFeet, 3));
  const levelAt = (ledge: number) => pathOf(slopes.map((rings) => rings[ledge] as Polygon));
  const brink = levelAt(0);
  feather(brush, brink, '#ffeec418', 2, 3);
  fill(pen, brink, '#7a5238');
  inside(pen, brink, () => {
    for (let ledge = 0; ledge < 3; ledge++) {
      for (const rings of slopes)
        paintFacets(brush, rings[ledge] as Polygon, rings[ledge + 1] as Polygon, -0.7, 0.5);
      fill(pen, levelAt(ledge), '#120e1366');
    }
    fill(pen, levelAt(3), tilePattern(pen, 'chasm'));
  });
  stroke(pen, brink, INK, Math.max(0.3, pixel));
}

/** The cloud that gathers round the foot of a spire. */
export function paintMist({ pen }: Brush, { rings }: Shape): void {
  for (const point of rings.flatMap((ring) => ragged(ring, 9, 3)))
    softDisc(pen, point.x, point.y, 8 + 12 * noiseAt(point) ** 2, ['#e4dcecc0', '#c8c6e680', '#c8c6e600']);
}

/** How each kind of terrain that lies flat is painted. */
export const FLATS: Partial<
  Record<TerrainKind, (brush: Brush, shape: Shape, raised: readonly Shape[]) => void>
> = {
  water: paintWater,
  chasm: paintChasm,
  soft: (brush, shape) => paintPatch(brush, shape, faded(INK, 0.4)),
  hazard(brush, shape) {
    feather(brush, wavy(shape), '#ff6a1a18', 3.5, 4);
    paintPatch(brush, shape, '#ffd35c');
  },
  rough(brush, shape) {
    paintPatch(brush, shape, faded(INK, 0.45), 0.62);
    paintStones(brush, scatterIn(brush, shape, 5.5), 2.3, ['#97795c', '#b59a76', '#7a6450']);
  },
};
