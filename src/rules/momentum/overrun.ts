import { dice } from '../../core/dice';
import type { Steps } from '../../core/prompt';
import { hasMark, sizesLarger } from '../../core/unit';
import { knockProne, PRONE } from '../shared/conditions';
import { mark, unmark } from '../shared/marks';
import { choose, test } from '../shared/rolls';
import { canAct, driverOf, isAloft, undrivable } from './condition';
import { damage, doubled } from './damage';
import { vehicleManeuver } from './defences';
import { note } from './events';
import { crashDown } from './flying';
import { maneuver, rollRamming } from './maneuver';
import { skillBonus } from './skills';
import { stopSuddenly } from './suddenStop';
import type { Craft, MomentumContext, MomentumUnit, Run } from './types';

const RULE = 'momentum#overrun';
const FITTED_RAM = dice(2, 8);
const STAY_ALOFT_DC = 25;

function* letsItPass(context: MomentumContext, craft: Craft, target: MomentumUnit): Steps<boolean> {
  const decider =
    target.kind === 'creature' ? target : undrivable(target) ? undefined : driverOf(context.state, target);
  const isHelpless = !decider || !canAct(decider) || hasMark(target, PRONE) || hasMark(target, 'pinned');
  if (isHelpless || sizesLarger(craft.size, target.size) >= 2) return false;
  const answer = yield* choose({
    unitId: decider.id,
    rule: RULE,
    question: `${craft.name} bears down on ${target.name}.`,
    options: [
      { id: 'pass', label: 'Let it pass' },
      { id: 'stand', label: 'Stay in its way' },
    ],
    declineId: 'stand',
  });
  return answer === 'pass';
}

function* overturn(context: MomentumContext, craft: Craft): Steps {
  if (craft.presence !== 'solid' || hasMark(craft, 'overturned')) return;
  mark(context, craft, RULE, { id: 'overturned', label: 'overturned' });
  yield* stopSuddenly(context, craft);
  if (!isAloft(craft)) return;
  const driver = driverOf(context.state, craft);
  const modifiers = driver && [skillBonus(driver, 'fly', 'dexterity')];
  const check =
    driver && (yield* test(context, driver, RULE, { label: 'Fly check', dc: STAY_ALOFT_DC, modifiers }));
  // Ruling: passing the check rights the flier.
  if (check?.success) unmark(context, craft, RULE, 'overturned');
  else yield* crashDown(context, craft);
}

export function* overrun(
  context: MomentumContext,
  { craft, driver, isAstern }: Run,
  target: MomentumUnit,
): Steps {
  if (yield* letsItPass(context, craft, target))
    return note(context, target, RULE, 'gives way to', { target: craft });
  const modifiers = vehicleManeuver(context.state, craft, driver !== undefined);
  const margin = yield* maneuver(context, craft, target, { rule: RULE, label: 'overrun check', modifiers });
  if (margin === null) return;
  const harm = yield* rollRamming(
    craft,
    RULE,
    'the overrun',
    craft.block.ram && !isAstern ? FITTED_RAM : undefined,
  );
  yield* damage(context, target, margin >= 5 ? doubled(harm, 'for winning by 5') : harm);
  if (target.kind === 'creature' && margin >= 5) knockProne(context, target, RULE);
  if (target.kind === 'vehicle' && margin >= 10) yield* overturn(context, target);
}
