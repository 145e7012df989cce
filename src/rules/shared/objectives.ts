import { clamp, type Point } from '../../core/geometry';
import { contenders, type Destination, type Level, type Objective } from '../../core/level';
import { centreOf, type Polygon } from '../../core/polygon';
import type { Situation } from '../../core/ruleSet';
import { markAmount, type SideId, type Unit, type UnitId } from '../../core/unit';
import type { RuleBook } from './ruleBook';

type Escape = Extract<Objective, { to: Destination }>;
type Race = Extract<Objective, { kind: 'race' }>;

export const GATES_MARK = 'gatesPassed';
/** Far enough past an exit that heading for the point crosses the edge. */
const PAST_EDGE_FEET = 30;

const objectivesOf = (level: Level, unit: Unit): Objective[] =>
  level.sides.find(({ id }) => id === unit.side)?.objectives ?? [];

export const escapesOf = (level: Level, unit: Unit): Escape[] =>
  objectivesOf(level, unit).filter((one): one is Escape => 'to' in one && one.units.includes(unit.id));

export const raceOf = (level: Level, unit: Unit): Race | undefined =>
  objectivesOf(level, unit).find((one): one is Race => one.kind === 'race' && one.units.includes(unit.id));

/** A vehicle that some side has to take in one piece. */
export const isPrize = (level: Level, { id }: Unit): boolean =>
  level.sides.some(({ objectives }) =>
    objectives.some((one) => one.kind === 'capture' && one.targets.includes(id)),
  );

export const gatesPassed = (unit: Unit): number => markAmount(unit, GATES_MARK);

export const nextGate = (race: Race, unit: Unit): Polygon | undefined =>
  gatesPassed(unit) < race.gates.length * race.laps
    ? race.gates[gatesPassed(unit) % race.gates.length]
    : undefined;

export function destinationOf({ level }: Situation, unit: Unit): Point | null {
  const race = raceOf(level, unit);
  const gate = race && nextGate(race, unit);
  if (gate) return centreOf(gate);
  const to = escapesOf(level, unit)[0]?.to;
  if (!to) return null;
  if ('area' in to) return centreOf(to.area);
  const { width, height } = level.map;
  const [x, y] = [clamp(unit.pose.x, 0, width), clamp(unit.pose.y, 0, height)];
  return {
    north: { x, y: -PAST_EDGE_FEET },
    east: { x: width + PAST_EDGE_FEET, y },
    south: { x, y: height + PAST_EDGE_FEET },
    west: { x: -PAST_EDGE_FEET, y },
  }[to.edge];
}

export interface Standing {
  side: SideId;
  objective: Objective;
  /** Counted only when it is shown, since `met` and `failed` are asked after every command. */
  done(): number;
  needed: number;
  met: boolean;
  /** It can no longer be met. */
  failed: boolean;
}

type Tally = Omit<Standing, 'side' | 'objective'>;
type Test = (unit: Unit) => unknown;

function tally(
  situation: Situation,
  book: RuleBook,
  side: SideId,
  objective: Objective,
  roundsDone: number,
): Tally {
  const { units } = situation.state;
  const ids = 'targets' in objective ? objective.targets : objective.units;
  const passes = (test: Test) => (id: UnitId) => units[id] !== undefined && test(units[id]);
  const howMany = (test: Test) => ids.filter(passes(test)).length;
  const needingAll = (test: Test, failed: boolean): Tally => ({
    done: () => howMany(test),
    needed: ids.length,
    met: !failed && ids.every(passes(test)),
    failed,
  });
  const needing = (needed: number, done: number, failed: boolean): Tally => ({
    done: () => done,
    needed,
    met: !failed && done >= needed,
    failed,
  });
  const hasEscaped = (unit: Unit) => unit.out === 'escaped';
  const isLost = (unit: Unit) => !hasEscaped(unit) && (unit.out || unit.side !== side);

  switch (objective.kind) {
    case 'destroy':
      // One escape must not decide a battle that calls for several: the pursuer wins by stopping the rest.
      return needingAll(
        (unit) => !hasEscaped(unit) && (unit.side === side || !book.canFight(situation, unit)),
        false,
      );
    case 'capture': {
      const isTaken = (unit: Unit) => unit.out === 'captured' || (!unit.out && unit.side === side);
      return needingAll(isTaken, ids.some(passes((unit) => unit.out && !isTaken(unit))));
    }
    case 'escape':
    case 'escort':
      return needing(objective.count, howMany(hasEscaped), ids.length - howMany(isLost) < objective.count);
    case 'survive':
      return needing(objective.rounds, Math.min(roundsDone, objective.rounds), ids.every(passes(isLost)));
    case 'race': {
      const gates = Math.max(0, ...ids.map((id) => (units[id] ? gatesPassed(units[id]) : 0)));
      return needing(objective.gates.length * objective.laps, gates, ids.every(passes(isLost)));
    }
  }
}

export function standings(
  situation: Situation,
  book: RuleBook,
  roundsDone = Math.max(0, situation.state.round - 1),
): Standing[] {
  return contenders(situation.level).flatMap(({ id: side, objectives }) =>
    objectives.map((objective) => ({
      side,
      objective,
      ...tally(situation, book, side, objective, roundsDone),
    })),
  );
}
