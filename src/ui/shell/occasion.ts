import type { Driver } from '../../runtime/drivers/driver.ts';
import type { Command } from '../commands.ts';
import type { Notice, StatusItem } from '../presenter.ts';
import type { ButtonItem } from './menu.ts';
import type { RunningGame } from './session.ts';

/** A scrubbable bar. */
export interface Transport {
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
  buttons(session: RunningGame): ButtonItem[];
  /** A presenter asked for another game. */
  restart(session: RunningGame): void | Promise<void>;

  /** These come before the presenter's own. */
  commands?(session: RunningGame): Command[];
  /** Shown in place of the presenter's. */
  message?(session: RunningGame): Notice | undefined;
  transport?(): Transport;
  /** After the presenter has seen a change. */
  changed?(session: RunningGame): void;
  /** Play has stopped, and the process or page may be about to go. */
  interrupted?(): void;
  /** The game cannot go on, for this reason. */
  failed?(error: unknown): void;
  usedHint?(): void;
  rewind?(ms: number): void;
  setPace?(pace: number): void;
  close(): void;
}
