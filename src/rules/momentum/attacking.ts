import type { Offer } from '../../core/command';
import { diceText, meanOf, signed } from '../../core/dice';
import { outlineAt } from '../../core/hull';
import { areEnemies } from '../../core/level';
import { gapToPoint, nearestPoint } from '../../core/polygon';
import type { Steps } from '../../core/prompt';
import type { Bearing } from '../../core/sheet';
import { carrierOf, unitById, unitsOf } from '../../core/state';
import { hasMark } from '../../core/unit';
import { halved, reveal } from '../shared/harm';
import { mark, UNTIL_ROUND_END } from '../shared/marks';
import { choose, rollDice, test } from '../shared/rolls';
import { aimAt, isTargetable, unitsToAimAt } from '../shared/weapons';
import { aimOptions, harmFrom, strike, suited } from './attack';
import { canAct, teamLeft } from './condition';
import { damage } from './damage';
import { coverFrom, reflexOf, reflexSave, vehicleSave } from './defences';
import { costRefusal, pay } from './economy';
import { isThreatened, provoke } from './opportunity';
import { idOf, type Target, targetsOn } from './targets';
import type { Craft, Deed, MomentumContext, MomentumSituation, MomentumUnit, Person } from './types';
import { aimOf, canWield, enginesOf, type Weapon, weaponsOf } from './weapons';

const RULE = 'momentum#personal-combat';
const ON_VEHICLES = 'momentum#attacking-a-vehicle';

/** A hulk is out of the fight, but can still be smashed. */
const isHulk = (unit: MomentumUnit): boolean =>
  unit.out === 'disabled' && unit.presence === 'solid' && !unit.hidden;

const enemiesOf = (situation: MomentumSituation, attacker: MomentumUnit): MomentumUnit[] =>
  unitsToAimAt(situation).filter(
    (unit) => areEnemies(situation.level, attacker, unit) && (isTargetable(attacker, unit) || isHulk(unit)),
  );

export function bearingsOf(situation: MomentumSituation, craft: Craft): Bearing[] {
  const engines = enginesOf(craft);
  const targets =
    engines.length > 0 ? enemiesOf(situation, craft).filter((unit) => !unit.aboard && !unit.out) : [];
  return engines.flatMap((engine) =>
    targets
      .filter((target) => !aimAt(situation, craft, engine, target).refusal)
      .map((target) => ({ weapon: engine.name, targetId: target.id, meanDamage: meanOf(engine.damage) })),
  );
}

/** Each thing in a burst that makes a save of its own, with what shares that save. */
function saversIn({ state }: MomentumSituation, unit: MomentumUnit, attacker: Person) {
  if (unit.kind === 'creature') {
    const cover = coverFrom(state, unit, attacker);
    return cover === 'total'
      ? []
      : [{ label: 'Reflex save', modifiers: reflexOf(unit, cover), partIds: [undefined] }];
  }
  const cloth = ['sail', 'gasbag'].filter((id) => unit.parts[id]?.hp);
  return [
    { label: 'save', modifiers: vehicleSave(state, unit), partIds: [undefined, ...cloth] },
    {
      label: 'team’s Reflex save',
      modifiers: reflexSave(unit.block.team.reflex, attacker.aboard?.vehicleId === unit.id ? null : 'none'),
      partIds: teamLeft(unit),
    },
    { label: 'crew’s save', modifiers: [], partIds: unit.parts.crew?.hp ? ['crew'] : [] },
  ].filter(({ partIds }) => partIds.length > 0);
}

/** Ruling: a burst is centred on the nearest point of its target, and a save halves it. */
function* burstOn(context: MomentumContext, attacker: Person, weapon: Weapon, target: MomentumUnit): Steps {
  const { radiusFeet = 0, dc = 0 } = weapon.burst ?? {};
  const point = nearestPoint(outlineAt(target.hull, target.pose), attacker.pose);
  reveal(context, attacker);
  context.record({
    type: 'burst',
    rule: 'common#weapons',
    unitId: attacker.id,
    targetId: target.id,
    weapon: weapon.name.toLowerCase(),
    shot: weapon.shot,
    point,
    radiusFeet,
  });
  const rolled = yield* rollDice(attacker, ON_VEHICLES, `${weapon.name} damage`, weapon.damage);
  const harm = harmFrom(weapon, attacker, ON_VEHICLES, rolled);
  const caught = unitsOf(context.state).filter(
    (unit) =>
      (!unit.out || isHulk(unit)) &&
      unit.band === target.band &&
      gapToPoint(outlineAt(unit.hull, unit.pose), point) <= radiusFeet,
  );
  for (const unit of caught) {
    for (const { label, modifiers, partIds } of saversIn(context, unit, attacker)) {
      const save = yield* test(context, unit, ON_VEHICLES, { label, dc, modifiers });
      const share = save.success ? halved(harm, 'by the save') : harm;
      for (const partId of partIds)
        yield* damage(context, unit, suited(share, weapon, { unit, partId }), partId);
    }
  }
}

function hintFor(situation: MomentumSituation, attacker: Person, weapon: Weapon): string {
  const { toHit, damage: dice, rangeFeet, kind, burst } = weapon;
  const roll = burst ? `DC ${burst.dc} save within ${burst.radiusFeet} ft` : `${signed(toHit)} to hit`;
  const range = kind === 'melee' ? `reach ${rangeFeet} ft` : `range increment ${rangeFeet} ft`;
  const warning =
    kind !== 'melee' && isThreatened(situation, attacker) ? ' Shooting here provokes an attack.' : '';
  return `Standard action: ${roll}, ${diceText(dice)}, ${range}.${warning}`;
}

function* aimWithin(
  context: MomentumContext,
  attacker: Person,
  weapon: Weapon,
  unit: MomentumUnit,
): Steps<Target> {
  if (unit.kind === 'creature' || weapon.burst) return { unit };
  const targets = targetsOn(context, attacker, weapon, unit);
  const options = aimOptions(context, attacker, weapon, targets);
  const chosen = yield* choose({
    unitId: attacker.id,
    rule: ON_VEHICLES,
    question: `Aim at which part of ${unit.name}?`,
    options,
  });
  return targets.find((target) => idOf(target) === chosen) as Target;
}

const firedMark = (gunner: Person): string => `fired:${gunner.aboard?.placeId}`;

export const attack: Deed = {
  id: 'attack',
  offers(situation, attacker) {
    const enemies = enemiesOf(situation, attacker).sort(
      (a, b) => Number(a.kind === 'vehicle') - Number(b.kind === 'vehicle'),
    );
    return weaponsOf(situation.state, attacker).flatMap((weapon, index) => {
      const hint = hintFor(situation, attacker, weapon);

      const craft = weapon.kind === 'siege' ? carrierOf(situation.state, attacker) : undefined;
      const refusal =
        costRefusal(attacker, 'standard') ??
        (canWield(attacker, weapon) ? undefined : `${attacker.name} is grappled.`) ??
        (craft && hasMark(craft, firedMark(attacker)) ? 'It has already fired this round.' : undefined);
      return enemies.map(
        (target): Offer => ({
          command: { action: 'attack', targetId: target.id, option: String(index) },
          label: weapon.name,
          choice: target.name,
          icon: weapon.shot,
          rule: RULE,
          hint,
          primary: target.kind === 'creature' || weapon.kind === 'siege',
          refusal: refusal ?? aimOf(situation, attacker, weapon, target).refusal,
        }),
      );
    });
  },
  *perform(context, attacker, { targetId, option }) {
    const weapon = weaponsOf(context.state, attacker)[Number(option)] as Weapon;
    const target = yield* aimWithin(context, attacker, weapon, unitById(context.state, targetId));
    pay(context, attacker, RULE, 'standard');
    if (weapon.kind !== 'melee') yield* provoke(context, attacker);
    if (!canAct(attacker)) return;
    const craft = weapon.kind === 'siege' ? carrierOf(context.state, attacker) : undefined;
    if (craft) mark(context, craft, RULE, { id: firedMark(attacker), until: UNTIL_ROUND_END });
    yield* weapon.burst
      ? burstOn(context, attacker, weapon, target.unit)
      : strike(context, attacker, weapon, target);
  },
};
