import type { Point } from '../core/geometry';

export const INK = '#17110d';
export const PAPER = '#f6eedb';
export const GOLD = '#ffd35c';
export const HARM = '#ff5a47';
export const GOOD = '#6fe39a';
/** What the map fades into, beyond its walls. */
export const TABLE = '#15110f';

export const SUNLIGHT = '#ffeec4';
export const SHADE = '#1d0f14';
/** Shadows fall this way: the sun is in the north-west. */
export const SHADOW_WAY: Point = { x: 0.6, y: 0.8 };

export const fontOf = (pixels: number): string => `700 ${pixels}px "Barlow Condensed", sans-serif`;

/** A six-digit colour with an opacity from 0 to 1. */
export const faded = (color: string, alpha: number): string =>
  `${color}${Math.round(alpha * 255)
    .toString(16)
    .padStart(2, '0')}`;
