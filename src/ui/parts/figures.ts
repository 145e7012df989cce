import { type Modifier, signed } from '../../core/dice';

/** Never rounds a real chance to 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** "Base (10), Strength (+4), Gap of 5 ft (+5)" */
export const partsText = (parts: readonly Modifier[]): string =>
  parts.map(({ label, value }, index) => `${label} (${index === 0 ? value : signed(value)})`).join(', ');
