// The contract that every game keeps: a deterministic function of a set-up, a seed and a log of
// actions. Screens, bots, rooms and replays know a game by this alone.
import type { Actor } from './actors.ts';
import type { Job, JobRunner } from './jobs.ts';
import type { Text } from './messages.ts';
import type { Files, Options, OptionsSchema } from './options.ts';
import type { Random } from './random.ts';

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
  /** The tag of the player's language, or a room's host's, for whatever the house brings in. */
  language?: string;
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
  /** A promise gives nothing if its move is no longer due. */
  next(state: T['state']): T['action'] | Promise<T['action'] | undefined> | undefined;
}

/** Parts of a game's files that are too large for a view, such as pictures. A view names them. */
export interface Assets<T extends GameTypes> {
  /** A room gives a member no others. */
  namedBy(view: T['view']): string[];
  /** A `data:` URL. */
  find(files: Files, name: string): string | undefined;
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
  /** Going back is part of play, as in a puzzle, so a game that was rewound still sets records. */
  freeRewind?: boolean;
  /** The legal actions, where they are few. With it, a game that has no screens gets a plain one. */
  actions?(view: T['view']): T['action'][];
  observe(state: T['state'], viewer: Viewer): T['view'];
  /**
   * Lets bots look ahead. Builds a state that gives this view, for a seat that must decide, and
   * draws what is hidden from `random`. It may keep the view. It must take no secret from `setup`.
   */
  imagine?(view: T['view'], setup: T['setup'], random: Random): T['state'];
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
  /** @internal */
  assets?: Assets<T>;
  /** The modes that can be played in a room, and how. */
  room?: Readonly<Record<string, RoomRules<T, Words>>>;
}

/** How one mode is played in a room. Whatever changes the game does so as a logged house action. */
export interface RoomRules<T extends GameTypes = GameTypes, Words extends Text = Text> {
  leastSeats: number;
  mostSeats: number;
  /** The room has as many seats as the chosen options give the game, whatever `mostSeats` says. */
  seatsFollowSetup?: boolean;
  /** Only the seats of `waitingOn` may act, and everyone is told which they are. */
  takesTurns?: boolean;
  /** What a seat is called, where seats differ. */
  role?(seat: Seat): Words;
  /** Lets the host seat bots. With `standIn` they also take every seat that is or falls empty. */
  bots?: { pauseMs: number; standIn?: boolean };
  /** Options that mean nothing in a room. Forms leave them out. */
  ignores?: string[];
  /** Lower limits for number options, so that no step holds up the server. */
  ceilings?: Readonly<Record<string, number>>;

  /** Seats people during play, as far as the match has seats to spare. Otherwise they watch. */
  lateJoin?: boolean;
  /** Tells the game of a late arrival. If the game refuses, they watch. */
  arrive?(seat: Seat, name: string): T['action'];
  /** Tells the game that a player has gone for good. */
  leave?(seat: Seat): T['action'];
  /** Tells the game that a player who had gone is in their seat again. */
  rejoin?(seat: Seat): T['action'];
  /** With no new seat to spare, `arrive` may name one that a player has left. */
  reusesSeats?: boolean;
  /** Tells a game that shows its players' names that the host has changed one. */
  rename?(seat: Seat, name: string): T['action'];
  /** Takes the game to its results at once, when the host ends it early. */
  finish?: T['action'];
  /**
   * Once started, the room stays open until a date that its host sets, and then plays `finish`.
   * Nobody loses a seat by leaving. For a mode with no clock.
   */
  staysOpen?: boolean;
  /** Tells the game that a player's connection has gone down, or is up again. It may refuse old news. */
  presence?(seat: Seat, isHere: boolean): T['action'];
  /** Turns one of the host's own commands, such as a pause, into an action. Throws `InputError`. */
  command?(raw: unknown): T['action'];
  /** What the house does once the play time reaches `ms`. For a game with no clock. */
  deadline?(state: T['state']): { ms: number; action: T['action'] } | undefined;
  /** Names what players are answering, such as a question. A delayed action counts while it lasts. */
  moment?(state: T['state']): string | number;
  /** Without `moment`, how long an action may be delayed and still count. */
  freshMs?: number;

  /** @internal `observe` gives every viewer the same, so the room need only look once. */
  sameViewForAll?: boolean;
  /** What the room's creator sees, seated or not. */
  hostView?(state: T['state'], viewer: Viewer): T['view'];
  /** Whether players get the replay. By default they do unless the game read a file. */
  sharesReplay?(request: MatchRequest<T>): boolean;
  /** What players send each other outside the log, by kind. Each checks its data or throws `InputError`. */
  signals?: Readonly<Record<string, (raw: unknown) => unknown>>;
  /** The kinds whose latest signals a match keeps, for their senders and latecomers too. */
  keptSignals?: readonly string[];
}
