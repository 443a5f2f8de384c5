// The contract that every game keeps: a deterministic function of a set-up, a seed and a log of
// actions. Screens, bots, rooms and replays know a game by this alone.
import type { Actor } from './actors.ts';
import type { Job, JobRunner } from './jobs.ts';
import type { Text } from './messages.ts';
import type { Files, Options, OptionsSchema } from './options.ts';
import type { Random } from './random.ts';
import type { RoomRules } from './room.ts';

/** Players sit at 0, 1, 2, … */
export type Seat = number;
export type Viewer = Seat | 'spectator';

/** The seat that no client can take. Its actions bring in what comes from outside the rules. */
export const HOUSE: Seat = -1;

/** The types of one game, named once so that everything generic takes a single parameter. */
export interface GameTypes {
  /** What a player chooses. */
  options: Options;
  /** The options fully resolved, tuning numbers included. JSON; a replay stores it. */
  setup: unknown;
  /** Plain data and typed arrays, updated in place. */
  state: unknown;
  /** JSON. */
  action: unknown;
  /** JSON, with no secret in it. Read-only: it may share parts with the state. */
  view: unknown;
}

/** Something that happened: `type` picks a sound, and `text` is its line in the log. */
export interface GameEvent {
  type: string;
  text: string;
}

export type Emit = (type: string, text: string) => void;

export interface Move<Action> {
  seat: Seat;
  action: Action;
  /** Play time so far, pauses left out. The driver stamps it and the log keeps it. */
  ms: number;
}

export interface Result {
  won: boolean;
  score: number;
}

/** What a player asked for. `files` holds what the file options read, by option key. */
export interface MatchRequest<T extends GameTypes = GameTypes> {
  options: T['options'];
  seed: string;
  files: Files;
  /** Only in a room: who sits down, by seat, bots included. */
  names?: readonly string[];
}

interface Clock<T extends GameTypes> {
  /** Ticks a second. */
  rate(setup: T['setup']): number;
  /** `intents[i]` comes from actor `i`, and is absent if that actor was shown no view. */
  tick(state: T['state'], intents: readonly unknown[], emit: Emit): void;
}

/**
 * Asked after every change while a game is played, and never during a replay. It sees secrets.
 * It must decide from the state alone, since a resumed game gets a new one.
 */
export interface House<T extends GameTypes> {
  next(state: T['state']): T['action'] | Promise<T['action']> | undefined;
}

export interface Decision<Action, Words extends Text = Text> {
  /** Only a game with a clock can wait. */
  action: Action | 'wait';
  /** Why, in a sentence that a player can read. */
  reason: Words;
}

export interface Player<T extends GameTypes, Words extends Text = Text> {
  decide(view: T['view']): Decision<T['action'], Words>;
}

export interface Bot<T extends GameTypes = GameTypes, Words extends Text = Text> {
  name: string;
  description: string;
  /** A player for one game. It may remember earlier views, but must cope with joining midway. */
  create(random: Random): Player<T, Words>;
}

/**
 * A deterministic function of a set-up, a seed and a log of actions. `Words` is the type of its
 * text for people: `string`, or `Text` to allow messages too.
 */
export interface Game<T extends GameTypes = GameTypes, Words extends Text = Text> {
  id: string;
  /** Raised only when the same log would give another result. */
  rulesVersion: number;
  options: OptionsSchema<Words>;

  /** Cheap, since forms call it to validate. Throws `InputError` if the options do not fit. */
  setup(request: MatchRequest<T>): T['setup'];
  /** Checks a set-up from a file. Whatever passes must be safe to start and of bounded size. */
  parseSetup(raw: unknown): T['setup'];
  /** The only door for untrusted actions. Throws `InputError`. */
  parseAction(raw: unknown): T['action'];

  /** How many players act. */
  seats(setup: T['setup']): number;
  start(setup: T['setup'], seed: string): T['state'];
  /** Applies a move, or changes nothing and returns why not, in words for the player. */
  act(state: T['state'], move: Move<T['action']>, emit: Emit): Words | undefined;
  clock?: Clock<T>;
  /** Built from the set-up alone, so that another thread can build the same ones. */
  actors?(setup: T['setup']): Actor<T['state']>[];
  house?(request: MatchRequest<T>, jobs: JobRunner): House<T>;

  /** Seats with a decision to make now. This is when a bot is asked. */
  waitingOn(state: T['state']): Seat[];
  /** The seat that a lone screen stays in. By default it follows whoever must act. */
  screenSeat?: Seat;
  /** The legal actions, where they are few. With it, a game that has no screens gets a plain one. */
  actions?(view: T['view']): T['action'][];
  observe(state: T['state'], viewer: Viewer): T['view'];
  isOver(state: T['state']): boolean;
  /** Holds at any moment, because a headless game may be cut off at a cap. */
  result(state: T['state'], seat: Seat): Result;
  /**
   * The few facts that a replay's checksums cover, as JSON. It is part of the stored format,
   * which leaves the shape of the state free to change.
   */
  fingerprint(state: T['state']): unknown;

  /** Best first. */
  bots: Bot<T, Words>[];
  /** The mode that bots play unless told otherwise, if the first mode is no contest. */
  arenaMode?: string;
  jobs?: Job[];
  /** The modes that can be played in a room, and how. */
  room?: Readonly<Record<string, RoomRules<T, Words>>>;
}
