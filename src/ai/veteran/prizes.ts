import type { Level } from '../../core/level';
import type { Unit } from '../../core/unit';

/** True of one whose side can win by taking a vehicle whole. */
export const seeksAPrize = ({ sides }: Level, { side }: Unit): boolean =>
  sides.some(({ id, objectives }) => id === side && objectives.some(({ kind }) => kind === 'capture'));

/** True of one whose side can win in no other way. */
export const mustCapture = ({ sides }: Level, { side }: Unit): boolean =>
  sides.some(({ id, objectives }) => id === side && objectives.every(({ kind }) => kind === 'capture'));
