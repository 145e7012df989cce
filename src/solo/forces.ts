import { sum } from '../core/geometry';
import type { Unit, Vehicle } from '../core/unit';
import type { WrittenLevel } from '../files/levelSchema';
import { enlist, type Recruit, shippedRecruits } from '../files/recruits';
import { ruleSetById } from '../rules';
import type { Element } from '../rules/shared/upkeep';
import type { WrittenMap } from './features';
import { FORM_UP_SHARE } from './generateMap';

export type WrittenVehicle = NonNullable<WrittenLevel['vehicles']>[number];

/** A stock vehicle with its usual crew. */
export interface StockVehicle {
  type: string;
  vehicle: Vehicle;
  description?: string;
  element: Element;
  crew: { type: string; place: string }[];
  strength: number;
}

/** The geometric mean of what a piece can take and what it and its crew deal: a fight turns on the product. */
function strengthOf(ruleSet: string, units: Unit[]): number {
  const mights = units.map(ruleSetById(ruleSet).upkeep.might);
  const toughness = mights[0]?.toughness ?? 0;
  return Math.round(Math.sqrt(toughness * sum(mights.map(({ damage }) => damage))));
}

const known = new Map<string, StockVehicle[]>();

function describe(ruleSet: string, recruit: Recruit): StockVehicle {
  const { upkeep, gm } = ruleSetById(ruleSet);
  const units = enlist(ruleSet, [], recruit, {});
  const vehicle = units[0] as Vehicle;
  return {
    type: recruit.key,
    vehicle,
    description: (recruit.block as { description?: string }).description,
    element: upkeep.elementOf(vehicle),
    crew: gm.crewFor(vehicle),
    strength: strengthOf(ruleSet, units),
  };
}

const knownOwn = new WeakMap<Recruit, StockVehicle>();

function describeOwn(ruleSet: string, recruit: Recruit): StockVehicle {
  const described = knownOwn.get(recruit) ?? describe(ruleSet, recruit);
  knownOwn.set(recruit, described);
  return described;
}

/** The user's own vehicles, and then every stock vehicle of a rule set, weakest first. */
export function stockVehicles(ruleSet: string, own: readonly Recruit[] = []): StockVehicle[] {
  const shipped =
    known.get(ruleSet) ??
    shippedRecruits(ruleSet, 'vehicles')
      .map((recruit) => describe(ruleSet, recruit))
      .sort((a, b) => a.strength - b.strength);
  known.set(ruleSet, shipped);
  const vehicles = own.filter(({ kind }) => kind === 'vehicles');
  return [...vehicles.map((recruit) => describeOwn(ruleSet, recruit)), ...shipped];
}

export function stockVehicle(ruleSet: string, type: string, own?: readonly Recruit[]): StockVehicle {
  const recruit = stockVehicles(ruleSet, own).find((one) => one.type === type);
  if (!recruit) throw new Error(`There is no stock vehicle "${type}".`);
  return recruit;
}

export const forceStrength = (ruleSet: string, types: readonly string[], own?: readonly Recruit[]): number =>
  sum(types.map((type) => stockVehicle(ruleSet, type, own).strength));

/** Where the first side, or the second, forms up: they face each other from the west and the east. */
export function formUp(
  { width, height }: WrittenMap,
  isFirst: boolean,
): { at: [number, number]; heading: number } {
  const feetIn = 5 * Math.round((width * FORM_UP_SHARE) / 5);
  return { at: [isFirst ? feetIn : width - feetIn, height / 2], heading: isFirst ? 90 : 270 };
}

/** A stock vehicle as a level writes it, crewed and under way, but with no side or place yet. */
export function enlisted(
  ruleSet: string,
  type: string,
  own?: readonly Recruit[],
): Omit<WrittenVehicle, 'side' | 'at'> & { start: object } {
  const { element, crew, vehicle } = stockVehicle(ruleSet, type, own);
  return {
    type,
    crew,
    band: element === 'air' ? 'medium' : 'surface',
    start: ruleSetById(ruleSet).upkeep.underWay(vehicle),
  };
}
