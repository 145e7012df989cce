import type { Command, Offer } from '../../core/command';
import { type Course, courseTravel } from '../../core/course';
import { meanOf } from '../../core/dice';
import { clamp, sum } from '../../core/geometry';
import type { ChoicePrompt } from '../../core/prompt';
import { crewOf, vehiclesOf } from '../../core/state';
import { hasMark, markAmount } from '../../core/unit';
import { actionsFor, officersAndCrew } from '../../rules/airships/crew';
import { TRAVELLED } from '../../rules/airships/flight';
import { readyWeapons, soundWeapons } from '../../rules/airships/gunnery';
import { HANDS, HELM, HULL } from '../../rules/airships/schema';
import { healthOf, isWorking, MARKS, speedOf, turnDegreesOf, weaponsOf } from '../../rules/airships/ship';
import type { Tables } from '../../rules/airships/tables';
import type { AirSituation, AirUnit, Ship } from '../../rules/airships/types';
import { escapesOf, isPrize } from '../../rules/shared/objectives';
import type { Doctrine, Prospect } from '../veteran/doctrine';
import type { Picture } from '../veteran/picture';
import { seeksAPrize } from '../veteran/prizes';
import { prospectOnFoot } from '../veteran/prospects';
import { carriedGuns, type Profile } from '../veteran/strikes';
import { characterPlacing, payloadOf } from './placing';
import { considers, weakest } from './pruning';
import { planTurn } from './turnPlan';
import { shipWorth, worthOf } from './worth';

const HOLDING_FIRE = 0.8;
const USUAL_TO_HIT = 7;
/** The shot that destroys a part usually has damage to spare. */
const WASTED_ON_A_PART = 8;
/** With no engine it cannot evade, ram or turn, and can be shot from where nothing of its own bears. */
const LEFT_ADRIFT = 0.3;
/** One with tools gives its ship back some 12 hit points a round, so is worth several others. */
const A_MENDER = 4.5;
const A_BOARDER = 60;
const HANDS_TO_A_POINT = 0.2;

const isMender = (unit: AirUnit): boolean => unit.kind === 'creature' && unit.block.tools.length > 0;

function shareOf(ship: Ship, partId: string): number {
  const { hp, maxHp } = healthOf(ship, partId);
  return Math.max(0, hp) / maxHp;
}

/** How much shooting it takes to destroy some parts, where a harder part to hit takes more. */
function effortOn(ship: Ship, parts: { id: string; ac: number }[], health: 'hp' | 'maxHp'): number {
  const efforts = parts.map(({ id, ac }) => {
    const hp = Math.max(0, healthOf(ship, id)[health]);
    return (hp + (hp > 0 ? WASTED_ON_A_PART : 0)) / clamp((21 + USUAL_TO_HIT - ac) / 20, 0.1, 1) ** 1.5;
  });
  return efforts.length > 0 ? sum(efforts) : Infinity;
}

/** A ship is as sound as the quickest way to down or stall it is long, so fire stays on one ship and one kind of part. */
function soundnessOf(ship: Ship, isWorthStalling: boolean): number {
  const { components, hull } = ship.block;
  const support = components.some(({ kind }) => kind === 'lift') ? 'lift' : 'engine';
  const ways = [[{ id: HULL, ac: hull.ac }], components.filter(({ kind }) => kind === support)];
  const quickest = (health: 'hp' | 'maxHp') =>
    Math.min(...ways.map((parts) => effortOn(ship, parts, health)));
  const engines = components.filter(({ kind }) => kind === 'engine');
  const byStalling = !isWorthStalling
    ? Infinity
    : effortOn(ship, engines, 'hp') + LEFT_ADRIFT * quickest('hp');
  return (0.85 * Math.min(quickest('hp'), byStalling)) / quickest('maxHp') + 0.15 * shareOf(ship, HULL);
}

/** A ship that cannot turn is half beaten, unless someone aboard can mend its helm. */
function worth(situation: AirSituation, unit: AirUnit): number {
  if (unit.kind === 'creature') {
    // Without its boarders a side cannot take a prize at all.
    const asBoarder = seeksAPrize(situation.level, unit) ? (A_BOARDER * unit.hp) / unit.maxHp : 0;
    return worthOf(situation, unit) * (isMender(unit) ? A_MENDER : 1) + asBoarder;
  }
  if (unit.aboard) return worthOf(situation, unit);
  // Guns thin out a prize's hands far faster than boarders can, so boarders go for its officers.
  if (isPrize(situation.level, unit))
    return worthOf(situation, unit) + sum(officersAndCrew(situation, unit).map(({ hp }) => hp / 2));
  const firepower = sum(weaponsOf(unit).map(({ damage, slow }) => meanOf(damage) * (slow ? 1 : 1.5)));
  const whole =
    30 + 0.4 * unit.maxHp + 0.6 * Math.min(50, firepower + (unit.block.ram || payloadOf(unit) ? 20 : 0));
  // Crippling gains nothing where it is soon mended. One that has to get away is valued for its pace already.
  const isSafe =
    escapesOf(situation.level, unit).length > 0 || officersAndCrew(situation, unit).some(isMender);
  const plain = shipWorth(situation, unit, whole * (0.2 + 0.8 * soundnessOf(unit, !isSafe) ** 0.85));
  return isSafe ? plain : plain * (isWorking(unit, HELM) ? 0.8 + 0.2 * Math.sqrt(shareOf(unit, HELM)) : 0.7);
}

function struck(unit: AirUnit, damage: number): AirUnit[] {
  const inTheHull = { ...unit, hp: unit.hp - damage };
  if (unit.kind === 'creature') return [inTheHull];
  const inAPart = [...weakest(unit, 'engine'), ...weakest(unit, 'lift')].map((id) => {
    const part = healthOf(unit, id);
    return { ...unit, parts: { ...unit.parts, [id]: { ...part, hp: Math.max(1, part.hp - damage) } } };
  });
  return [inTheHull, ...inAPart, { ...unit, hands: Math.max(0, unit.hands - HANDS_TO_A_POINT * damage) }];
}

function profile(situation: AirSituation, unit: AirUnit): Profile {
  if (unit.kind === 'creature') {
    return {
      guns: carriedGuns(unit.block.attacks),
      reach: { feet: unit.block.speed, degrees: 180 },
      armor: unit.block.ac,
    };
  }
  const [actions, feet] = [actionsFor(situation, unit), speedOf(unit)];
  const degrees = feet > 0 ? turnDegreesOf(unit) : 0;
  const { ram, hull } = unit.block;
  const moves = Math.max(0, actions - 1);
  return {
    guns: soundWeapons(unit),
    reach: { feet: 0.7 * moves * feet, degrees: moves * degrees },
    ram: ram && {
      feet: actions * feet,
      degrees: moves * degrees,
      leastFeet: ram.runFeet,
      damage: 0.7 * meanOf(ram.damage),
      damagePerFoot: 0.3,
      bandFeet: degrees > 0 ? feet / 2 : undefined,
    },
    overflightFeet: degrees > 0 ? (moves - 0.8) * feet : 0,
    armor: hull.ac,
    isElusive: hasMark(unit, MARKS.evading) && unit.id !== situation.state.turnOf,
    threshold: hull.threshold,
  };
}

/** The dice of one attack make many outcomes that leave the ship in the same place, so each plan is kept. */
const plans = new WeakMap<Picture, Map<string, Prospect>>();

function shipProspect(picture: Picture, situation: AirSituation, ship: Ship, isDone: boolean): Prospect {
  const actions = isDone ? 0 : markAmount(ship, MARKS.actionsLeft);
  const { x, y, heading } = ship.pose;
  const fallen = vehiclesOf(situation.state).map(({ out, fall }) => out ?? (fall && 'falling'));
  const key = `${x} ${y} ${heading} ${ship.band} ${actions} ${ship.isGearOut} ${Object.keys(ship.marks).sort()} ${fallen}`;
  const known = plans.get(picture) ?? new Map<string, Prospect>();
  const plan = known.get(key) ?? planTurn(picture, situation, ship, actions);
  plans.set(picture, known.set(key, plan));
  return ship.held && readyWeapons(ship)[0] ? { ...plan, attack: plan.attack + HOLDING_FIRE } : plan;
}

function afterCourse(_picture: Picture, moved: AirUnit, course: Course): AirUnit {
  if (moved.kind === 'creature') return moved;
  const [last] = course.slice(-1);
  const straightFeet = last?.kind === 'travel' && last.steer === 0 ? last.feet : 0;
  const isAllStraight = course.length === Number(straightFeet > 0);
  const amounts = {
    [MARKS.actionsLeft]: markAmount(moved, MARKS.actionsLeft) - 1,
    [MARKS.run]: straightFeet + (isAllStraight ? markAmount(moved, MARKS.run) : 0),
    [TRAVELLED]: markAmount(moved, TRAVELLED) + courseTravel(course),
  };
  const marks = Object.entries(amounts).map(([id, amount]) => [id, { id, amount }]);
  return { ...moved, marks: { ...moved.marks, ...Object.fromEntries(marks) } };
}

/** The parts of a ship that are worth aiming at. */
function spotsOn({ level }: AirSituation, ship: Ship): string[] {
  const engine = weakest(ship, 'engine');
  if (isPrize(level, ship)) return engine;
  return [HULL, ...engine, ...weakest(ship, 'lift'), ...(escapesOf(level, ship)[0] ? [] : [HELM])];
}

function isWorthWeighing({ now, actor, thinking, foes }: Picture, offer: Offer): boolean {
  const situation = now as AirSituation;
  const { action, option, targetId } = offer.command;
  const target = situation.state.units[targetId ?? ''];
  if (action === 'attack' && target?.kind === 'vehicle' && thinking.foresight === 2)
    return [HANDS, ...spotsOn(situation, target)].some((id) => option?.endsWith(` ${id}`));
  if (actor.kind === 'creature') return considers(situation, offer);
  if (action === 'hold')
    return markAmount(actor, MARKS.actionsLeft) === 1 && readyWeapons(actor as Ship).length > 0;
  if (action !== 'fire' || thinking.foresight < 2) return considers(situation, offer);
  if (target?.kind === 'creature') return option === undefined;
  // Aiming can do all that a plain volley can.
  return option !== undefined && (foes.length === 0 || foes.some(({ unit }) => unit.id === targetId));
}

function shortlist({ now }: Picture, prompt: ChoicePrompt, { targetId }: Command): string[] {
  const ids = prompt.options.map(({ id }) => id);
  if (prompt.rule === 'airships#hold' && !prompt.declineId) return ids.slice(0, 1);
  const target = now.state.units[targetId ?? ''] as AirUnit | undefined;
  if (!ids.includes(HULL) || target?.kind !== 'vehicle') return ids;
  const isDelicate = isPrize(now.level, target);
  const people = crewOf(now.state, target).filter(
    (one) => isDelicate || seeksAPrize(now.level, one) || isMender(one as AirUnit),
  );
  const spots = [...spotsOn(now as AirSituation, target), ...(isDelicate ? [HULL, HANDS, 'holdFire'] : [])];
  return ids.filter((id) => spots.includes(id) || people.some((one) => id === `creature:${one.id}`));
}

export const airshipsDoctrine: Doctrine<AirUnit, Tables> = {
  worth,
  struck,
  profile,
  pieceOf: (_situation, actor) => actor,
  prospect(picture, situation, piece, isDone) {
    if (piece.kind === 'vehicle') return shipProspect(picture, situation, piece, isDone);
    if (!picture.me.unit.aboard && !piece.aboard)
      return prospectOnFoot(picture, situation, piece, !isDone && !hasMark(piece, 'action'));
    return { progress: characterPlacing(situation, piece), attack: 0, danger: 0 };
  },
  afterCourse,
  considers: isWorthWeighing,
  shortlist,
  plansWholeTurn: (actor) => actor.kind === 'vehicle',
};
