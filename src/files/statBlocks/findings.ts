import type { Ability } from '../../core/level';
import type { Arc } from '../../core/sheet';
import type { Cover, Size } from '../../core/unit';
import { capitalised } from '../../core/words';
import type { Element } from '../../rules/shared/upkeep';

export const WAYS = ['walk', 'swim', 'fly', 'climb', 'burrow'] as const;
export type Way = (typeof WAYS)[number];
export const WAY_THROUGH = { land: 'walk', water: 'swim', air: 'fly' } as const;

/** What somebody else's stat block can say, in no rule set's terms. Lengths are in feet, and speeds by the round. */
export interface Figures extends Record<Way, number> {
  name: string;
  description: string;
  size: Size;
  element: Element;
  length: number;
  width: number;
  ac: number;
  hp: number;
  damageThreshold: number;
  mishapThreshold: number;
  hardness: number;
  acceleration: number;
  hovers: boolean;
  turnDegrees: number;
  abilities: Partial<Record<Ability, number>>;
  crew: number;
  passengers: number;
  capacity: number;
  cargoPounds: number;
  actions: { crew: number; actions: number }[];
  proficiency: number;
  saves: Ability[];
  skills: Record<string, number>;
  cmb: number;
  cmd: number;
  save: number;
  material: string;
  device: string;
  propulsion: string;
}

/** A weapon, a component, a station or an ability. */
export interface Entry {
  name: string;
  text: string;
  count?: number;
  cost?: string;
  uses?: number;
  dice?: string;
  toHit?: number;
  damage?: string;
  dc?: number;
  saveAbility?: Ability;
  isRanged?: boolean;
  rangeFeet?: number;
  longRangeFeet?: number;
  reachFeet?: number;
  radiusFeet?: number;
  runFeet?: number;
  arcs?: Arc[];
  cover?: Cover;
  ac?: number;
  hp?: number;
  damageThreshold?: number;
  /** What an attack does besides its damage. */
  rider?: string;
}

export interface Findings {
  figures: Partial<Figures>;
  /** How a figure was arrived at, where it was not simply read: "from 8 mph". */
  origins: Partial<Record<keyof Figures, string>>;
  entries: Entry[];
  leftOut: string[];
}

export const findingsOf = (figures: Partial<Figures> = {}): Findings => ({
  figures,
  origins: {},
  entries: [],
  leftOut: [],
});

const LABELS: Partial<Record<keyof Figures, string>> = {
  ac: 'Armor Class',
  hp: 'Hit points',
  element: 'Travels by',
  damageThreshold: 'Damage threshold',
  mishapThreshold: 'Mishap threshold',
  walk: 'Speed',
  swim: 'Swimming speed',
  fly: 'Flying speed',
  climb: 'Climbing speed',
  burrow: 'Burrowing speed',
  turnDegrees: 'Turn',
  abilities: 'Ability scores',
  capacity: 'Creature capacity',
  cargoPounds: 'Cargo',
  cmb: 'CMB',
  cmd: 'CMD',
};
const IN_FEET: string[] = [...WAYS, 'length', 'width', 'acceleration'];
const LONGEST_QUOTE = 160;

export const quotation = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

function valueText(key: keyof Figures, value: Figures[keyof Figures]): string {
  if (key === 'actions')
    return (value as Figures['actions'])
      .map(({ crew, actions }) => `${actions} with ${crew} crew`)
      .join(', ');
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value === 'object')
    return Object.entries(value)
      .map((pair) => capitalised(pair.join(' ')))
      .join(', ');
  if (typeof value === 'boolean') return 'yes';
  const unit = IN_FEET.includes(key) ? ' ft' : { cargoPounds: ' lb', turnDegrees: '°' }[key as string];
  return quotation(`${value}${unit ?? ''}`);
}

/** "Flying speed: 70 ft" */
export const figureText = (key: keyof Figures, value: Figures[keyof Figures]): string =>
  `${LABELS[key] ?? capitalised(key)}: ${valueText(key, value)}`;
