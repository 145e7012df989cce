import { BANDS } from '../../core/altitude';
import type { Offer } from '../../core/command';
import { type ArcLimits, isReverse } from '../../core/course';
import { SQUARE_FEET } from '../../core/geometry';
import { ridersOf } from '../../core/state';
import { hasMark, type RuleId } from '../../core/unit';
import { shiftAllowed } from '../shared/contact';
import { DISENGAGED } from '../shared/fifth/conditions';
import { spentRefusal } from '../shared/fifth/economy';
import { mark, spend, untilTurnEndOf } from '../shared/marks';
import { plotCourse } from '../shared/rolls';
import {
  can,
  hasMishap,
  isMoving,
  isSpeeding,
  liesOn,
  passageOf,
  speedOf,
  steeringOf,
  turnRadiusOf,
  wayOfMoving,
} from './condition';
import { isClinging, rigDrivenBy } from './crew';
import { hoistedRefusal } from './hooks';
import { MOVED, moveRig } from './moving';
import { DRIVE, IGNITION, MANEUVER, WAYS } from './ruleIds';
import type { WayOfMoving } from './schema';
import type { Rig, StationsAction, StationsSituation, StationsUnit } from './types';

const DRIVE_DEGREES = 90;
const MANEUVER_DEGREES = 180;

const VERBS: Record<WayOfMoving, string> = {
  drive: 'drives',
  swim: 'churns',
  climb: 'clambers',
  burrow: 'tunnels',
  fly: 'flies',
};

type Maneuver = 'dash' | 'disengage';

function bandsOpenTo(rig: Rig, speed: number): ArcLimits['climb'] {
  if (!can(rig, 'fly') || rig.presence === 'buried') return undefined;
  const canRise = rig.block.hovers || isMoving(rig);
  return { feet: Math.floor(speed / 2), bands: canRise ? BANDS : BANDS.slice(0, BANDS.indexOf(rig.band)) };
}

export function driveLimits(situation: StationsSituation, rig: Rig, maneuver?: Maneuver): ArcLimits {
  const speed = speedOf(situation, rig);
  const passage = passageOf(rig);
  const canBackUp = !isMoving(rig) && (rig.band === 'surface' || rig.block.hovers);
  return {
    style: 'arc',
    minFeet: Math.min(speed, isSpeeding(situation, rig) ? Math.floor(speed / 2) : SQUARE_FEET),
    maxFeet: maneuver === 'dash' ? 2 * speed : speed,
    maxSteer: steeringOf(rig, DRIVE_DEGREES + (maneuver ? MANEUVER_DEGREES : 0)),
    turnRadius: turnRadiusOf(situation, rig),
    reverseFeet: canBackUp ? Math.floor(speed / 2) : undefined,
    climb: bandsOpenTo(rig, speed),
    shift: shiftAllowed(situation, rig, passage),
    passage,
  };
}

/** What stands in the way of both Drive and Stop. */
export const helmRefusal = (rig: Rig, driver: StationsUnit): string | undefined =>
  spentRefusal(driver, 'action') ??
  hoistedRefusal(rig) ??
  (hasMark(rig, MOVED) ? `${rig.name} has already moved this round.` : undefined);

function driveRefusal(situation: StationsSituation, rig: Rig, driver: StationsUnit): string | undefined {
  const refusal = helmRefusal(rig, driver);
  if (refusal) return refusal;
  if (hasMishap(rig, 'rollover')) return `${rig.name} has rolled over.`;
  if (speedOf(situation, rig) === 0) return `${rig.name} has a speed of 0.`;
  return rig.engineOn ? undefined : `${rig.name}’s engine is off.`;
}

function burrowRefusal(situation: StationsSituation, rig: Rig): string | undefined {
  if (rig.band !== 'surface' || !liesOn(situation, rig.pose, 'soft'))
    return `${rig.name} is not on soft ground.`;
  const riders = ridersOf(situation.state, rig).filter(({ out }) => !out);
  if (riders.some(isClinging)) return 'Someone is clinging on outside.';
  if (riders.some(hoistedRefusal)) return 'Its crane has a load.';
  const there = { ...rig, presence: rig.presence === 'buried' ? 'solid' : 'buried' } as const;
  const isBlocked = situation.space.overlaps(situation.state, there, passageOf(rig)).length > 0;
  return isBlocked ? 'Something is in the way there.' : undefined;
}

function offersOf(situation: StationsSituation, rig: Rig, driver: StationsUnit): Offer[] {
  const speed = speedOf(situation, rig);
  const refusal = driveRefusal(situation, rig, driver);
  const maneuverRefusal = refusal ?? spentRefusal(driver, 'bonus');
  const degrees = steeringOf(rig, DRIVE_DEGREES + MANEUVER_DEGREES);
  const ram = rig.block.ram ? ' A longer run makes a harder ram.' : '';
  const burrow: Offer[] = can(rig, 'burrow')
    ? [
        {
          command: { action: 'drive', option: 'burrow' },
          label: rig.presence === 'buried' ? 'Come up' : 'Go under',
          icon: 'burrow',
          rule: WAYS,
          hint: 'A Dash that begins with this, for half its speed. Nothing can reach it underground.',
          refusal: maneuverRefusal ?? burrowRefusal(situation, rig),
        },
      ]
    : [];
  return [
    {
      command: { action: 'drive' },
      label: 'Drive',
      icon: 'drive',
      rule: DRIVE,
      hint: `Action. Up to ${speed} ft and ${steeringOf(rig, DRIVE_DEGREES)}°.`,
      refusal,
      primary: !refusal && maneuverRefusal !== undefined,
    },
    {
      command: { action: 'drive', option: 'dash' },
      label: 'Dash',
      icon: 'dash',
      rule: MANEUVER,
      hint: `Drive with Maneuver: up to ${2 * speed} ft and ${degrees}°.${ram}`,
      refusal: maneuverRefusal,
      primary: true,
    },
    ...burrow,
    {
      command: { action: 'drive', option: 'disengage' },
      label: 'Disengage',
      icon: 'disengage',
      rule: MANEUVER,
      hint: `Drive with Maneuver: up to ${speed} ft and ${degrees}°, with no opportunity attacks.`,
      refusal: maneuverRefusal,
      minor: true,
    },
  ];
}

export const drive: StationsAction = {
  id: 'drive',
  offers(situation, driver) {
    const rig = rigDrivenBy(situation, driver);
    return rig ? offersOf(situation, rig, driver) : [];
  },
  *perform(context, driver, { option }) {
    const rig = rigDrivenBy(context, driver) as Rig;
    const rule: RuleId = option ? MANEUVER : DRIVE;
    const burrows = option === 'burrow';
    if (burrows) {
      const change =
        rig.presence === 'buried'
          ? ({ presence: 'solid', verb: 'bursts out of the ground' } as const)
          : ({ presence: 'buried', verb: 'goes under' } as const);
      context.record({ type: 'presenceChanged', rule: WAYS, unitId: rig.id, ...change });
    }
    const whole = driveLimits(context, rig, burrows ? 'dash' : (option as Maneuver | undefined));
    const limits = {
      ...whole,
      maxFeet: whole.maxFeet - (burrows ? Math.floor(speedOf(context, rig) / 2) : 0),
    };
    const course = yield* plotCourse({
      unitId: driver.id,
      moverId: rig.id,
      rule,
      title: `Drive ${rig.name}`,
      limits,
    });
    spend(context, driver, rule, 'action');
    if (option) spend(context, driver, rule, 'bonus');
    if (option === 'disengage')
      mark(context, rig, rule, { id: DISENGAGED, label: 'disengaging', until: untilTurnEndOf(driver) });
    const isAstern = course.some(isReverse);
    const verb = isAstern ? 'backs up' : VERBS[wayOfMoving(context, rig)];
    const allowanceFeet = isAstern ? (limits.reverseFeet ?? 0) : limits.maxFeet;
    yield* moveRig(context, rig, { course, rule, verb, allowanceFeet });
  },
};

export const ignition: StationsAction = {
  id: 'ignition',
  offers(situation, driver) {
    const rig = rigDrivenBy(situation, driver);
    if (!rig) return [];
    const offer: Offer = {
      command: { action: 'ignition' },
      label: rig.engineOn ? 'Cut engine' : 'Start engine',
      icon: 'ignition',
      rule: IGNITION,
      hint: rig.engineOn ? 'Bonus action. Each coast is then half as long as the last.' : 'Bonus action.',
      refusal: spentRefusal(driver, 'bonus'),
      minor: rig.engineOn,
    };
    return [offer];
  },
  perform(context, driver) {
    const rig = rigDrivenBy(context, driver) as Rig;
    spend(context, driver, IGNITION, 'bonus');
    context.record({ type: 'engineSet', rule: IGNITION, unitId: rig.id, engineOn: !rig.engineOn });
    return undefined;
  },
};
