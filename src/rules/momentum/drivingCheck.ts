import { chanceOf, D20, type Modifier, modifierTotal, type RollSpec } from '../../core/dice';
import type { Steps } from '../../core/prompt';
import type { RuleId } from '../../core/unit';
import { withMarkers } from '../shared/gm/markers';
import { test } from '../shared/rolls';
import { handsOf, isBroken, isMovedBy, paceOf, propulsionOf } from './condition';
import { breakEngine } from './damage';
import { applicable, driverBonus, trainedBonus } from './skills';
import type { Craft, MomentumContext, MomentumSituation, Person } from './types';

const RULE = 'momentum#driving-checks';
const TAKEN_FACE = 10;

/** What a turn's DC rises by, from each multiple of the acceleration. */
export const TURN_STEPS = [
  { times: 2, value: 5, label: 'Twice its acceleration' },
  { times: 3, value: 10, label: 'Three times its acceleration' },
  { times: 4, value: 20, label: 'Four times its acceleration' },
];

export function drivingDc({ level }: MomentumSituation, craft: Craft): Modifier[] {
  const { temper } = propulsionOf(craft);
  const { inCombat } = level.tables;
  return applicable(
    [inCombat, 'In combat', 20],
    [!inCombat, 'Outside combat', 5],
    [
      isMovedBy(craft, 'alchemical', 'wind', 'strange-current'),
      isMovedBy(craft, 'alchemical')
        ? 'Alchemical engine'
        : isMovedBy(craft, 'wind')
          ? 'Wind'
          : 'Strange current',
      10,
    ],
    [handsOf(craft) < craft.block.crew, 'Short of crew', 10],
    [isBroken(craft.parts.device), `Broken ${craft.block.device}`, 10],
    [isBroken(craft), 'Vehicle broken', 2],
    [temper === 'willing', 'Propelled willingly', -5],
    [temper === 'threatened', 'Pulled under threat', 20],
  );
}

export function turnDc(situation: MomentumSituation, craft: Craft, speed = craft.speed): Modifier[] {
  const step = TURN_STEPS.findLast(({ times }) => speed >= times * paceOf(craft).acceleration);
  return [...drivingDc(situation, craft), ...(step ? [{ label: step.label, value: step.value }] : [])];
}

const markedCheck = (driver: Person, craft: Craft, dc: number): RollSpec =>
  withMarkers(driver, {
    label: '',
    dice: D20,
    modifiers: [driverBonus(driver, craft)],
    target: { label: 'DC', value: dc },
  });

function automatic(
  { level }: MomentumSituation,
  driver: Person,
  craft: Craft,
  dc: number,
): string | undefined {
  if (isMovedBy(craft, 'magic')) return 'magic needs no check';
  if (level.tables.inCombat) return undefined;
  const taken = TAKEN_FACE + modifierTotal(markedCheck(driver, craft, dc).modifiers ?? []);
  return taken >= dc ? `taking 10 gives ${taken} against DC ${dc}` : undefined;
}

export function drivingChance(
  situation: MomentumSituation,
  driver: Person,
  craft: Craft,
  dc: number,
): number {
  return automatic(situation, driver, craft, dc) ? 1 : chanceOf(markedCheck(driver, craft, dc));
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function oddsText(situation: MomentumSituation, driver: Person, craft: Craft, dc: number): string {
  if (isMovedBy(craft, 'magic')) return 'no check';
  const chance = drivingChance(situation, driver, craft, dc);
  return `DC ${dc}, ${chance === 0 ? `which ${driver.name} cannot pass` : percent(chance)}`;
}

/** `purpose` completes "driving check to …". */
export function* drivingCheck(
  context: MomentumContext,
  driver: Person,
  craft: Craft,
  { purpose, dcParts, rule = RULE }: { purpose: string; dcParts: Modifier[]; rule?: RuleId },
): Steps<boolean> {
  const label = `driving check to ${purpose}`;
  const dc = modifierTotal(dcParts);
  const reason = automatic(context, driver, craft, dc);
  if (reason) {
    context.record({
      type: 'tested',
      rule: RULE,
      unitId: driver.id,
      label,
      success: true,
      automatic: reason,
    });
    return true;
  }
  const rolled = yield* test(context, driver, rule, {
    label,
    dc,
    dcParts,
    modifiers: [driverBonus(driver, craft)],
  });
  if (rolled.natural === 1 && isMovedBy(craft, 'alchemical') && !trainedBonus(driver, craft)) {
    yield* breakEngine(context, craft, RULE);
  }
  return rolled.success === true;
}
