import type { Course } from '../../core/course';
import { D20, type Dice, type Roll, type RollSpec, settleRoll } from '../../core/dice';
import { type ChoicePrompt, type CoursePrompt, isTyped, type Steps } from '../../core/prompt';
import type { Context } from '../../core/ruleSet';
import { settleTyped } from '../../core/typedRoll';
import type { RuleId, Unit } from '../../core/unit';
import { withMarkers } from './gm/markers';

export function* roll(roller: Unit, rule: RuleId, unmarked: RollSpec): Steps<Roll> {
  const spec = withMarkers(roller, unmarked);
  const answer = yield { kind: 'roll', unitId: roller.id, rule, spec };
  return isTyped(answer) ? settleTyped(spec, answer) : settleRoll(spec, answer as number[]);
}

export const rollDice = (roller: Unit, rule: RuleId, label: string, dice: Dice): Steps<Roll> =>
  roll(roller, rule, { label, dice });

export interface Test extends Omit<RollSpec, 'dice' | 'target'> {
  /** As the log reads it after "passes a": "Strength save". */
  label: string;
  dc: number;
  dcParts?: RollSpec['modifiers'];
}

/** A check or a save: rolls it against its DC and logs it. */
export function* test(
  context: Context,
  unit: Unit,
  rule: RuleId,
  { dc, dcParts, ...spec }: Test,
): Steps<Roll> {
  const target = { label: 'DC', value: dc, ...(dcParts && { parts: dcParts }) };
  const rolled = yield* roll(unit, rule, { ...spec, dice: D20, target });
  const success = rolled.success === true;
  context.record({ type: 'tested', rule, unitId: unit.id, label: spec.label, success, rolls: [rolled] });
  return rolled;
}

export function* choose(prompt: Omit<ChoicePrompt, 'kind'>): Steps<string> {
  return (yield { kind: 'choice', ...prompt }) as string;
}

/** Offers ways to use a reaction, and to let it go, which gives an id that none of them has. */
export const chooseReaction = ({
  options,
  ...asked
}: Omit<ChoicePrompt, 'kind' | 'declineId'>): Steps<string> =>
  choose({ ...asked, options: [...options, { id: 'decline', label: 'Let it go' }], declineId: 'decline' });

/** Asks whether to use a reaction. Using it is the default. */
export function* reacts(unit: Unit, rule: RuleId, question: string, label: string): Steps<boolean> {
  return (
    (yield* chooseReaction({ unitId: unit.id, rule, question, options: [{ id: 'react', label }] })) ===
    'react'
  );
}

export function* plotCourse(prompt: Omit<CoursePrompt, 'kind'>): Steps<Course> {
  return (yield { kind: 'course', ...prompt }) as Course;
}
