import { dice } from '../../core/dice';
import type { Pose } from '../../core/geometry';
import type { Steps } from '../../core/prompt';
import { carrierOf } from '../../core/state';
import { hasMark, type RuleId, type Unit } from '../../core/unit';
import { type Harm, hurtCreature, knockOut } from '../shared/harm';
import { mark } from '../shared/marks';
import { placeAt } from '../shared/placing';
import { rollDice } from '../shared/rolls';
import type { MomentumContext, MomentumSituation, Person } from './types';

const MOST_FALL_DICE = 20;
const SPEED_PER_TEN_FEET_OF_FALL = 30;
const SEARCH_FEET = 20;

export function knockProne(context: MomentumContext, person: Person, rule: RuleId): void {
  if (!person.out && !hasMark(person, 'prone')) mark(context, person, rule, { id: 'prone', label: 'prone' });
}

export const fallDice = (feet: number): number => Math.min(MOST_FALL_DICE, Math.floor(feet / 10));

export function* rollFall(unit: Unit, rule: RuleId, feet: number): Steps<Harm | null> {
  if (fallDice(feet) === 0) return null;
  const rolled = yield* rollDice(unit, rule, `Fall of ${feet} ft`, dice(fallDice(feet), 6));
  return { rule, source: 'the fall', amount: rolled.total, rolls: [rolled] };
}

/** The height of a creature's vehicle, and 10 feet more for each 30 feet of its speed. */
export const dropFrom = ({ level, state }: MomentumSituation, person: Person): number =>
  level.bandHeights[person.band] +
  10 * Math.floor((carrierOf(state, person)?.speed ?? 0) / SPEED_PER_TEN_FEET_OF_FALL);

/** The nearest clear ground, or water, to where a creature is. */
export function spotBelow({ state, space }: MomentumSituation, person: Person): Pose {
  const withinFeet = SEARCH_FEET + (carrierOf(state, person)?.hull.width ?? 0) / 2;
  return (
    space.freeSpot(state, person, { near: person.pose, withinFeet, band: 'surface', onGrid: true }) ??
    person.pose
  );
}

/** What would put a creature set down at this spot out of the fight. */
export function perilAt({ space }: MomentumSituation, person: Person, pose: Pose): 'fell' | 'sunk' | null {
  const kinds = space.terrainAt(pose).map(({ kind }) => kind);
  if (kinds.includes('chasm')) return 'fell';
  return kinds.includes('water') && !person.block.swims ? 'sunk' : null;
}

/** Takes a creature off its vehicle, to the surface, with whatever it finds there. */
export function* leaveVehicle(
  context: MomentumContext,
  person: Person,
  { rule, verb, pose, fallFeet }: { rule: RuleId; verb: string; pose: Pose; fallFeet: number },
): Steps {
  placeAt(context, person, pose, 'surface', { rule, verb });
  const peril = perilAt(context, person, pose);
  if (peril) return knockOut(context, person, 'common#terrain', person.out ?? peril, 'gone');
  const fall = person.out ? null : yield* rollFall(person, rule, fallFeet);
  if (!fall) return;
  hurtCreature(context, person, fall);
  knockProne(context, person, rule);
}
