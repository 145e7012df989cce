import type { Context } from '../../core/ruleSet';
import { hasMark, type RuleId, type Unit } from '../../core/unit';
import { mark } from './marks';

/** The ids of the marks for the conditions that every rule set has. */
export const PRONE = 'prone';
export const GRAPPLED = 'grappled';
export const INCAPACITATED = 'incapacitated';

/** In the fight, and able to take actions and reactions. */
export const isAble = (unit: Unit): boolean => !unit.out && !hasMark(unit, INCAPACITATED);

export function knockProne(context: Context, creature: Unit, rule: RuleId): void {
  if (!creature.out && !hasMark(creature, PRONE))
    mark(context, creature, rule, { id: PRONE, label: 'prone' });
}
