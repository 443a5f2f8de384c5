// A `PlayContext` says whether a game is solo, a replay or in a room, and holds all that differs
// between those. A presenter cannot tell them apart.
import type { Options } from '../../engine/options.ts';
import type { Driver } from '../../runtime/drivers/driver.ts';
import type { Command } from '../commands.ts';
import type { Notice, Presenter, StatusItem } from '../presenter.ts';
import type { ButtonItem } from '../widgets/menu.ts';

/** The bar that shows a replay's position, and can be dragged. */
export interface SeekBar {
  /** From 0 to 1. */
  share: number;
  label: string;
  seek(share: number): void;
}

/** The game on the screen, as its context sees it. */
export interface GameInPlay {
  readonly presenter: Presenter;
  readonly options: Options;
  notify(message: Notice): void;
  /** Calls `start`, after a question if the presenter has work at stake. */
  startAnew(start: () => void | Promise<void>): void | Promise<void>;
}

export interface PlayContext {
  readonly driver: Driver;
  /** The part of the address after `#/` that brings it back. */
  readonly route: string;
  /** The board is only looked at: it gets no text, and only commands marked `forWatchers`. */
  readonly watching?: boolean;
  /** Its clock runs elsewhere, so a menu does not pause it. */
  readonly unstoppable?: boolean;
  /** Its clock stops for a menu, so the board must not be read behind one. */
  readonly hidesBoard?: boolean;
  /** For the pause menu and the results. */
  facts(): StatusItem[];
  buttons(running: GameInPlay): ButtonItem[];
  /** A presenter asked for another game. */
  restart(running: GameInPlay): void | Promise<void>;

  /** These come before the presenter's own. */
  commands?(running: GameInPlay): Command[];
  /** Shown in place of the presenter's. */
  message?(running: GameInPlay): Notice | undefined;
  /** Why a game that is being played will set no record. */
  noRecord?(): StatusItem | undefined;
  seekBar?(): SeekBar;
  /** As `Session.asset`. */
  asset?(name: string): string | null | undefined;
  /** After the presenter has seen a change. */
  changed?(running: GameInPlay): void;
  /** Play has stopped, and the process or page may be about to go. */
  interrupted?(): void;
  /** Play starts, or goes on after a pause. */
  resumed?(): void;
  /** The game cannot go on, for this reason. */
  failed?(error: unknown): void;
  usedHint?(): void;
  rewind?(ms: number): void;
  setPace?(pace: number): void;
  holdClock?(isHeld: boolean): void;
  close?(): void;
}
