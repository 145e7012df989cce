import { Rectangle } from 'pixi.js';
import address from '../../assets/art/specks.svg?url&no-inline';
import { loadImage, newPen, type Pen } from './canvas';

/** The small pictures that effects and marks are made of, row by row as they lie on their sheet. */
const SPECKS = [
  ['glow', 'puff', 'flame', 'fireball', 'scorch'],
  ['ring', 'burst', 'spark', 'shard', 'plank'],
  ['ball', 'bolt', 'harpoon', 'slash', 'mine'],
  ['wake', 'vapour', 'chevron', 'cross', 'tail'],
] as const;

export type Speck = (typeof SPECKS)[number][number];

const CELL_PIXELS = 160;

export const SPECK_CELLS = new Map<Speck, Rectangle>(
  SPECKS.flatMap((names, row) =>
    names.map((name, column) => [
      name,
      new Rectangle(column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS),
    ]),
  ),
);

export const blankSheet = (): Pen => newPen(SPECKS[0].length * CELL_PIXELS, SPECKS.length * CELL_PIXELS);

export async function paintSheet(pen: Pen): Promise<void> {
  pen.drawImage(await loadImage(address), 0, 0, pen.canvas.width, pen.canvas.height);
}
