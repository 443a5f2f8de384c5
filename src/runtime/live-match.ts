// Runs a match against the real clock, and makes the house's moves. Solo games and rooms use it.
import type { GameEvent, GameTypes, MatchRequest, Seat } from '../engine/game.ts';
import { HouseRunner } from '../engine/house.ts';
import type { JobRunner } from '../engine/jobs.ts';
import type { Match } from '../engine/match.ts';
import type { Text } from '../engine/messages.ts';
import { Timeline } from '../engine/timeline.ts';
import { MOST_CATCH_UP_MS, Stopwatch } from './stopwatch.ts';

interface LiveListener {
  changed(events: readonly GameEvent[]): void;
  failed(error: unknown): void;
}

export class LiveMatch<T extends GameTypes = GameTypes> {
  private readonly stopwatch: Stopwatch;
  private readonly house: HouseRunner<T>;
  private events: GameEvent[] = [];
  private listener: LiveListener | undefined;
  private past: Timeline<T> | undefined;

  constructor(
    readonly match: Match<T>,
    request: MatchRequest<T>,
    jobs: JobRunner,
  ) {
    this.stopwatch = new Stopwatch(match.ms);
    this.house = new HouseRunner(match, request, jobs);
    match.listen((event) => this.events.push(event));
  }

  get elapsed(): number {
    return Math.max(Math.floor(this.stopwatch.ms), this.match.ms);
  }

  get isRunning(): boolean {
    return this.stopwatch.running;
  }

  /** Without a clock, the log does not know of the time that passed after its last move. */
  carryOnFrom(elapsed: number): void {
    if (!this.match.rate) this.stopwatch.set(elapsed);
  }

  start(listener: LiveListener): void {
    this.listener = listener;
    this.setPaused(false);
    this.deal();
    this.report();
  }

  setPaused(paused: boolean): void {
    this.stopwatch.setRunning(!paused && !this.match.isOver);
  }

  setPace(pace: number): void {
    this.stopwatch.setPace(pace);
  }

  /** Undoes the last `ms` of a game with a clock, moves and all. Returns whether there were any. */
  rewind(ms: number): boolean {
    const { match } = this;
    const tick = Math.max(0, match.ticks - Math.round((ms * match.rate) / 1000));
    if (tick >= match.ticks || match.isOver) return false;
    this.past ??= new Timeline(match.game, match);
    this.past.seek(tick + match.log.findLastIndex((move) => move.tick < tick) + 1);
    this.past.forgetAhead();
    match.restore(this.past.match);
    this.stopwatch.set(match.ms);
    this.report();
    return true;
  }

  act(seat: Seat, action: T['action']): Text | undefined {
    const refusal = this.match.act(seat, action, this.elapsed);
    if (refusal !== undefined) return refusal;
    this.deal();
    this.report();
    return undefined;
  }

  dueIn(): number | undefined {
    const { rate, ticks } = this.match;
    return rate ? this.stopwatch.timeUntil(((ticks + 1) * 1000) / rate) : undefined;
  }

  /** Runs the ticks that are due. `beforeTick` lets bots move between them. */
  advance(beforeTick?: () => void): void {
    const late = -(this.dueIn() ?? 1);
    if (late < 0) return;
    if (late > MOST_CATCH_UP_MS) this.stopwatch.set(this.stopwatch.ms - late + MOST_CATCH_UP_MS);
    const { match } = this;
    const due = Math.floor((this.stopwatch.ms * match.rate) / 1000);
    while (match.ticks < due && !match.isOver) {
      beforeTick?.();
      match.tick();
      this.deal();
    }
    this.report();
  }

  private deal(): void {
    this.house
      .deal()
      ?.then(() => this.report())
      .catch((error) => this.listener?.failed(error));
  }

  private report(): void {
    if (this.match.isOver) this.stopwatch.setRunning(false);
    const { events } = this;
    this.events = [];
    this.listener?.changed(events);
  }
}
