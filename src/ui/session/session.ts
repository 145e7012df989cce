import { createStore, type StoreApi } from 'zustand';
import { type Arena, situationIn, unamended } from '../../battle/arena';
import type { Typing } from '../../battle/askedDice';
import type { Battle } from '../../battle/battle';
import { carryOut, type Decision, type Suggestion } from '../../battle/decision';
import { Refused } from '../../battle/execution';
import type { Cursor } from '../../battle/moment';
import type { Command } from '../../core/command';
import type { Cue } from '../../core/cue';
import type { Answer } from '../../core/prompt';
import { type BattleState, unitById } from '../../core/state';
import type { SideId, Unit, UnitId } from '../../core/unit';
import { makeSave, type Save, type Seats } from '../../files/save';
import type { MapHandle } from '../../render/mapProps';
import { type Audience, audienceOf, stateKnownTo } from '../../view/audience';
import { type MapView, mapView } from '../../view/mapView';
import type { BattleSlot, Computer, Services } from '../services';
import { ANIMATION_SPEEDS, useSettings } from '../settings';
import { asksForOf } from './askedRolls';
import { autosave } from './autosave';
import { habitualDecision, openingCommand } from './habits';
import { Playback } from './playback';
import { computerPlayerOf, hasSecrets, isPlayedByPerson, isSharedScreen } from './seating';
import type { Question, SessionState } from './sessionState';
import { stageCue } from './stage';

export interface Opening {
  battle: Battle;
  /** The level as it goes into a save. */
  levelSource: unknown;
  seats: Seats;
  slot: BattleSlot;
}

/** One battle on screen: asks people or the computer for each decision, plays back what follows, and saves. */
export class Session {
  readonly battle: Battle;
  readonly scenery: MapView;
  readonly store: StoreApi<SessionState>;
  /** Told of each cue as it starts to play. */
  onCue: ((cue: Cue, speed: number) => void) | null = null;
  private readonly playback: Playback;
  private stage: { map: MapHandle; computer: Computer } | null = null;
  /** Counts the runs, so that one that has been overtaken stops. */
  private run = 0;
  private writes = 0;
  private isSkipping = false;
  /** At a shared screen, whose secrets are on show. */
  private viewer: SideId | null = null;

  constructor(
    private readonly services: Services,
    private readonly opening: Opening,
  ) {
    this.battle = opening.battle;
    this.battle.asksFor = asksForOf(opening.seats);
    this.scenery = mapView(unamended(this.arena).level);
    this.playback = new Playback(this.battle, () => this.audience, {
      show: (change) => this.store.setState(change),
      play: (cue) => this.play(cue),
    });
    const notice = this.battle.droppedCommand
      ? 'The last, unfinished order no longer fits the rules, so the battle opens just before it.'
      : null;
    this.store = createStore<SessionState>(() => ({
      view: this.playback.view,
      log: [...this.playback.log],
      seats: opening.seats,
      question: null,
      waitsForGm: false,
      canUndo: false,
      isSaving: false,
      handoverTo: null,
      showsTimeline: false,
      storedId: opening.slot.id,
      notice,
      failure: null,
    }));
    this.keep();
  }

  get arena(): Arena {
    return this.battle.arena;
  }

  /** The sides whose secrets this screen may show: for a GM, all of them. */
  get audience(): Audience {
    if (this.isShared && !this.battle.state.outcome) return this.viewer === null ? [] : [this.viewer];
    return audienceOf(this.arena.level, this.opening.seats);
  }

  get isShared(): boolean {
    return isSharedScreen(this.opening.seats);
  }

  /** A GM's forecast knows everything, but the table sees the course, so nothing hidden may bend it or cut it short. */
  stateToSteerBy(state: BattleState, mover: Unit): BattleState {
    return this.opening.seats.gm ? stateKnownTo(state, mover.hidden ? [mover.side] : []) : state;
  }

  /** The side that was waiting has the screen to itself. */
  takeScreen(): void {
    this.showSecretsOf(this.store.getState().handoverTo);
    this.playOn();
  }

  /** How far the screen has got, which may be behind the battle. */
  get cursor(): Cursor {
    return this.playback.cursor;
  }

  get save(): Save {
    return makeSave(this.opening.levelSource, this.store.getState().seats, this.battle.record);
  }

  /** Plays on a map until the returned function is called. */
  attach(map: MapHandle): () => void {
    const computer = this.services.startComputer(unamended(this.arena).level);
    this.stage = { map, computer };
    this.playOn();
    return () => {
      this.run++;
      this.stage = null;
      computer.close();
    };
  }

  give(command: Command): void {
    this.act(() => this.giveInstead(command));
  }

  answer(answer: Answer): void {
    this.act(() => this.battle.answer(answer, { byPerson: true }));
  }

  /** While the command under way can still be cancelled, any other may be suggested in its place. */
  async suggest({ deciderId }: Question): Promise<Suggestion | undefined> {
    const knowledge = this.battle.knownTo(unitById(this.battle.state, deciderId).side);
    const isOpen = this.battle.canCancel && knowledge.answers.length === 0;
    return this.stage?.computer.suggest(isOpen ? { ...knowledge, command: null } : knowledge);
  }

  follow({ command, answer }: Suggestion): void {
    this.act(() => {
      if (command) this.giveInstead(command);
      if (answer !== undefined) this.battle.answer(answer, { byPerson: true });
    });
  }

  answerRolls(typing: Typing): void {
    this.act(() => this.battle.answerRolls(typing));
  }

  /** Carries out one of the GM's orders at once, whatever is going on. False if it is refused. */
  overrule(command: Command): boolean {
    const { battle } = this;
    const refusal = this.arena.rules.refusal(situationIn(this.arena, battle.stateBefore), command);
    this.tell(refusal);
    if (refusal) return false;
    const entries = battle.journal.entries.length;
    const isUnfinished = battle.command !== null;
    // In the sandbox, picking who acts is no more than a selection, so an undo passes over it.
    const byPerson = !(command.gm?.kind === 'giveTurn' && battle.state.sandbox);
    this.stage?.map.skip();
    try {
      battle.interrupt(command, { byPerson });
    } catch (error) {
      this.store.setState({ failure: error as Error });
      return false;
    }
    if (battle.droppedCommand)
      this.tell('The order that was under way could not go on, so it is taken back.');
    if (isUnfinished) this.playback.backTo(entries);
    this.playOn(this.store.getState().question?.armedLabel === '' && byPerson ? '' : undefined);
    return true;
  }

  cancel(armedLabel = ''): void {
    this.act(() => this.takeBack(() => this.battle.cancel()), armedLabel);
  }

  undo(): void {
    if (!this.battle.canUndo) return;
    this.stage?.map.skip();
    this.stage?.map.clearTraces();
    this.takeBack(() => this.battle.undo());
    this.playOn();
  }

  /** Skips the animation, as far as the next thing that a person has to decide. */
  skip(): void {
    this.isSkipping = true;
    this.stage?.map.skip();
  }

  isPlayedByPerson(unit: Pick<Unit, 'id' | 'side'>): boolean {
    return isPlayedByPerson(this.battle, this.store.getState().seats, unit);
  }

  setPlayedByPerson(unitIds: readonly UnitId[], byPerson: boolean): void {
    const { taken } = this.store.getState().seats;
    // The computer should choose its own command, not inherit the one that the screen opened.
    if (this.battle.canCancel && unitIds.includes(this.battle.decider?.id ?? ''))
      this.takeBack(() => this.battle.cancel());
    this.changeSeats({ taken: { ...taken, ...Object.fromEntries(unitIds.map((id) => [id, byPerson])) } });
  }

  changeSeats(change: Partial<Seats>): void {
    const seats = { ...this.store.getState().seats, ...change };
    this.store.setState({ seats });
    this.battle.asksFor = asksForOf(seats);
    this.battle.runOn();
    this.playOn();
  }

  showTimeline(showsTimeline: boolean): void {
    if (showsTimeline) this.skip();
    this.store.setState({ showsTimeline });
  }

  tell(notice: string | null): void {
    this.store.setState({ notice });
  }

  private showSecretsOf(side: SideId | null): void {
    this.viewer = side;
    this.stage?.map.clearTraces();
    this.playback.rewind(0);
  }

  /** Puts the last side's secrets away, and says whether the next has any to wait with. */
  private awaitsHandover(side: SideId): boolean {
    if (!this.isShared || this.viewer === side) return false;
    if (this.viewer !== null) this.showSecretsOf(null);
    const waits = hasSecrets(this.battle.state, side);
    if (waits) this.store.setState({ handoverTo: side });
    return waits;
  }

  private giveInstead(command: Command): void {
    if (this.battle.command) this.takeBack(() => this.battle.cancel());
    this.battle.give(command, { byPerson: true });
  }

  private takeBack(change: () => void): void {
    change();
    this.playback.rewind(this.battle.journal.entries.length);
  }

  private act(change: () => void, armedLabel?: string): void {
    const { question, waitsForGm } = this.store.getState();
    if (!question && !waitsForGm && !this.battle.state.outcome) return;
    try {
      change();
    } catch (error) {
      if (error instanceof Refused) this.tell(error.message);
      else this.store.setState({ failure: error as Error });
      // A refused answer leaves the question, and the course being plotted, as they were.
      if (this.battle.command || !(error instanceof Refused)) return;
    }
    this.playOn(armedLabel);
  }

  private playOn(armedLabel?: string): void {
    if (!this.stage) this.keep();
    this.store.setState({ question: null, waitsForGm: false, handoverTo: null });
    this.runUntilAsked(++this.run, armedLabel).catch((failure: Error) => this.store.setState({ failure }));
  }

  private async runUntilAsked(run: number, armedLabel?: string): Promise<void> {
    const { battle } = this;
    const { activeId } = this.store.getState().view;
    while (this.stage) {
      this.keep();
      // The computer thinks while the last move plays.
      const [decision] = await Promise.all([
        this.unaskedDecision(this.stage.computer),
        this.playback.catchUp(),
      ]);
      if (run !== this.run) return;
      if (!decision) break;
      carryOut(battle, decision);
    }
    this.isSkipping = false;
    const { decider } = battle;
    if (!decider) return this.store.setState({ waitsForGm: !battle.state.outcome });
    // With no map, the computer's turn waits for one.
    if (!this.stage && !this.isPlayedByPerson(decider)) return;
    if (this.awaitsHandover(decider.side)) return;
    const obvious = armedLabel === undefined && !battle.command ? openingCommand(battle) : null;
    if (obvious) battle.give(obvious, { byPerson: true });
    if (decider.id !== activeId) this.services.sound.play('turn');
    const offers = !battle.command || battle.canCancel ? battle.offers() : [];
    const known = battle.knownTo(decider.side);
    const knowledge = this.opening.seats.gm ? { ...known, state: battle.stateBefore } : known;
    this.store.setState({
      question: { deciderId: decider.id, knowledge, prompt: battle.prompt, offers, armedLabel },
    });
  }

  private async unaskedDecision(computer: Computer): Promise<Decision | null> {
    const { decider } = this.battle;
    if (!decider || this.battle.prompt?.kind === 'roll') return null;
    if (this.isPlayedByPerson(decider)) return habitualDecision(this.battle, useSettings.getState());
    const player = computerPlayerOf(this.store.getState().seats, decider.side);
    return computer.decide(player, this.battle.knownTo(decider.side));
  }

  private async play(cue: Cue): Promise<void> {
    const speed = ANIMATION_SPEEDS[useSettings.getState().animation];
    if (!this.stage || this.isSkipping || speed === Infinity) return;
    this.onCue?.(cue, speed);
    await stageCue(this.stage.map, this.services.sound, this.store.getState().view, cue, speed);
  }

  private async keep(): Promise<void> {
    const write = ++this.writes;
    this.store.setState({ canUndo: this.battle.canUndo, isSaving: true });
    const news = await autosave(this.opening.slot, this.battle, this.save);
    this.store.setState({ ...news, isSaving: write < this.writes });
  }
}
