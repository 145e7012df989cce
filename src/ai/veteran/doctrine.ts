import type { Command, Offer } from '../../core/command';
import type { Course, CourseLimits } from '../../core/course';
import type { Answer, ChoicePrompt } from '../../core/prompt';
import type { Situation } from '../../core/ruleSet';
import type { Unit } from '../../core/unit';
import type { Picture } from './picture';
import type { Profile } from './strikes';

/** What a position promises, beyond the damage that has been done. */
export interface Prospect {
  /** Towards the objective, the enemy or a good post. */
  progress: number;
  /** What the unit can still do this turn, and some of what it threatens for the next. */
  attack: number;
  /** What the enemy can do to it before then. */
  danger: number;
}

export const promiseOf = ({ progress, attack, danger }: Prospect): number => progress + attack - danger;

/** What the veteran knows of one rule set. Its figures are estimates, which pick what the real rules then weigh. */
export interface Doctrine<U extends Unit = Unit, Tables = unknown> {
  /** A unit in the fight, as it is now. A sound vehicle is about 100. */
  worth(situation: Situation<U, Tables>, unit: U): number;
  /** What a blow could leave of it, one for each place worth striking. Only its hit points fall, unless given. */
  struck?(unit: U, damage: number): U[];
  profile(situation: Situation<U, Tables>, unit: U): Profile;
  /** What an actor's turn moves: the vehicle that it drives, or itself. */
  pieceOf(situation: Situation<U, Tables>, actor: U): U;
  /** `piece` may be a changed copy of the one in the situation. `isDone` is true once its turn is over. */
  prospect(picture: Picture, situation: Situation<U, Tables>, piece: U, isDone: boolean): Prospect;
  /** What else a course would change about its mover, which is given where the course ends. */
  afterCourse(picture: Picture, moved: U, course: Course): U;
  /** Courses of its own making, where it can do better than the plotter's spread. */
  courses?(picture: Picture, mover: U, limits: CourseLimits): Course[];
  considers(picture: Picture, offer: Offer): boolean;
  shortlist?(picture: Picture, prompt: ChoicePrompt, command: Command): Answer[];
  /** True of a free command, which is worth the best thing that can follow it. */
  prepares?(command: Command): boolean;
  /** True where `prospect` allows for the end of the turn itself, so dry runs stop short of it. */
  plansWholeTurn?(actor: U): boolean;
}
