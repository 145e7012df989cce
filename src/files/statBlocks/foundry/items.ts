import type { Cover } from '../../../core/unit';
import { abilityModifier } from '../../../rules/shared/abilities';
import { type Entry, type Findings, WAY_THROUGH } from '../findings';
import { abilityNamed } from '../text/figures';
import { feetOf, LENGTH_UNITS } from '../units';
import { diceOf, numberOf, proseOf } from './formulas';
import type { Activity, DamagePart, Item } from './schema';

const COVERS: Record<number, Cover> = { 0.5: 'half', 0.75: 'three-quarters', 1: 'total' };
const COSTS: Record<string, string> = {
  action: 'action',
  crew: 'action',
  bonus: 'bonus',
  reaction: 'reaction',
};
const MOUNTED = ['weapon', 'feat'];

/** What an item does, whichever version wrote it. */
interface Use extends Omit<Activity, 'damage'> {
  formulas: string[];
}

const formulaOf = ({ number, denomination, bonus, custom }: DamagePart): string =>
  custom?.enabled
    ? (custom.formula ?? '')
    : [denomination && `${number ?? 1}d${denomination}`, bonus].filter(Boolean).join(' + ');

/** A weapon's own damage takes its ability's modifier without saying so. */
function baseFormulas({ type, system }: Item): string[] {
  const formula = system.damage?.base ? formulaOf(system.damage.base) : '';
  if (!formula) return [];
  return [type === 'weapon' && !formula.includes('@mod') ? `${formula} + @mod` : formula];
}

function actionOf(item: Item): Use {
  const {
    activities = {},
    actionType,
    ability,
    attack,
    attackBonus,
    activation,
    damage,
    save,
    target,
  } = item.system;
  const all = Object.values(activities);
  const chosen =
    ['attack', 'save', 'damage'].map((type) => all.find((one) => one.type === type)).find(Boolean) ?? all[0];
  if (chosen) {
    const base = chosen.type === 'attack' && chosen.damage?.includeBase !== false ? baseFormulas(item) : [];
    return { ...chosen, formulas: [...base, ...(chosen.damage?.parts ?? []).map(formulaOf)].filter(Boolean) };
  }
  const isAttack = /^[mr][ws]ak$/.test(actionType ?? '');
  return {
    type: isAttack ? 'attack' : actionType,
    activation,
    attack: {
      bonus: attackBonus,
      ...attack,
      ability,
      type: { value: actionType?.startsWith('m') ? 'melee' : 'ranged' },
    },
    save: { ability: save?.ability, dc: { formula: save?.dc?.toString() } },
    target: { template: { type: target?.type, size: target?.value } },
    formulas: (damage?.parts ?? []).flatMap(([formula]) => formula || []),
  };
}

function reachOf({ type, system }: Item, use: Use, isMelee: boolean): Partial<Entry> {
  const range = (type !== 'weapon' || use.range?.override) && use.range?.value ? use.range : system.range;
  const unit = LENGTH_UNITS.find((one) => one === range?.units) ?? 'ft';
  const feet = (formula?: string) => feetOf(Math.max(0, numberOf(formula) ?? 0), unit) || undefined;
  if (isMelee) return { reachFeet: feet(range?.reach) ?? feet(range?.value) ?? 5 };
  const { type: shape = '', size } = use.target?.template ?? {};
  const isRound = /radius|sphere|circle|cylinder/.test(shape);
  return {
    rangeFeet: feet(range?.value) ?? (/cone|line/.test(shape) ? feet(size) : undefined),
    longRangeFeet: feet(range?.long),
    radiusFeet: isRound ? feet(size) : undefined,
  };
}

function entryOf(item: Item, { figures, leftOut }: Findings): Entry {
  const { name, system } = item;
  const use = actionOf(item);
  const isAttack = use.type === 'attack';
  const kind = use.attack?.type?.value || (numberOf(system.range?.value) ? 'ranged' : 'melee');
  const isMelee = isAttack && kind === 'melee';
  const ability = abilityNamed(use.attack?.ability || (isMelee ? 'str' : 'dex'));
  const modifier = ability ? abilityModifier(figures.abilities?.[ability] ?? 10) : 0;
  const magic = numberOf(system.magicalBonus) ?? 0;
  const bonus = numberOf(use.attack?.bonus, modifier);
  if (isAttack && use.attack?.bonus && bonus === undefined)
    leftOut.push(`${name}: the attack bonus “${use.attack.bonus}”`);
  const [first, ...others] = use.formulas;
  const damage = first && diceOf(`${first} + ${isAttack ? magic : 0}`, modifier);
  for (const formula of first && !damage ? use.formulas : others)
    leftOut.push(`${name}: the damage “${formula}”`);
  const dc = numberOf(use.save?.dc?.formula);
  if (isAttack && damage && dc) leftOut.push(`${name}: its DC ${dc} save`);
  return {
    name: name.slice(0, 70),
    text: proseOf(system.description?.value).replace(/\s+/g, ' '),
    count: Math.round(system.quantity ?? 1) || 1,
    cost:
      Object.entries(COSTS).find(([type]) => type === use.activation?.type)?.[1] ??
      (isAttack ? 'action' : undefined),
    uses: numberOf(use.uses?.max) || numberOf(system.uses?.max) || undefined,
    dice: use.roll?.formula ? diceOf(use.roll.formula, modifier) : undefined,
    toHit: isAttack ? (bonus ?? 0) + (use.attack?.flat ? 0 : modifier + magic) : undefined,
    damage: damage || undefined,
    dc,
    saveAbility: abilityNamed([use.save?.ability].flat()[0]),
    ...reachOf(item, use, isMelee),
    cover: COVERS[system.cover ?? 0],
    ac: system.armor?.value || undefined,
    hp: system.hp?.max || undefined,
    damageThreshold: system.hp?.dt || undefined,
  };
}

/** Adds the weapons, components and features. The rest is cargo. */
export function readItems(items: Item[], findings: Findings): void {
  const { figures, origins, entries, leftOut } = findings;
  for (const item of items) {
    const { name, type, system } = item;
    if (!MOUNTED.includes(type) && system.type?.value !== 'vehicle') {
      leftOut.push(`Cargo: ${name}`);
      continue;
    }
    const entry = entryOf(item, findings);
    const way = WAY_THROUGH[figures.element ?? 'land'];
    const feet = system.speed?.value;
    // A speed by the round is better than one worked out from a travel pace.
    if (feet && (!figures[way] || origins[way]?.startsWith('a round') || feet > figures[way])) {
      figures[way] = feet;
      origins[way] = `from ${name}`;
    }
    if (!/^hull$/i.test(name)) entries.push(entry);
    else {
      for (const key of ['ac', 'hp', 'damageThreshold'] as const) {
        figures[key] ??= entry[key];
        if (entry[key] && entry[key] !== figures[key])
          leftOut.push(`${name}: figures that differ from the vehicle’s own`);
      }
    }
  }
}
