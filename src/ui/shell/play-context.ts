import type { Driver } from '../../runtime/drivers/driver.ts';
import type { Command } from '../commands.ts';
import type { Notice, StatusItem } from '../presenter.ts';
import type { ButtonItem } from './menu.ts';
import type { RunningGame } from './running-game.ts';

/** A scrubbable bar. */
export interface SeekBar {
  /** From 0 to 1. */
  share: number;
  label: string;
  seek(share: number): void;
}

/** Why a game is on the screen, such as solo play or a replay: all that differs between them. */
export interface PlayContext {
  readonly driver: Driver;
  /** The part of the address after `#/` that brings it back. */
  readonly route: string;
  /** The board is only looked at: it gets no text, and only commands marked `forWatchers`. */
  readonly watching?: boolean;
  /** Its clock runs elsewhere, so a menu does not pause it. */
  readonly unstoppable?: boolean;
  /** For the pause menu and the results. */
  facts(): StatusItem[];
  buttons(running: RunningGame): ButtonItem[];
  /** A presenter asked for another game. */
  restart(running: RunningGame): void | Promise<void>;

  /** These come before the presenter's own. */
  commands?(running: RunningGame): Command[];
  /** Shown in place of the presenter's. */
  message?(running: RunningGame): Notice | undefined;
  seekBar?(): SeekBar;
  /** After the presenter has seen a change. */
  changed?(running: RunningGame): void;
  /** Play has stopped, and the process or page may be about to go. */
  interrupted?(): void;
  /** The game cannot go on, for this reason. */
  failed?(error: unknown): void;
  usedHint?(): void;
  rewind?(ms: number): void;
  setPace?(pace: number): void;
  close(): void;
}
