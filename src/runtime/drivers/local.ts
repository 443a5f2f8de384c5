// Drives a match in which everyone plays at this keyboard. It shows the seat that must act.
import type { GameTypes, Seat } from '../../engine/game.ts';
import type { LiveMatch } from '../live-match.ts';
import { type Driver, type DriverListener, type Standing, standingOf } from './driver.ts';

export class LocalDriver<T extends GameTypes = GameTypes> implements Driver<T> {
  private seat: Seat = 0;
  private cachedView: T['view'] | undefined;
  private listener: DriverListener<T> | undefined;

  constructor(private readonly live: LiveMatch<T>) {}

  start(listener: DriverListener<T>): void {
    this.listener = listener;
    this.live.start({
      changed: (events) => {
        this.seat = this.live.match.seatAtScreen(this.seat);
        this.cachedView = undefined;
        this.listener?.changed(events);
      },
      failed: (error) => this.listener?.failed(error),
    });
  }

  view(): T['view'] {
    this.cachedView ??= this.live.match.observe(this.seat);
    return this.cachedView;
  }

  viewer(): Seat {
    return this.seat;
  }

  elapsed(): number {
    return this.live.elapsed;
  }

  isOver(): boolean {
    return this.live.match.isOver;
  }

  standing(): Standing {
    return standingOf(this.live.match);
  }

  act(action: T['action']): void {
    if (this.isOver()) return;
    const refusal = this.live.act(this.seat, action);
    if (refusal !== undefined) this.listener?.refused(action, refusal);
  }

  dueIn(): number | undefined {
    return this.live.dueIn();
  }

  advance(): void {
    this.live.advance();
  }

  setPaused(paused: boolean): void {
    this.live.setPaused(paused);
  }

  close(): void {
    this.live.setPaused(true);
    this.listener = undefined;
  }
}
