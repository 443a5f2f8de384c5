// All that the two painters draw, and all that a click can be on. Text is ready to show.
import type { Colour } from '../../../ui/authoring.ts';

/** Each painter has its own drawing of these. All but `bench` and `queue` are about square. */
export type Sprite =
  | 'tedax'
  | 'person'
  | 'appman'
  | 'ghost'
  | 'screen'
  | 'keyboard'
  | 'bomb'
  | 'blast'
  | 'powerOn'
  | 'powerOff'
  | 'bench'
  | 'module'
  | 'fork'
  | 'wall'
  | 'fruit'
  | 'token'
  | 'queue'
  | 'letter'
  | 'sign'
  | 'flagUp'
  | 'flagDown'
  | 'locked'
  | 'unlocked';

/** `waiting` is for a lock or a condition, and `asleep` for a signal. `failed` is the fault. */
export type ThreadState = 'ready' | 'waiting' | 'asleep' | 'ended' | 'failed';

/** An actor or a prop. All stand on one floor, and later ones are in front. */
export interface Piece {
  /** The same from step to step, so that a page can slide it. */
  key: string;
  sprite: Sprite;
  /** Its middle, from 0 at the left to 100 at the right. A piece is about 10 wide. */
  x: number;
  colour: Colour;
  /** Under it: a name, of up to about 10 characters. */
  label?: string;
  /** Written on a `sign` or a `screen`: up to 5 characters. */
  face?: string;
  /** In a bubble above it: a few characters, such as a value that it has read. */
  says?: string;
  /** Where a wire from it ends, like `x`. A terminal leaves it out. */
  wireTo?: number;
  /** An actor's thread. A click on the actor steps it. */
  thread?: number;
  state?: ThreadState;
}

export interface CodeLine {
  /** Without its indent. */
  text: string;
  /** How many blocks it is inside, from 0. */
  depth: number;
  /** The thread's next line, or the one that failed. */
  next?: boolean;
  /** The part of `text` that the next step does, such as the read in `x = x + 1`. */
  span?: { from: number; to: number };
}

export interface ThreadColumn {
  name: string;
  colour: Colour;
  /** The key that steps it, if it has one. */
  key?: string;
  state: ThreadState;
  /** The keyboard's cursor is on it. Keep it in sight. */
  selected: boolean;
  lines: CodeLine[];
  /** What its next step does, or why it has none: "reads x: 0", "waits for m". */
  step: string;
  /** What only it knows or has: "read 0", "n = 1", "holds m". */
  notes: string[];
  /** While the player chooses whom a signal wakes: a click on this thread wakes it. */
  wakeable: boolean;
}

/** A shared variable, or something that threads hold or wait for. */
export interface SharedItem {
  kind: 'shared' | 'mutex' | 'cond' | 'semaphore' | 'barrier';
  name: string;
  /** A number, a holder's name or "free". Empty for a condition variable. */
  value: string;
  /** The holder's. */
  colour?: Colour;
  waiters: { name: string; colour: Colour }[];
  /** The last step changed it. */
  changed: boolean;
}

/** The thread waits for `wants`, which the next link's thread has. The last leads to the first. */
export interface CircleLink {
  name: string;
  colour: Colour;
  wants: string;
}

export interface Banner {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

interface LevelScene {
  title: string;
  /** The POSIX call. A teacher's own program has none. */
  call?: string;
  /** Which of `parts` this is. */
  part: number;
  /** Break it, Fix it, Run it for real. */
  parts: string[];
  /** Up to three sentences: what to do, the hint once it is asked for, or the lesson. */
  text: string;
  /** What has just happened: the fault, or the proof. */
  banner?: Banner;
  /** The command for the main button, which Enter runs. */
  main?: { id: string; label: string };
}

/** Threads that are stepped: by the player, or along a schedule that breaks a fix. */
export interface ScheduleScene extends LevelScene {
  kind: 'schedule';
  stage: Piece[];
  threads: ThreadColumn[];
  shared: SharedItem[];
  /** The `final assert` lines. */
  finals: { text: string; failed: boolean }[];
  /** Empty unless threads wait for each other in a circle. */
  circle: CircleLink[];
  /** The steps so far, as indexes of `threads`. */
  trail: number[];
  /** How many lines from the selected thread's next one the keyboard has scrolled. */
  scroll: number;
  /** False where a click on a thread does nothing. */
  steppable: boolean;
}

export interface EditLine extends CodeLine {
  /** The keyboard's cursor. An offer goes in above this line. Keep it in sight. */
  selected: boolean;
  /** Picked up: a click on another line swaps the two. */
  picked: boolean;
  /** Put in, moved or changed by the player. */
  edited: boolean;
  /** An `if` that can become a `while`. */
  loopable: boolean;
}

/** One for each `thread` of the text. Its last line is empty, and stands for the thread's end. */
export interface EditColumn {
  /** Such as "tedax × 2". */
  name: string;
  colour: Colour;
  lines: EditLine[];
}

export interface Offer {
  text: string;
  key: string;
  /** Picked up: a click on a line puts it in above that line. */
  picked: boolean;
}

/** The program being mended, and its proof. */
export interface FixScene extends LevelScene {
  kind: 'fix';
  /** Such as "shared x = 0", and then the `final assert` lines. */
  declarations: string[];
  columns: EditColumn[];
  offers: Offer[];
  /** False while it is being checked, and once it is proved. */
  editable: boolean;
}

export interface RunTally {
  /** Broken or Fixed. */
  name: string;
  /** How much of the work is done, from 0 to 1. */
  share: number;
  /** Such as "4,000 runs". */
  runs: string;
  faults: number;
  /** The part of `share` that went wrong. */
  faultShare: number;
  /** Such as "3 went wrong: 1 in 1,333". */
  outcome: string;
}

/** The broken program beside the fixed one, run many times. */
export interface RealScene extends LevelScene {
  kind: 'real';
  /** Empty until the player starts it, where random schedules are offered instead. */
  tallies: RunTally[];
}

export interface LevelEntry {
  title: string;
  call: string;
  progress: 'new' | 'broken' | 'fixed';
  /** Such as "fixed at par". Empty for a new level. */
  note: string;
  /** Both parts were done at par. */
  starred: boolean;
  selected: boolean;
}

export interface LevelsScene {
  kind: 'levels';
  /** Such as "3 of 18 levels fixed". */
  title: string;
  levels: LevelEntry[];
}

export type Scene = ScheduleScene | FixScene | RealScene | LevelsScene;

/** Numbers are indexes of the scene's lists. */
export type Target =
  | { kind: 'thread'; thread: number }
  | { kind: 'line'; column: number; line: number }
  | { kind: 'loop'; column: number; line: number }
  | { kind: 'offer'; offer: number }
  | { kind: 'level'; level: number }
  | { kind: 'command'; id: string };
