// The contract between the shell and a game's screens: `GameUi`, `Presenter` and `Session`.

import type { GameEvent, GameTypes, MatchRequest, Seat, Viewer } from '../engine/game.ts';
import type { JobRunner, Threads } from '../engine/jobs.ts';
import type { Text } from '../engine/messages.ts';
import type { OptionValue, OptionValues } from '../engine/options.ts';
import type { Section } from '../engine/text.ts';
import type { RoomAccess, Signal, Standing } from '../runtime/drivers/driver.ts';
import type { Collection } from './collection.ts';
import type { Command, Key } from './commands.ts';
import type { Marking, Marksheet } from './gradebook/marking.ts';
import type { Colour } from './palette.ts';
import type { Tune } from './sound/tune.ts';

export type Button = 'left' | 'middle' | 'right';

/** A mouse or a finger, after the painter has turned its position into something of the game's. */
export interface Pointer<Target> {
  phase: 'move' | 'press' | 'release';
  /** The button that changed; on a move, the one that is held. */
  button: Button | undefined;
  /** Absent when it is over nothing. */
  target: Target | undefined;
}

export interface StatusItem {
  label: string;
  value: string;
  colour?: Colour;
}

export interface Notice {
  text: string;
  colour?: Colour;
}

/** The results page. */
export interface Summary {
  headline: string;
  won: boolean;
  /** The time that a record shows, if it is not the whole play time. */
  ms?: number;
  /** The id of one of the card's `awards`, such as a medal. A record shows it in place of "Won". */
  award?: string;
  /** @internal Numbers for the record to keep, which outlasts the replay. */
  figures?: Readonly<Record<string, number>>;
  facts: StatusItem[];
  /** Ids of the game's commands that the page offers as buttons. */
  offers?: string[];
  /** The board shows the ending and the way on, so the page opens only when it is asked for. */
  staysOnBoard?: boolean;
}

/** A command of the room's host. `command` goes to the game's room rules. */
export type HostCommand = Omit<Command, 'run'> & { command: unknown };

/**
 * All that a presenter can reach. The match may be local, remote or a replay that jumps about
 * in time, so whatever is drawn should follow from the current view.
 */
export interface Session<T extends GameTypes> {
  view(): T['view'];
  /** At one keyboard, this follows whoever must act. */
  viewer(): Viewer;
  /** Whose turn it is and who has won, for a view that does not say. */
  standing(): Standing;
  /** The board is only looked at, as in a replay, so controls that would act can be left out. */
  isWatching(): boolean;
  /** Play time in milliseconds, on the clock that stamps moves. It stands still in a pause. */
  elapsed(): number;
  /** Current values. Rules come from the view; read only `display` options here. */
  options(): T['options'];
  /** Changes a `display` option, and remembers it. */
  setOption(key: string, value: OptionValue): void;
  /** What the game has noted about the player, in the settings. The values are unchecked. */
  memory(): Readonly<Record<string, unknown>>;
  /** Adds to the memory, unless the player is only watching. */
  remember(values: OptionValues): void;
  /** Sends an action. A refusal is shown by the shell, and may arrive later. */
  act(action: T['action']): void;
  /**
   * The `data:` URL of an asset that the view names, or null if it cannot be had, as in a replay
   * without its files. Nothing while it is on its way: a redraw follows.
   * @internal
   */
  asset(name: string): string | null | undefined;
  /** Only in a game that is shared with other screens. */
  room?: RoomAccess;
  /** Shows a message for a few seconds, in place of the presenter's own. */
  notify(message: Notice): void;
  play(effect: Tune): void;
  /** The player has been helped, so this game sets no record. */
  usedHint(): void;
  /** Only in solo play: undoes so much play time of a game with a clock. It sets no record. */
  rewind?(ms: number): void;
  /** Only in solo play: 1 is real time and 0 stops the clock. Any other pace counts as a hint. */
  setPace?(pace: number): void;
  /** Only in solo play: stops the clock, for a hidden board or a moment to get ready. It is no hint. */
  holdClock?(isHeld: boolean): void;
  /** Starts another game with a new seed, and the same options but for `changes`. */
  restart(changes?: OptionValues): void;
  /** Hands the player a file once it has been made, and says where it went, after any warning. */
  exportFile(name: string, make: () => Promise<string | Uint8Array>, warning?: string): void;
  /** Needed only after a job: input, ticks and `advance` are followed by a redraw anyway. */
  redraw(): void;
  jobs: JobRunner;
  /** Absent in a page that has no shared memory, as on plain HTTP. They end with the game. */
  threads?: Threads;
}

/**
 * Everything about playing a game that is neither rules nor drawing: cursor, command line, wording.
 * The shell owns Esc, F1 and Ctrl-C, and takes `?` and `q` unless the presenter does.
 */
export interface Presenter<T extends GameTypes = GameTypes, Scene = unknown, Target = unknown> {
  /** All that a painter needs. */
  scene(): Scene;
  /** For the header. About 60 columns in all. */
  status(): StatusItem[];
  /** One line under the board, at most 78 columns, which screen readers announce. */
  message(): Notice | undefined;
  commands(): Command[];
  /** Asked once the game is over. */
  summary(): Summary;

  /**
   * A sentence on the work that another game would replace, while there is some. The shell then
   * asks before it starts one, by whatever key, button or dropped file.
   */
  workAtStake?(): string | undefined;
  /**
   * True while a page of the game's own hides the board. A solo game's clock then stands still,
   * and the replay viewer takes no keys.
   */
  showsOwnPage?(): boolean;
  point?(pointer: Pointer<Target>): void;
  /** Sees each key before the command table does. Returns true to keep it, as text entry must. */
  key?(key: Key): boolean;
  /** Whether a key that makes a character would be typed just now. No command then offers it. */
  wouldType?(key: Key): boolean;
  paste?(text: string): void;
  /** After the view has changed. A jump in a replay brings no events. */
  changed?(events: readonly GameEvent[]): void;
  /** After a `display` option has been set, here or in the pause menu. */
  optionsChanged?(): void;
  /** After a menu over the game has closed, or its hidden page is shown again. */
  resumed?(): void;
  refused?(action: T['action'], reason: string): void;
  signalled?(signal: Signal): void;
  /** True while the host of a room has stopped the game's clock. */
  isPaused?(): boolean;
  /** Offered to the host of a room, seated or not. */
  hostCommands?(): HostCommand[];
  /** Milliseconds between calls of `advance`, or nothing while the picture is at rest. */
  frameMs?(): number | undefined;
  /** Moves the presenter's own animations on. Not called in a solo game's pause, but after the end. */
  advance?(ms: number): void;
}

/** Lets solo games build on earlier ones, through the same memory as `Session.memory`. */
export interface Practice<T extends GameTypes> {
  /** After every change: what to add to the memory, if anything. */
  note(view: T['view'], memory: Readonly<Record<string, unknown>>): OptionValues | undefined;
  /** Options for a game whose seed nobody chose. As options, they are in its link and its save. */
  recall(
    request: MatchRequest<T>,
    memory: Readonly<Record<string, unknown>>,
  ): OptionValues | Promise<OptionValues>;
}

/** The room for a board: in columns and rows in a terminal, and in pixels in a page. */
export interface BoardSpace {
  kind: 'terminal' | 'web';
  width: number;
  height: number;
}

/** Makes new solo games to the shape of the window. */
export interface Fitting<T extends GameTypes> {
  /** The options that ask for it, unless what is `given` rules it out. Programs do not get them. */
  wanted(given: Readonly<Record<string, unknown>>): OptionValues;
  /** Options for a game whose seed nobody chose. As options, they are in its link and its save. */
  fit(options: T['options'], space: BoardSpace): OptionValues;
}

export interface OpenReport {
  sections: Section[];
  files: { label: Text; name: string; make(): string }[];
  /** Gives the report a table of answers and a workbook. */
  marksheet?(): Marksheet;
}

export interface ReportDraft {
  /** Changes whenever the JSON would. */
  stamp: string;
  make(): unknown;
  /** The seat of each of the report's players, in its order. A gradebook needs them. */
  seats?: Seat[];
}

/** What a room's host keeps of a match. The shell saves it as it grows, and lists it in Records. */
export interface Reports<T extends GameTypes> {
  /** Nothing while this view has nothing to report. */
  draft(view: T['view']): ReportDraft | undefined;
  /** Takes what any version has drafted. Throws `InputError`. */
  open(stored: unknown): OpenReport;
  /** Puts the reports of a class in its gradebook. */
  marking?: Marking;
}

/** A game as the shell sees it. */
export interface GameUi<T extends GameTypes = GameTypes, Scene = unknown, Target = unknown> {
  present(session: Session<T>): Presenter<T, Scene, Target>;
  /** How to play. The shell adds the keys. */
  instructions: Section[];
  about: Text[];
  /** More ways to start, on the title page. `command` is the id of one to run at once. */
  shortcuts?: { label: Text; help: Text; options: OptionValues; command?: string }[];
  /** The options of the daily game, where they are not the defaults. */
  daily?: OptionValues;
  /** Fixed-width lines beside the options form, at most 22 columns by 16. */
  preview?(options: T['options']): string[];
  practice?: Practice<T>;
  /** @internal */
  fitting?: Fitting<T>;
  /** @internal */
  reports?: Reports<T>;
  /** @internal Lets players keep the files of one option under a name. */
  collection?: Collection;
  /** By event type. */
  effects: Readonly<Record<string, Tune>>;
  music?(options: T['options']): Tune;
}
