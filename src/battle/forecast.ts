import { END_TURN } from '../core/command';
import { chanceOf, diceNeeded, type RollSpec } from '../core/dice';
import type { CommonEvent, EventBase } from '../core/event';
import type { CoursePrompt, RollPrompt } from '../core/prompt';
import { Random, seedState } from '../core/random';
import type { Space, Sweep } from '../core/space';
import type { BattleState } from '../core/state';
import type { UnitId } from '../core/unit';
import { type Arena, arenaAt } from './arena';
import { rollFor } from './askedDice';
import { Execution, type Position } from './execution';
import { defaultAnswer } from './knowledge';

/** One way that a command could go, on the forecast's own dice. */
export interface DryRun {
  state: BattleState;
  /** Only what follows the position's last answer. */
  events: EventBase[];
  /** How many of the events come before the first die, and so are certain. */
  certainEvents: number;
  rolls: RollPrompt[];
}

export interface DryRunOptions {
  samples: number;
  /** Also end the turn, so that coasting and drift count. */
  toEndOfTurn?: boolean;
  /** Run this one of the samples, and no other. */
  only?: number;
}

const FORECAST_DICE = Array.from({ length: 100 }, (_, sample) => seedState(`forecast ${sample}`));

/** Every sample repeats the same sweeps until its first die, so those are made once. */
function sharingSweeps(space: Space): { space: Space; restart(): void; diverge(): void } {
  const sweeps: Sweep[] = [];
  let next = 0;
  let isShared = true;
  const sweep: Space['sweep'] = (...request) => {
    if (!isShared) return space.sweep(...request);
    const swept = sweeps[next] ?? space.sweep(...request);
    sweeps[next++] = swept;
    return swept;
  };
  return {
    space: { ...space, sweep },
    restart() {
      next = 0;
      isShared = true;
    },
    diverge() {
      isShared = false;
    },
  };
}

/** Runs the real rules on from a position, with every choice at its default. No dice means one run. */
export function dryRuns(
  arena: Arena,
  position: Position,
  { samples, toEndOfTurn, only }: DryRunOptions,
): DryRun[] {
  const amended = arenaAt(arena, position.state);
  const shared = sharingSweeps(amended.space);
  const sharedArena = { ...amended, space: shared.space };
  const runs: DryRun[] = [];

  for (const [sample, seed] of FORECAST_DICE.slice(0, samples).entries()) {
    if (only !== undefined && sample !== only) continue;
    shared.restart();
    const dice = new Random(seed);
    let execution = new Execution(sharedArena, { ...position, answers: position.answers.slice(0, -1) });
    const past = position.answers.length > 0 ? execution.events.length : 0;
    for (const last of position.answers.slice(-1)) execution.answer(last);
    const rolls: RollPrompt[] = [];
    let certainEvents = Infinity;

    const finish = () => {
      for (let { prompt } = execution; prompt; { prompt } = execution) {
        if (prompt.kind !== 'roll') {
          execution.answer(defaultAnswer(execution));
          continue;
        }
        const faces = rollFor(dice, prompt);
        if (rolls.length === 0) {
          shared.diverge();
          certainEvents = execution.events.length - past;
          // The first d20 usually decides the most, so the samples share its faces out evenly.
          if (prompt.spec.target) faces[0] = 1 + Math.floor((20 * (sample + 0.5)) / samples);
        }
        rolls.push(prompt);
        execution.answer(faces);
      }
    };
    finish();
    const events = execution.events.slice(past);
    const certainBeforeTurnEnd = Math.min(certainEvents, events.length);
    if (toEndOfTurn && execution.state.turnOpen && !execution.state.outcome) {
      execution = new Execution(sharedArena, { state: execution.state, command: END_TURN, answers: [] });
      finish();
      events.push(...execution.events);
    }
    runs.push({ state: execution.state, events, certainEvents: certainBeforeTurnEnd, rolls });
    if (rolls.length === 0) break;
  }
  return runs;
}

export interface Forecast {
  /** What happens before any die is rolled. */
  certain: EventBase[];
  /** A likely run, for what the dice decide: a shove, a wreck, a skid. */
  typical: DryRun;
  /** The rolls of the typical run, each with its exact chance if it has a target. */
  rolls: { unitId: UnitId; spec: RollSpec; chance: number | null }[];
  /** Estimates, for each unit that is hurt or put out of the fight in any run. */
  losses: { unitId: UnitId; meanHp: number; outChance: number }[];
  /** The losses have not been worked out. */
  awaitsLosses?: boolean;
}

const SAMPLES_FOR_PEOPLE = 20;
/** Its first d20 is 16, which shows what a success leads to, without a critical hit's extra dice. */
const TYPICAL_SAMPLE = 15;

function lossesIn({ events }: DryRun): Map<UnitId, { hp: number; isOut: boolean }> {
  const losses = new Map<UnitId, { hp: number; isOut: boolean }>();
  for (const event of events as CommonEvent[]) {
    if (event.type !== 'damaged' && event.type !== 'knockedOut') continue;
    if (event.type === 'knockedOut' && (event.withItsVehicle || event.reason === 'escaped')) continue;
    const { hp, isOut } = losses.get(event.unitId) ?? { hp: 0, isOut: false };
    losses.set(event.unitId, event.type === 'damaged' ? { hp: hp + event.lost, isOut } : { hp, isOut: true });
  }
  return losses;
}

function forecastFrom(typical: DryRun, runs: DryRun[]): Forecast {
  const totals = new Map<UnitId, { hp: number; outs: number }>();
  for (const [unitId, { hp, isOut }] of runs.flatMap((run) => [...lossesIn(run)])) {
    const total = totals.get(unitId) ?? { hp: 0, outs: 0 };
    totals.set(unitId, { hp: total.hp + hp, outs: total.outs + Number(isOut) });
  }
  return {
    certain: typical.events.slice(0, typical.certainEvents),
    typical,
    rolls: typical.rolls
      .filter(({ spec }) => !spec.isDetail)
      .map(({ unitId, spec }) => ({
        unitId,
        spec,
        chance: spec.target ? chanceOf(spec) : null,
      })),
    losses: [...totals].map(([unitId, { hp, outs }]) => ({
      unitId,
      meanHp: hp / runs.length,
      outChance: outs / runs.length,
    })),
  };
}

/** What a command, or the last answer given to it, is likely to do. */
export function forecast(arena: Arena, position: Position): Forecast {
  const runs = dryRuns(arena, position, { samples: SAMPLES_FOR_PEOPLE });
  return forecastFrom((runs[TYPICAL_SAMPLE] ?? runs[0]) as DryRun, runs);
}

/** The same, in one run: where there are dice, it leaves out the losses, which take all the samples. */
export function hurriedForecast(arena: Arena, position: Position): Forecast {
  const runs = dryRuns(arena, position, { samples: SAMPLES_FOR_PEOPLE, only: TYPICAL_SAMPLE });
  const typical = runs[0] as DryRun;
  if (typical.rolls.length === 0) return forecastFrom(typical, runs);
  return { ...forecastFrom(typical, []), awaitsLosses: true };
}

/** One side of a check that comes before the path. */
export interface Branch {
  success: boolean;
  chance: number;
  position: Position;
  /** The course that the branch then asks for, if it leaves any choice. */
  prompt: CoursePrompt | null;
}

/** Both sides of the d20 that a position waits on, leaving out one that cannot happen. Empty if it waits on none. */
export function branches(arena: Arena, position: Position): Branch[] {
  const { prompt } = new Execution(arena, position);
  if (prompt?.kind !== 'roll' || !prompt.spec.target) return [];
  const { spec } = prompt;
  const chance = chanceOf(spec);
  const failingFace = chanceOf({ ...spec, advantage: [], disadvantage: [] }) < 0.95 ? 2 : 1;
  return [
    { success: true, chance, face: 20 },
    { success: false, chance: 1 - chance, face: failingFace },
  ]
    .filter((branch) => branch.chance > 0)
    .map(({ face, ...branch }) => {
      const next = { ...position, answers: [...position.answers, Array(diceNeeded(spec)).fill(face)] };
      const asked = new Execution(arena, next).prompt;
      return { ...branch, position: next, prompt: asked?.kind === 'course' ? asked : null };
    });
}
