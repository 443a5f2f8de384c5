import type { Game, GameEvent, GameTypes, Result, Seat, Viewer } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';

/** What a game shows a player, as in `ViewOf<typeof mines>`. */
export type ViewOf<G extends Game<GameTypes, Text>> = ReturnType<G['observe']>;
/** What a player can do in a game, as in `ActionOf<typeof mines>`. */
export type ActionOf<G extends Game<GameTypes, Text>> = ReturnType<G['parseAction']>;

/** What to play. Whatever is left out takes its default. */
export interface MatchOptions<T extends GameTypes = GameTypes> {
  /** The game's flags in camelCase, `mode` among them. */
  options?: Partial<T['options']>;
  /** Any text. The default is always the same one. */
  seed?: string;
  /** The contents of file options, such as Quiz's `bank`. */
  files?: Readonly<Record<string, Uint8Array>>;
  /** How to read those files: flags in camelCase, such as Quiz's `columns` and `encoding`. */
  fileSettings?: Readonly<Record<string, string | number | boolean>>;
  /** Told of each thing that happens. */
  onEvent?(event: GameEvent): void;
}

interface Choice<T extends GameTypes> {
  /** Only a game with a clock can wait. */
  action: T['action'] | 'wait';
  /** Kept in the replay, and shown by its viewer. */
  reason?: string;
}

/** A bot of your own. The view is lent: do not change it, and copy what you want to keep. */
export type Strategy<T extends GameTypes = GameTypes> = (
  view: T['view'],
  seat: Seat,
) => Choice<T> | Promise<Choice<T>>;

export interface PlayOptions<T extends GameTypes = GameTypes> {
  /** Plays every seat: a built-in bot by name, or your own. The default is the best built-in. */
  bot?: string | Strategy<T>;
  /** Ticks, or turns in a game with no clock, after which play stops even if the game goes on. */
  cap?: number;
}

/** One game in progress. Time passes only in `tick` and `play`. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly seats: readonly Seat[];
  /** Ticks a second; 0 for a game with no clock. */
  readonly rate: number;
  readonly ticks: number;
  readonly isOver: boolean;

  /** Seats with a decision to make now. */
  waitingOn(): Seat[];
  /** A copy of all that this viewer may know. */
  observe(viewer: Viewer): T['view'];
  /** Makes a move, or resolves to why the rules refuse it. `InputError` if it is no action. */
  act(seat: Seat, action: T['action']): Promise<string | undefined>;
  /** Moves the clock on by one tick, if there is one. */
  tick(): Promise<void>;
  /** Lets a bot play on from here, as fast as it answers. */
  play(options?: PlayOptions<T>): Promise<Result[]>;
  /** One per seat: final once the game is over, and the standing until then. */
  results(): Result[];
  /** An independent match that carries on from here, secrets included. It reports no events. */
  clone(): Match<T>;
  /** The game so far, as the text of a replay file. */
  replay(): string;
}
