// Plays a timeline at any speed, and can be sent to any position.
import type { GameEvent, GameTypes, Seat } from '../../engine/game.ts';
import { clamp } from '../../engine/geometry.ts';
import { msg } from '../../engine/messages.ts';
import type { Timeline } from '../../engine/timeline.ts';
import { MOST_CATCH_UP_MS } from '../stopwatch.ts';
import { type Driver, type DriverListener, type Standing, standingOf } from './driver.ts';

/** Long thoughts are cut short, and a bot's instant moves are spaced so that they can be followed. */
const LONGEST_GAP_MS = 2000;
const UNTIMED_GAP_MS = 600;
const RECORDING_POLL_MS = 16;

/** A recording that is still being made. */
export interface LiveRecording {
  /** Asks for more beyond this position, and says whether any more can come. */
  want(position: number): boolean;
}

export class PlaybackDriver<T extends GameTypes = GameTypes> implements Driver<T> {
  speed = 1;
  playing = true;
  private seat: Seat = 0;
  private chosenSeat: Seat | undefined;
  private paused = false;
  /** Milliseconds of play that have passed since the last step. */
  private unspentMs = 0;
  private advancedAt = performance.now();
  private cachedView: T['view'] | undefined;
  private listener: DriverListener<T> | undefined;

  constructor(
    readonly timeline: Timeline<T>,
    private readonly live?: LiveRecording,
  ) {}

  get atEnd(): boolean {
    const { position, length } = this.timeline;
    return !this.live?.want(position) && position >= length;
  }

  start(listener: DriverListener<T>): void {
    this.listener = listener;
    this.report([]);
  }

  view(): T['view'] {
    this.cachedView ??= this.timeline.match.observe(this.seat);
    return this.cachedView;
  }

  viewer(): Seat {
    return this.seat;
  }

  elapsed(): number {
    const { match, nextMove } = this.timeline;
    return Math.floor(Math.min(match.ms + this.unspentMs, nextMove?.ms ?? match.ms));
  }

  /** The end of a replay is one more place to be, and brings no results page. */
  isOver(): boolean {
    return false;
  }

  standing(): Standing {
    return standingOf(this.timeline.match);
  }

  act(action: T['action']): void {
    this.listener?.refused(
      action,
      msg('replay.watching', 'You are watching. Take over to play from here.'),
    );
  }

  dueIn(): number | undefined {
    if (!this.playing || this.paused || this.atEnd) return undefined;
    const waited = performance.now() - this.advancedAt;
    const due = ((this.nextStepMs() ?? RECORDING_POLL_MS) - this.unspentMs) / this.speed - waited;
    return Math.min(due, MOST_CATCH_UP_MS);
  }

  advance(): void {
    const now = performance.now();
    const passed = Math.min(now - this.advancedAt, 2 * MOST_CATCH_UP_MS);
    this.advancedAt = now;
    if (!this.playing || this.paused) return;
    const { timeline } = this;
    const from = timeline.position;
    const events: GameEvent[] = [];
    this.unspentMs += passed * this.speed;
    timeline.match.listen((event) => events.push(event));
    for (let cost = this.nextStepMs(); cost !== undefined && cost <= this.unspentMs; ) {
      this.unspentMs -= cost;
      timeline.seek(timeline.position + 1);
      cost = this.nextStepMs();
    }
    timeline.match.listen(undefined);
    if (this.nextStepMs() === undefined) this.unspentMs = 0;
    if (timeline.position !== from) this.report(events);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.advancedAt = performance.now();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.advancedAt = performance.now();
  }

  seek(position: number): void {
    this.timeline.seek(position);
    this.unspentMs = 0;
    this.advancedAt = performance.now();
    this.listener?.jumped?.();
    this.report([]);
  }

  /** Until this is called, the view follows whoever is to move. */
  watchSeat(seat: Seat): void {
    this.chosenSeat = seat;
    this.listener?.jumped?.();
    this.report([]);
  }

  close(): void {
    this.listener = undefined;
  }

  private nextStepMs(): number | undefined {
    const { match, nextMove, position, length, recording } = this.timeline;
    if (position >= length) return undefined;
    if (match.rate) return nextMove ? 0 : 1000 / match.rate;
    const isTimed = (recording.log.at(-1)?.ms ?? 0) > 0;
    return isTimed ? clamp((nextMove?.ms ?? 0) - match.ms, 0, LONGEST_GAP_MS) : UNTIMED_GAP_MS;
  }

  private report(events: readonly GameEvent[]): void {
    this.seat = this.chosenSeat ?? this.timeline.match.seatAtScreen(this.seat);
    this.cachedView = undefined;
    this.listener?.changed(events);
  }
}
