import type { EventBase } from '../core/event';
import type { Level } from '../core/level';
import { type BattleState, placeInOrder, unitsOf } from '../core/state';
import type { SideId, UnitId } from '../core/unit';

/** The sides whose secrets someone may know. */
export type Audience = readonly SideId[];

/** In an audience, it stands for the GM. No side can have it as an id. */
export const THE_GM = ':gm';

/** Whose secrets a battle's own screen may show: for a GM, everyone's. */
export const audienceOf = ({ sides }: Level, { gm, people }: { gm?: boolean; people: Audience }): Audience =>
  gm ? [THE_GM, ...sides.map(({ id }) => id)] : people;

const hiddenFrom = (state: BattleState, audience: Audience): Set<UnitId | undefined> =>
  new Set(unitsOf(state).flatMap(({ id, hidden, side }) => (hidden && !audience.includes(side) ? [id] : [])));

/**
 * A playable state with no trace of what is hidden from the audience. `now` says what is still hidden, when
 * that is later than `state`: a unit revealed part-way through a command has to be there to run it again.
 */
export function stateKnownTo(whole: BattleState, audience: Audience, now = whole): BattleState {
  const hasNotes = Object.keys(whole.notes).length > 0;
  const state = hasNotes && !audience.includes(THE_GM) ? { ...whole, notes: {} } : whole;
  const hidden = hiddenFrom(now, audience);
  if (hidden.size === 0) return state;
  const order = state.order.filter(({ unitId }) => !hidden.has(unitId));
  const isTurnHidden = hidden.has(state.turnOf ?? undefined);
  const past = state.order.slice(0, placeInOrder(state, state.turnOf) + 1);
  return {
    ...state,
    order,
    turnOf: isTurnHidden
      ? (past.findLast(({ unitId }) => !hidden.has(unitId))?.unitId ?? null)
      : state.turnOf,
    turnOpen: state.turnOpen && !isTurnHidden,
    units: Object.fromEntries(Object.entries(state.units).filter(([id]) => !hidden.has(id))),
    areas: state.areas.filter(({ ownerId }) => !hidden.has(ownerId)),
  };
}

/** Whether the audience may know of an event, given the state just after it. */
export function mayKnowOf(event: EventBase, after: BattleState, audience: Audience): boolean {
  if (event.secret && !audience.includes(THE_GM)) return false;
  return [event.unitId, event.targetId, event.byId].every((id) => {
    const unit = id === undefined ? undefined : after.units[id];
    return !unit?.hidden || audience.includes(unit.side);
  });
}
