import { dice } from '../../core/dice';
import { type Pose, SQUARE_FEET, toHull } from '../../core/geometry';
import type { Steps } from '../../core/prompt';
import { creaturesOf, crewOf } from '../../core/state';
import { knockProne } from '../shared/conditions';
import { hurtCreature } from '../shared/harm';
import { rollDice, test } from '../shared/rolls';
import { isAloft } from './condition';
import { reflexOf } from './defences';
import { leaveVehicle, spotBelow } from './falling';
import { halfOf } from './statBlock';
import type { Craft, MomentumContext, MomentumSituation, Person } from './types';

const RULE = 'momentum#sudden-stops';
const SAVE_DC = 20;

/** How far a thrown creature gets, and where it lands if that is past the hull. */
function flightOf(
  { state, space }: MomentumSituation,
  craft: Craft,
  person: Person,
  thrownFeet: number,
): { feet: number; landing: Pose | null } {
  const place = craft.block.places.find(({ id }) => id === person.aboard?.placeId);
  if (place?.enclosed) return { feet: SQUARE_FEET, landing: null };
  const ignore = [craft.id, ...creaturesOf(state).map(({ id }) => id)];
  const course = [{ kind: 'slide', heading: craft.pose.heading, feet: thrownFeet } as const];
  const { pose, spentFeet } = space.sweep(state, person, course, { passage: { ignore } });
  const front = craft.hull.length / 2 - craft.block.length;
  return { feet: Math.round(spentFeet), landing: toHull(craft.pose, pose).y < front ? pose : null };
}

function* throwForward(context: MomentumContext, craft: Craft, person: Person, thrownFeet: number): Steps {
  const { feet, landing } = flightOf(context, craft, person, thrownFeet);
  const cutShort = Math.floor((thrownFeet - feet) / SQUARE_FEET);
  if (landing) {
    const pose = isAloft(craft) ? spotBelow(context, { ...person, pose: landing }) : landing;
    const fallFeet = context.level.bandHeights[craft.band];
    yield* leaveVehicle(context, person, {
      rule: RULE,
      verb: `is thrown ${feet} ft, and off`,
      pose,
      fallFeet,
    });
  }
  if (person.out) return;
  const rolled = yield* rollDice(person, RULE, 'Sudden stop', dice(1 + cutShort, 6));
  const source = cutShort > 0 ? 'being thrown into something solid' : 'being thrown';
  hurtCreature(context, person, { rule: RULE, source, amount: rolled.total, rolls: [rolled] });
  if (person.out) return;
  const save = yield* test(context, person, RULE, {
    label: 'Reflex save',
    dc: SAVE_DC,
    modifiers: reflexOf(person),
  });
  if (!save.success) knockProne(context, person, RULE);
}

export function* stopSuddenly(context: MomentumContext, craft: Craft): Steps {
  const fromSpeed = craft.speed;
  if (fromSpeed === 0) return;
  context.record({ type: 'stoppedSuddenly', rule: RULE, unitId: craft.id, fromSpeed });
  for (const person of crewOf(context.state, craft))
    yield* throwForward(context, craft, person, halfOf(fromSpeed));
}
