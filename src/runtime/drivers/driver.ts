import type { GameEvent, GameTypes, Viewer } from '../../engine/game.ts';
import type { RoomMember, Signal } from '../../ui/presenter.ts';

export interface DriverListener<T extends GameTypes> {
  changed(events: readonly GameEvent[]): void;
  /** The next change does not follow from what was shown before. */
  jumped?(): void;
  refused(action: T['action'], reason: string): void;
  signalled?(signal: Signal): void;
  failed(error: unknown): void;
}

/** A match as a screen holds it. A driver has no timer: its owner calls `advance` when it is due. */
export interface Driver<T extends GameTypes = GameTypes> {
  start(listener: DriverListener<T>): void;
  view(): T['view'];
  viewer(): Viewer;
  elapsed(): number;
  isOver(): boolean;
  act(action: T['action']): void;
  company?(): readonly RoomMember[];
  signal?(kind: string, data: unknown): void;
  /** Milliseconds until `advance` has work, or nothing if only input can move the game on. */
  dueIn(): number | undefined;
  advance(): void;
  setPaused(paused: boolean): void;
  close(): void;
}
