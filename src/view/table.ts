import type { Level, Terrain } from '../core/level';
import type { RuleSet, Situation } from '../core/ruleSet';
import type { UnitSheet } from '../core/sheet';
import { type BattleState, unitsOf } from '../core/state';
import type { Unit, UnitId } from '../core/unit';
import { type Audience, stateKnownTo } from './audience';
import { type BattleView, battleView, type UnitView } from './battleView';
import { type MapView, mapView } from './mapView';

/** The people round the projector, and what is kept from them. */
export interface Table {
  players: Audience;
  /** The GM has chosen to show the other sides' statistics. */
  showsFigures: boolean;
  /** Hidden as the battle stands now. A replay of the past must not give these away. */
  secrets: readonly Unit[];
}

/** Health is shown in so many steps, too few to work hit points out from. */
const HEALTH_STEPS = 5;

const roughly = (hp: number, maxHp: number): number => Math.ceil((HEALTH_STEPS * Math.max(0, hp)) / maxHp);

/** Whether the table may see a unit's statistics. */
export const isOpenTo = ({ players, showsFigures }: Table, { side }: Pick<Unit, 'side'>): boolean =>
  showsFigures || players.includes(side);

/** Whose hidden units the table sees. Where it plays several sides, as after a demo, they hide from one another. */
export const confidingSides = (players: Audience): Audience => (players.length === 1 ? players : []);

export function hiddenIn(state: BattleState, players: Audience): Unit[] {
  const confiding = confidingSides(players);
  const isHidden = (unit: Unit | undefined): boolean =>
    unit !== undefined &&
    ((unit.hidden && !confiding.includes(unit.side)) ||
      (unit.aboard !== null && isHidden(state.units[unit.aboard.vehicleId])));
  return unitsOf(state).filter(isHidden);
}

/** A playable state with only what the table knows of. */
export function tableState(state: BattleState, { players, secrets }: Table): BattleState {
  const units = { ...state.units };
  for (const { id } of secrets) if (units[id]) units[id] = { ...units[id], hidden: true };
  const hidden = new Set(hiddenIn({ ...state, units }, players).map(({ id }) => id));
  for (const unit of Object.values(units)) units[unit.id] = { ...unit, hidden: hidden.has(unit.id) };
  return stateKnownTo({ ...state, units }, []);
}

/** Only what the map draws. */
function drawnSheet({ tags, drone, burning, smoking, tethers }: UnitSheet, known: Set<UnitId>): UnitSheet {
  return {
    subtitle: '',
    figures: [],
    budget: [],
    tags: tags.filter(({ tone }) => tone === 'harm').map(({ tone }) => ({ label: '', tone })),
    drone,
    playedByDefault: false,
    burning,
    smoking,
    tethers: tethers?.filter((id) => known.has(id)),
  };
}

function drawnUnit(unit: UnitView, table: Table, known: Set<UnitId>): UnitView {
  const { id, kind, name, side, art, hull, pose, band, hp, maxHp, aboard, presence, out, places } = unit;
  return {
    ...{ id, kind, name, side, art, hull, pose, band, aboard, presence, out, places },
    picture: unit.picture,
    ...(isOpenTo(table, unit) ? { hp, maxHp } : { hp: roughly(hp, maxHp), maxHp: HEALTH_STEPS }),
    tableRun: unit.tableRun,
    hidden: false,
    parts: [],
    sheet: drawnSheet(unit.sheet, known),
  };
}

/** While a hidden unit acts, the turn before seems to go on: a gap in the turns would give the ambush away. */
function seemingTurn({ order, turnOf, sandbox, outcome }: BattleState, known: BattleState): UnitId | null {
  if (sandbox || outcome || turnOf === null || Object.hasOwn(known.units, turnOf)) return null;
  const ids = order.map(({ unitId }) => unitId);
  const isStanding = (id: UnitId) => known.units[id]?.out === null;
  return ids.slice(0, ids.indexOf(turnOf)).findLast(isStanding) ?? ids.find(isStanding) ?? null;
}

/** A moment as the projector may show it. Every field is named here, so a new one stays off it until it is. */
export function tableView(rules: RuleSet, situation: Situation, table: Table): BattleView {
  const state = tableState(situation.state, table);
  const { round, order, activeId, units, areas, terrainHp, mapAmendments, outcome } = battleView(
    rules,
    { ...situation, state },
    [],
  );
  const known = new Set(units.map(({ id }) => id));
  return {
    round,
    order: order.map(({ unitId }) => ({ unitId, initiative: 0 })),
    activeId: activeId ?? seemingTurn(situation.state, state),
    units: units.map((unit) => drawnUnit(unit, table, known)),
    areas: areas.map(({ id, name, look, outline, band, ownerId }) => ({
      id,
      name,
      look,
      outline,
      band,
      ownerId,
    })),
    terrainHp: Object.fromEntries(
      situation.level.map.terrain.flatMap(({ id, hp }) => {
        const left = terrainHp[id];
        return hp === undefined || left === undefined ? [] : [[id, roughly(left, hp)]];
      }),
    ),
    mapAmendments: { added: mapAmendments.added.map(drawnTerrain), removedIds: mapAmendments.removedIds },
    objectives: [],
    outcome: outcome && { winner: outcome.winner, reason: '' },
  };
}

const drawnTerrain = ({ id, kind, outlines, top, low, material, hp }: Terrain): Terrain => ({
  ...{ id, kind, outlines, top, low, material },
  name: '',
  hp: hp === undefined ? undefined : HEALTH_STEPS,
  hardness: 0,
});

/** The map with no statistics, and with nothing of where the other sides are making for. */
export function tableScenery(level: Level, players: Audience): MapView {
  const { map, sides, goals, gates } = mapView(level);
  return {
    map: { ...map, terrain: map.terrain.map(drawnTerrain) },
    sides: sides.map((side) => (players.includes(side.id) ? side : { ...side, name: 'Another side' })),
    goals: goals.filter(({ side }) => players.includes(side)),
    gates,
  };
}
