import { type Command, NEXT_TURN, type Offer } from '../core/command';
import { diceNeeded } from '../core/dice';
import type { EventBase } from '../core/event';
import type { BattleRecord, Order } from '../core/journal';
import { type Answer, isTyped, type Prompt, type RollPrompt } from '../core/prompt';
import { Random, type RandomState, seedState } from '../core/random';
import { activeUnit, type BattleState, unitById } from '../core/state';
import type { SideId, Unit } from '../core/unit';
import { stateKnownTo } from '../view/audience';
import { type Arena, arenaAt, situationIn, unamended } from './arena';
import { type AskedRoll, type AsksFor, lastFormIn, rollKeys, rollsAhead, type Typing } from './askedDice';
import { Execution, Refused } from './execution';
import { answerAsBefore, endsTheTurn } from './interruption';
import { Journal } from './journal';
import type { Knowledge } from './knowledge';

interface Running extends Omit<Order, 'answers'> {
  execution: Execution;
}

const NO_ROLLS: AsksFor = () => false;

/** Runs one battle: takes commands and answers, rolls the dice, and keeps the journal. */
export class Battle {
  readonly journal: Journal;
  /** Set when an unfinished command no longer fitted, and was dropped: as a stored battle opened, or after the GM broke in. */
  droppedCommand = false;
  private running: Running | null = null;
  private dice: Random;

  private constructor(
    private readonly written: Arena,
    dice: RandomState,
    /** The rolls that it stops at, for a person to make. */
    public asksFor: AsksFor,
  ) {
    this.journal = new Journal(written);
    this.dice = new Random(dice);
  }

  static start(arena: Arena, seed: string | number, asksFor = NO_ROLLS): Battle {
    const battle = new Battle(unamended(arena), seedState(seed), asksFor);
    battle.runOn();
    return battle;
  }

  static open(arena: Arena, { entries, unfinished, dice }: BattleRecord, asksFor = NO_ROLLS): Battle {
    const battle = new Battle(unamended(arena), dice, asksFor);
    for (const entry of entries) {
      const state = battle.journal.lend();
      for (const event of entry.events) arena.rules.apply(state, event);
      battle.journal.append(entry, state);
    }
    if (unfinished) battle.resume(unfinished);
    battle.runOn();
    return battle;
  }

  /** With the GM's changes so far. */
  get arena(): Arena {
    return arenaAt(this.written, this.current);
  }

  /** The state now, part-way through a command if one is waiting for an answer. Read it; never change it. */
  get state(): BattleState {
    return this.running?.execution.state ?? this.journal.latest;
  }

  /** The same, without the copy that makes it safe to keep. */
  private get current(): BattleState {
    return this.running?.execution.state ?? this.journal.current;
  }

  /** As it stood before any unfinished command. */
  get stateBefore(): BattleState {
    return this.journal.latest;
  }

  get prompt(): Prompt | null {
    return this.running?.execution.prompt ?? null;
  }

  get command(): Command | null {
    return this.running?.command ?? null;
  }

  /** Whose player the battle is waiting for; undefined when it is over, or waits for the GM. */
  get decider(): Unit | undefined {
    const { prompt, state } = this;
    if (prompt) return unitById(state, prompt.unitId);
    return state.proposals.length > 0 ? undefined : activeUnit(state);
  }

  /** The events of the unfinished command so far. */
  get pendingEvents(): readonly EventBase[] {
    return this.running?.execution.events ?? [];
  }

  /** A command can be cancelled until a die is rolled, or until it has asked someone else something. */
  get canCancel(): boolean {
    const { running } = this;
    return running !== null && !running.execution.hasRolled && running.actorId === this.prompt?.unitId;
  }

  get record(): BattleRecord {
    return { entries: [...this.journal.entries], unfinished: this.unfinished(), dice: this.dice.state };
  }

  /** What the active unit can do, as things stood before any unfinished command. */
  offers(): Offer[] {
    return this.arena.rules.offers(situationIn(this.arena, this.stateBefore));
  }

  knownTo(side: SideId): Knowledge {
    // The GM's orders and the rolls at the table take in hidden units too, and could not be run again without them.
    const isGms = this.command?.gm !== undefined || this.prompt?.kind === 'roll';
    return {
      state: isGms ? this.stateBefore : stateKnownTo(this.stateBefore, [side], this.state),
      command: this.command,
      answers: [...(this.running?.execution.answers ?? [])],
    };
  }

  give(command: Command, { byPerson = false } = {}): void {
    if (this.running) throw new Refused('Answer or cancel the last command first.');
    this.begin({
      command,
      byPerson,
      actorId: activeUnit(this.journal.current)?.id ?? null,
      diceBefore: this.dice.state,
    });
    this.runOn();
  }

  /**
   * Gives a command at any time. One that is unfinished is set aside, and runs again afterwards with its answers so
   * far.
   */
  interrupt(command: Command, { byPerson = true } = {}): void {
    const interrupted = this.unfinished();
    this.droppedCommand = false;
    const actorId = activeUnit(this.journal.current)?.id ?? null;
    this.begin({
      command,
      byPerson,
      actorId,
      diceBefore: this.dice.state,
      ...(interrupted && { interrupted }),
    });
    this.runOn();
  }

  /** The rolls that are being asked for, as they stand with what has been typed. */
  askedRolls(typing: Typing): AskedRoll[] {
    const order = this.unfinished();
    const { asksFor, dice, stateBefore: state } = this;
    return order ? rollsAhead(this.arena, { ...order, state }, { dice: dice.state, asksFor, typing }) : [];
  }

  /** Answers the rolls that come together. The battle's own dice make any that are left blank. */
  answerRolls(typing: Typing): void {
    const { running } = this;
    const refusal = this.askedRolls(typing).find((roll) => roll.refusal)?.refusal;
    if (refusal || running?.execution.prompt?.kind !== 'roll')
      throw new Refused(refusal ?? 'No roll is being asked for.');
    const { execution } = running;
    const keyOf = rollKeys();
    for (let prompt: Prompt | null = execution.prompt; prompt?.kind === 'roll'; prompt = execution.prompt) {
      const isAsked = this.asksFor(prompt, execution.state);
      const typed = isAsked ? typing(keyOf(prompt), prompt) : undefined;
      execution.answer(typed && !execution.refusalOf(typed) ? typed : this.rollFor(prompt));
    }
    running.byPerson = true;
    this.runOn();
  }

  answer(answer: Answer, { byPerson = false } = {}): void {
    if (!this.running) throw new Refused('Nothing is being asked.');
    this.running.execution.check(answer);
    this.running.execution.answer(answer);
    this.running.byPerson ||= byPerson;
    this.runOn();
  }

  cancel(): void {
    if (!this.canCancel) throw new Refused('It is too late to cancel.');
    this.running = null;
  }

  get canUndo(): boolean {
    return this.undoPoint() >= 0;
  }

  /** Goes back to just before the last thing that a person chose. The same command then meets the same dice. */
  undo(): void {
    const point = this.undoPoint();
    const order = this.journal.entries[point] ?? this.unfinished();
    if (point < 0 || !order) throw new Refused('There is nothing to undo.');
    this.dice = new Random(order.diceBefore);
    this.running = null;
    this.journal.cutTo(point);
    if (lastFormIn(order.answers) >= 0) this.reopenForm(order);
    else if (order.interrupted) this.resume(order.interrupted);
    this.runOn();
  }

  /** Runs a command again as far as the last form of dice that a person filled in, so that a typo can be put right. */
  private reopenForm({ command, actorId, diceBefore, byPerson, interrupted, answers }: Order): void {
    const execution = this.begin({ command, actorId, diceBefore, byPerson, interrupted });
    for (const answer of answers.slice(0, lastFormIn(answers))) {
      // The dice have to be where they were, and the battle's own rolls moved them on.
      if (execution.prompt?.kind === 'roll' && !isTyped(answer)) this.rollFor(execution.prompt);
      execution.answer(answer);
    }
  }

  private undoPoint(): number {
    const { entries } = this.journal;
    const { running } = this;
    // What was answered before the GM broke in comes before what the GM did.
    const last = entries.at(-1);
    const earlier = last && !endsTheTurn(last.command) ? (last.interrupted?.answers.length ?? 0) : 0;
    const hasDoneSomething =
      running?.byPerson && (running.command.gm || running.execution.answers.length > earlier);
    return hasDoneSomething ? entries.length : entries.findLastIndex((entry) => entry.byPerson);
  }

  private unfinished(): Order | null {
    if (!this.running) return null;
    const { execution, ...order } = this.running;
    return { ...order, answers: [...execution.answers] };
  }

  private begin(order: Omit<Order, 'answers'>): Execution {
    const refusal = this.arena.rules.refusal(situationIn(this.arena, this.journal.current), order.command);
    if (refusal) throw new Refused(refusal);
    const { arena } = this;
    const position = { state: this.journal.lend(), command: order.command, answers: [] };
    const execution = new Execution(arena, position, { inPlace: true });
    this.running = { ...order, execution };
    return execution;
  }

  private resume({ answers, ...order }: Order): void {
    try {
      const execution = this.begin(order);
      for (const answer of answers) {
        execution.check(answer);
        execution.answer(answer);
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.running = null;
      this.dice = new Random(order.diceBefore);
      this.droppedCommand = true;
    }
  }

  /** Takes up the command that the GM broke into, if it is still its actor's turn and it can still be done. */
  private carryOn(order: Order, before: BattleState, interruption: Command): void {
    const { answers, ...rest } = order;
    const isSameTurn =
      !endsTheTurn(interruption) && order.actorId === (activeUnit(this.journal.current)?.id ?? null);
    const refusal = this.arena.rules.refusal(situationIn(this.arena, this.journal.current), order.command);
    if ((isSameTurn || order.command.gm) && !refusal)
      answerAsBefore(this.arena, this.begin(rest), before, order);
    else this.droppedCommand = answers.length > 0;
  }

  private rollFor({ spec }: RollPrompt): number[] {
    return this.dice.faces(diceNeeded(spec), spec.dice.sides);
  }

  private get isBetweenTurns(): boolean {
    const { turnOpen, outcome, sandbox, proposals } = this.journal.current;
    return !(turnOpen || outcome || sandbox || proposals.length > 0);
  }

  /** Rolls the dice that nobody is asked for and opens the next turn, until someone has something to decide. */
  runOn(): void {
    while (this.running || this.isBetweenTurns) {
      const execution =
        this.running?.execution ??
        this.begin({ command: NEXT_TURN, byPerson: false, actorId: null, diceBefore: this.dice.state });
      while (execution.prompt?.kind === 'roll' && !this.asksFor(execution.prompt, execution.state)) {
        execution.answer(this.rollFor(execution.prompt));
      }
      if (execution.prompt) return;
      const order = this.unfinished() as Order;
      const before = order.interrupted && this.stateBefore;
      this.journal.append({ ...order, events: execution.events }, execution.state);
      this.running = null;
      if (order.interrupted && before) this.carryOn(order.interrupted, before, order.command);
    }
  }
}
