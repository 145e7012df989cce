import { SKILL_ABILITIES } from '../../rules/shared/fifth/creature';
import type { Written } from './blockFile';
import { creatureAttacks, creatureBasics } from './guesses';
import type { Ledger } from './ledger';

const MOST_ATTACKS = 10;

export const FIFTH_COSTS = {
  action: 'action',
  standard: 'action',
  bonus: 'bonus',
  swift: 'bonus',
  reaction: 'reaction',
  free: 'free',
};

export function fifthCreature(ledger: Ledger): Written {
  const basics = creatureBasics(ledger);
  const skills = ledger.takeSome('skills', (skill) => Object.hasOwn(SKILL_ABILITIES, skill));
  return {
    ...basics,
    proficiency: ledger.take('proficiency'),
    saves: ledger.take('saves'),
    skills: Object.keys(skills),
    attacks: creatureAttacks(ledger, MOST_ATTACKS),
    customAbilities: ledger.customAbilities(FIFTH_COSTS),
  };
}
