import { clamp } from './direction.ts';
import { InputError } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import { type LogEntry, Match } from './match.ts';

/** All that is needed to play a match again. A `Match` is one. */
export interface Recording<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  seed: string;
  log: readonly LogEntry<T['action']>[];
  ticks: number;
}

interface Snapshot<State> {
  state: State;
  ticks: number;
  moves: number;
}

/** Bounds memory on long games, and so bounds a seek to this share of the whole. */
const MOST_SNAPSHOTS = 128;
const LEAST_SPACING = 64;

/** A recording that can be visited at any position. A position counts ticks and moves alike. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly length: number;
  private readonly spacing: number;
  private readonly snapshots: Snapshot<T['state']>[] = [];

  constructor(
    game: Game<T>,
    readonly recording: Recording<T>,
  ) {
    this.match = new Match(game, recording.setup, recording.seed);
    this.length = recording.ticks + recording.log.length;
    this.spacing = Math.max(LEAST_SPACING, Math.ceil(this.length / MOST_SNAPSHOTS));
  }

  get position(): number {
    return this.match.ticks + this.match.log.length;
  }

  /** The move that the next step makes, or nothing if the next step is a tick. */
  get nextMove(): LogEntry<T['action']> | undefined {
    const entry = this.recording.log[this.match.log.length];
    return entry && entry.tick <= this.match.ticks ? entry : undefined;
  }

  /** Throws `InputError` where the recording breaks the rules. */
  seek(position: number): void {
    const target = clamp(position, 0, this.length);
    const nearest = Math.min(Math.floor(target / this.spacing), this.snapshots.length - 1);
    if (target < this.position || nearest * this.spacing > this.position) this.restore(nearest);
    while (this.position < target) this.step();
  }

  private step(): void {
    const { match, nextMove } = this;
    if (this.position === this.snapshots.length * this.spacing) {
      const state = structuredClone(match.state);
      this.snapshots.push({ state, ticks: match.ticks, moves: match.log.length });
    }
    if (nextMove) {
      const refusal = match.act(nextMove.seat, nextMove.action, nextMove.ms);
      if (refusal) throw new InputError(`Action ${match.log.length + 1} is refused: ${refusal}`);
    } else if (match.isOver || !match.rate) {
      throw new InputError(`The clock runs on after tick ${match.ticks}, where the game stops.`);
    } else {
      match.tick();
    }
  }

  private restore(index: number): void {
    const { state, ticks, moves } = this.snapshots[index];
    this.match.state = structuredClone(state);
    this.match.ticks = ticks;
    this.match.log = this.recording.log.slice(0, moves);
  }
}
