import type { Verdict } from '../checker/check.ts';
import type { StateView } from '../language/describe.ts';
import type { State as Machine, Move } from '../language/machine.ts';
import type { Par } from '../levels/level.ts';
import type { Listing, PlacedBody } from './listing.ts';

/** In `break`, the match ends at the fault. */
export type Mode = 'course' | 'break';

export type LocksOptions = { mode: Mode; level: string };

export interface Setup {
  mode: Mode;
  /** Its id, or null for a program from a file. The rules never look it up. */
  level: string | null;
  program: string;
  offers: string[];
  mostEdits: number;
  par: Par | null;
}

/**
 * `broken` shows the fault, until the player goes on to the `fix`. `fixed` and `stopped` end the
 * match.
 */
export type Phase = 'break' | 'broken' | 'fix' | 'checking' | 'fixed' | 'stopped';

/** All are indexes. An offer goes in above `row`, which may be one past the last. */
export type Edit =
  | { type: 'insert'; body: number; row: number; offer: number }
  | { type: 'swap'; body: number; row: number; other: number }
  | { type: 'loop'; body: number; row: number };

/** The reasons why a safe program is no fix, each with what its `name` then is. */
export const OBJECTIONS = [
  // A thread that may never end.
  'endless',
  // Empty: threads can keep each other busy for ever.
  'spins',
  // A statement that no longer runs.
  'skipped',
  // A statement that has lost a mutex which it ran under.
  'unguarded',
  // A mutex that stays locked.
  'held',
  // A variable that two threads can now use at once.
  'race',
  // A variable or a semaphore that can end at a new value.
  'changed',
] as const;

export interface Objection {
  kind: (typeof OBJECTIONS)[number];
  name: string;
}

/** What the checker found. It is a fix if the verdict is `safe` and there is no objection. */
export interface Finding {
  verdict: Verdict;
  /** A shortest way to the fault, if there is one. */
  schedule: Move[];
  states: number;
  objection: Objection | null;
}

export type PlayerAction =
  | ({ type: 'step' } & Move)
  | Edit
  /** Takes back the last step or, during the fix, the last edit. It costs nothing. */
  | { type: 'undo' }
  /** Takes back all of them. */
  | { type: 'restart' }
  /** Goes on from the fault to the fix. */
  | { type: 'fix' }
  | { type: 'check' }
  /** Ends the match as it stands. */
  | { type: 'stop' };

/** What the checker says of a file's program as it came. */
export type Inspection = Pick<Finding, 'verdict' | 'states'>;

export type HouseAction = ({ type: 'inspected' } & Inspection) | ({ type: 'checked' } & Finding);

export type Action = PlayerAction | HouseAction;

export interface State {
  setup: Setup;
  phase: Phase;
  machine: Machine;
  schedule: Move[];
  brokenIn: number | null;
  edits: Edit[];
  /** With the edits made. */
  listing: Listing;
  inspection: Inspection | null;
  finding: Finding | null;
}

export interface View {
  mode: Mode;
  level: string | null;
  par: Par | null;
  phase: Phase;

  /** The program as it came, with one statement to a line. `machine` has its line numbers. */
  original: string;
  /** The steps of this run. It stays at the fault during the fix. */
  schedule: Move[];
  machine: StateView;
  /** The steps that can be taken. If the phase is `break` and there are none, the run ended well. */
  moves: Move[];
  /** The fewest steps in which it has been broken. */
  brokenIn: number | null;
  /** For a file's program, once the checker has been through it. It may be `safe`. */
  inspection: Inspection | null;

  /** The program with the edits made, as text and then in parts. */
  program: string;
  declarations: string[];
  bodies: PlacedBody[];
  finals: string[];
  offers: string[];
  edits: Edit[];
  mostEdits: number;
  /** About `program`. The next edit clears it. */
  finding: Finding | null;
}

export interface LocksTypes {
  options: LocksOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
