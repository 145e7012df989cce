import { slug } from '../../core/words';
import { MOST_CUSTOM_ABILITIES } from '../../rules/shared/schema';
import type { Report, Written } from './blockFile';
import { type Entry, type Figures, type Findings, figureText, quotation } from './findings';

const LONGEST_NAME = 70;
export const LONGEST_TEXT = 2000;

/** Hands findings to a rule set, and keeps account: whatever it does not take is reported as left out. */
export class Ledger {
  private readonly carried: string[] = [];
  private readonly assumed: string[] = [];
  private readonly leftOut: string[];
  /** Of the figures, what is not yet carried over. Nothing can be in both. */
  private readonly untaken: Partial<Figures>;
  private readonly names = new Set<string>();
  private waiting: Entry[];

  constructor(private readonly findings: Findings) {
    this.leftOut = [...findings.leftOut];
    this.untaken = { ...findings.figures };
    this.waiting = findings.entries;
  }

  /** Looks without taking. */
  get figures(): Partial<Figures> {
    return this.findings.figures;
  }

  take<Key extends keyof Figures>(key: Key): Figures[Key] | undefined {
    const value = this.figures[key] as Figures[Key] | undefined;
    if (value === undefined || this.untaken[key] === undefined) return value;
    delete this.untaken[key];
    const origin = this.findings.origins[key];
    this.carried.push(`${figureText(key, value)}${origin ? ` ${origin}` : ''}`);
    return value;
  }

  /** Takes the scores or the skills that the rules use, and leaves the others. */
  takeSome(key: 'abilities' | 'skills', isUsed: (name: string) => unknown): Record<string, number> {
    const all = Object.entries(this.figures[key] ?? {});
    const used = all.filter(([name]) => isUsed(name));
    const others = all.filter(([name]) => !isUsed(name));
    if (used.length > 0) this.carried.push(figureText(key, Object.fromEntries(used)));
    this.untaken[key] = others.length > 0 ? Object.fromEntries(others) : undefined;
    return Object.fromEntries(used);
  }

  /** Takes a figure only if `read` makes something of it. */
  takeAs<Key extends keyof Figures, Value>(
    key: Key,
    read: (written: Figures[Key]) => Value | undefined,
  ): Value | undefined {
    const written = this.figures[key] as Figures[Key] | undefined;
    const value = written === undefined ? undefined : read(written);
    if (value !== undefined) this.take(key);
    return value;
  }

  /** Puts something else in place of a figure, which is then neither carried over nor left out. */
  replace(key: keyof Figures, remark: string): void {
    delete this.untaken[key];
    this.assume(remark);
  }

  takeOr<Key extends keyof Figures>(key: Key, usual: Figures[Key]): Figures[Key] {
    return this.take(key) ?? this.assume(figureText(key, usual), usual);
  }

  assume<Value>(remark: string, value?: Value): Value {
    this.assumed.push(remark);
    return value as Value;
  }

  leave(remark: string): void {
    this.leftOut.push(remark);
  }

  /** Takes the entries that fit, as many of each as it counts, and no more than `most` in all. */
  takeEntries(what: string, fits: (entry: Entry) => unknown, most: number): Entry[] {
    const found: Entry[] = [];
    this.waiting = this.waiting.filter((entry) => {
      if (!fits(entry) || found.length === most) return true;
      const { name, count = 1, rider } = entry;
      const kept = Math.max(1, Math.min(count, most - found.length));
      found.push(...Array.from({ length: kept }, () => entry));
      this.carried.push(`${name}${kept > 1 ? ` (${kept})` : ''}, as ${what}`);
      if (kept < count) this.leave(`${name}: ${count - kept} more than there is room for`);
      if (rider) this.leave(`${name}: ${quotation(rider)}`);
      return false;
    });
    return found;
  }

  /** A name, and its id, that nothing else on the hull has. */
  identify(stem: string, reserved: readonly string[] = []): { id: string; name: string } {
    for (let number = 1; ; number++) {
      const name = `${stem.slice(0, LONGEST_NAME).trim()}${number > 1 ? ` ${number}` : ''}`;
      const id = slug(name) || `part-${number}`;
      if (this.names.has(id) || reserved.includes(id)) continue;
      this.names.add(id);
      return { id, name };
    }
  }

  /** Every entry that is still waiting becomes a button. `costs` turns a written cost into the rule set's. */
  customAbilities(costs: Record<string, string>): Written[] | undefined {
    const abilities = this.waiting.flatMap(
      ({ name, text, cost = 'free', uses, dice, damage, toHit }, index) => {
        if (index >= MOST_CUSTOM_ABILITIES || (!text && !dice && !damage && toHit === undefined)) {
          this.leave(text ? `${name}: ${quotation(text)}` : name);
          return [];
        }
        this.carried.push(`${name}, as a button in battle`);
        if (text.length > LONGEST_TEXT) this.leave(`${name}: its text after ${LONGEST_TEXT} characters`);
        const paid = costs[cost] ?? this.assume(`${name} is free, in place of “${cost}”`, 'free');
        const attack = toHit === undefined ? undefined : `1d20${toHit < 0 ? '' : '+'}${toHit}`;
        const fields = {
          text: text.slice(0, LONGEST_TEXT),
          cost: paid,
          uses,
          dice: damage ?? dice ?? attack,
        };
        return [{ name: this.identify(name).name, ...fields }];
      },
    );
    this.waiting = [];
    return abilities.length > 0 ? abilities : undefined;
  }

  close(): Report {
    const untaken = (Object.keys(this.untaken) as (keyof Figures)[]).flatMap((key) => {
      const value = this.untaken[key];
      if (value === undefined) return [];
      return `${figureText(key, value)} (these rules have no use for it)`;
    });
    const distinct = (remarks: string[]) => [...new Set(remarks)];
    return {
      carried: distinct(this.carried),
      assumed: distinct(this.assumed),
      leftOut: distinct([...this.leftOut, ...untaken]),
    };
  }
}
