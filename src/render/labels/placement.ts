import type { Bounds } from '../../core/polygon';
import { heightOf, middleOf, sharedArea, widthOf } from '../framing';

const GAP_PIXELS = 3;

interface Size {
  width: number;
  height: number;
}

/** Where a label could go round its subject, best first. */
function spotsRound(subject: Bounds, { width, height }: Size): Bounds[] {
  const middle = middleOf(subject);
  const [centred, level] = [middle.x - width / 2, middle.y - height / 2];
  const [above, below] = [subject.minY - GAP_PIXELS - height, subject.maxY + GAP_PIXELS];
  const corners: [number, number][] = [
    [centred, above],
    [centred, below],
    [subject.maxX + GAP_PIXELS, level],
    [subject.minX - GAP_PIXELS - width, level],
    [middle.x, above],
    [middle.x - width, above],
    [middle.x, below],
    [middle.x - width, below],
    [centred, above - height - 1],
    [centred, below + height + 1],
  ];
  return corners.map(([x, y]) => ({ minX: x, minY: y, maxX: x + width, maxY: y + height }));
}

/** Finds each label in turn the spot that hides least. Everything is in pixels. */
export class Placement {
  private readonly labels: Bounds[];

  constructor(
    private readonly room: Bounds,
    private readonly pieces: readonly Bounds[],
    buttons?: Bounds,
  ) {
    this.labels = buttons ? [buttons] : [];
  }

  /** A label keeps to `lastSpot` unless another is clearly better, so that it does not flicker as things move. */
  place(subject: Bounds, size: Size, lastSpot: number): { spot: number; box: Bounds } {
    let best = { spot: 0, box: subject, cost: Infinity };
    for (const [spot, box] of spotsRound(subject, size).entries()) {
      const area = widthOf(box) * heightOf(box);
      const reluctance = spot === lastSpot ? Math.min(spot, 1) * 0.03 : 0.02 + spot * 0.02;
      if (reluctance * area >= best.cost) continue;
      let cost = reluctance * area + 4 * (area - sharedArea(box, this.room));
      for (const label of this.labels) cost += 8 * sharedArea(box, label);
      for (const piece of this.pieces) {
        const hidden = sharedArea(box, piece);
        // It is worse to hide the whole of a small piece than a corner of a large one.
        if (hidden > 0) cost += hidden * (1 + area / (widthOf(piece) * heightOf(piece)));
      }
      if (cost < best.cost) best = { spot, box, cost };
    }
    this.labels.push(best.box);
    return best;
  }
}
