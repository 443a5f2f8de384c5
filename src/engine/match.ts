// One game being played. Moves and ticks reach a game's state only through here, which is what
// makes the log complete.

import { type Actor, inlineScheduler, type Scheduler } from './actors.ts';
import type { Emit, Game, GameEvent, GameTypes, Move, Result, Seat, Viewer } from './game.ts';
import { digest } from './hash.ts';
import { msg, type Text } from './messages.ts';
import { isRecord } from './parse.ts';

/** Positions between checksums. Part of the replay format. */
export const CHECKSUM_SPACING = 256;

/** A bot's words, and the position at which it said them. */
export type Note = [position: number, text: Text];

/** An accepted move, and how many ticks had passed before it. */
export interface LogEntry<Action = unknown> extends Move<Action> {
  tick: number;
}

interface Moment<T extends GameTypes> {
  state: T['state'];
  ticks: number;
  log: readonly LogEntry<T['action']>[];
}

/** A set-up never changes, and games cache by it, so a state that holds one keeps the same. */
export function copyState<State>(state: State, setup: unknown): State {
  if (!isRecord(state) || state.setup !== setup) return structuredClone(state);
  return Object.assign(structuredClone({ ...state, setup: null as unknown }), { setup }) as State;
}

/** Runs any game: holds its state, applies moves and ticks in order, and keeps the log. */
export class Match<T extends GameTypes = GameTypes> {
  state: T['state'];
  ticks = 0;
  log: LogEntry<T['action']>[] = [];
  /** One for each multiple of `CHECKSUM_SPACING` that the position has reached. */
  private checksums: string[] = [];
  /** Ticks a second; 0 for a game with no clock. */
  readonly rate: number;
  readonly seats: Seat[];

  private scheduler: Scheduler = inlineScheduler;
  private onEvent: ((event: GameEvent) => void) | undefined;
  private readonly actors: Actor<T['state']>[];
  private readonly emit: Emit = (type, text) => this.onEvent?.({ type, text });

  constructor(
    readonly game: Game<T>,
    readonly setup: T['setup'],
    readonly seed: string,
  ) {
    this.state = game.start(setup, seed);
    this.rate = game.clock?.rate(setup) ?? 0;
    this.seats = Array.from({ length: game.seats(setup) }, (_, seat) => seat);
    this.actors = game.actors?.(setup) ?? [];
  }

  get isOver(): boolean {
    return this.game.isOver(this.state);
  }

  /** Counts ticks and moves alike. */
  get position(): number {
    return this.ticks + this.log.length;
  }

  /** Play time as the log knows it: that of the last tick or move, whichever is later. */
  get ms(): number {
    const byClock = this.rate && Math.floor((this.ticks * 1000) / this.rate);
    return Math.max(byClock, this.log.at(-1)?.ms ?? 0);
  }

  /** There is one listener at a time. */
  listen(onEvent: ((event: GameEvent) => void) | undefined): void {
    this.onEvent = onEvent;
  }

  /** Has the actors asked in another way, such as on threads. */
  useScheduler(scheduler: Scheduler): void {
    this.scheduler = scheduler;
  }

  /** Ends the scheduler's threads, if it has any. */
  close(): void {
    this.scheduler.close?.();
  }

  /** Goes to a moment of this same game, and shares nothing with it but the set-up. */
  restore({ state, ticks, log }: Moment<T>): void {
    this.state = copyState(state, this.setup);
    this.ticks = ticks;
    this.log = [...log];
  }

  /** A match of its own, which carries on from here. */
  clone(): Match<T> {
    const copy = new Match(this.game, this.setup, this.seed);
    copy.restore(this);
    copy.checksums = this.pastChecksums();
    return copy;
  }

  /** After `restore`, there may be more from further on. */
  pastChecksums(): string[] {
    return this.checksums.slice(0, Math.floor(this.position / CHECKSUM_SPACING));
  }

  /** Applies and logs an action, or returns why it is refused. */
  act(seat: Seat, action: T['action'], ms = this.ms): Text | undefined {
    if (this.isOver) return msg('match.over', 'The game is over.');
    const refusal = this.game.act(this.state, { seat, action, ms }, this.emit);
    if (refusal !== undefined) return refusal;
    this.log.push({ tick: this.ticks, ms, seat, action });
    this.stepped();
    return undefined;
  }

  /** Every actor sees the same moment, and only then are the intents applied. */
  tick(): void {
    if (!this.game.clock || !this.rate || this.isOver) return;
    const views = this.actors.map((actor) => actor.view(this.state));
    this.game.clock.tick(this.state, this.scheduler.ask(this.actors, views), this.emit);
    this.ticks++;
    this.stepped();
  }

  waitingOn(): Seat[] {
    return this.isOver ? [] : this.game.waitingOn(this.state);
  }

  /** Whose view a lone screen shows now, given whose it showed before. */
  seatAtScreen(before: Seat): Seat {
    return this.game.screenSeat ?? this.waitingOn()[0] ?? before;
  }

  observe(viewer: Viewer): T['view'] {
    return this.game.observe(this.state, viewer);
  }

  /** One result per seat: final once the game is over, and the standing until then. */
  results(): Result[] {
    return this.seats.map((seat) => this.game.result(this.state, seat));
  }

  checksum(): string {
    return digest(JSON.stringify(this.game.fingerprint(this.state)));
  }

  private stepped(): void {
    const count = this.position / CHECKSUM_SPACING;
    if (Number.isInteger(count)) this.checksums[count - 1] = this.checksum();
  }
}
