import { D20, type Dice, type Modifier, modifierTotal } from '../../core/dice';
import { sum } from '../../core/geometry';
import type { Steps } from '../../core/prompt';
import type { RuleId, Unit } from '../../core/unit';
import type { Harm } from '../shared/harm';
import { roll, rollDice } from '../shared/rolls';
import { maneuverDefence } from './defences';
import { rammingDiceOf } from './statBlock';
import type { Craft, MomentumContext, MomentumUnit } from './types';

/** Rolls against the target's CMD, and gives how much it won by, or null on a failure. */
export function* maneuver(
  context: MomentumContext,
  actor: Unit,
  target: MomentumUnit,
  { rule, label, modifiers }: { rule: RuleId; label: string; modifiers: Modifier[] },
): Steps<number | null> {
  const parts = maneuverDefence(context.state, target);
  const value = modifierTotal(parts);
  const spec = { label, dice: D20, modifiers, target: { label: 'CMD', value, parts }, naturals: true };
  const rolled = yield* roll(actor, rule, spec);
  const success = rolled.success === true;
  context.record({
    type: 'tested',
    rule,
    unitId: actor.id,
    targetId: target.id,
    label,
    success,
    rolls: [rolled],
  });
  return success ? Math.max(0, rolled.total - value) : null;
}

export function* rollRamming(craft: Craft, rule: RuleId, source: string, extra?: Dice): Steps<Harm> {
  const rolls = [yield* rollDice(craft, rule, 'Ramming damage', rammingDiceOf(craft.block))];
  if (extra) rolls.push(yield* rollDice(craft, rule, 'Fitted ram', extra));
  return { rule, source, amount: sum(rolls.map(({ total }) => total)), rolls, by: craft };
}
