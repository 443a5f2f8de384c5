// Seeking. Any moment of a recorded game is reached from the nearest snapshot before it.

import { InputError } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import { clamp } from './geometry.ts';
import { copyState, type LogEntry, Match } from './match.ts';
import { msg } from './messages.ts';

/** All that is needed to play a match again. A `Match` is one, even while it goes on. */
interface Recording<T extends GameTypes = GameTypes> {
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

/** Past this, every other one is dropped. It bounds memory, and a seek to 1/64 of the whole. */
const MOST_SNAPSHOTS = 128;

/** A recording that can be visited at any position. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  private spacing = 64;
  private snapshots: Snapshot<T['state']>[] = [];

  constructor(
    game: Game<T>,
    readonly recording: Recording<T>,
  ) {
    this.match = new Match(game, recording.setup, recording.seed);
  }

  get length(): number {
    return this.recording.ticks + this.recording.log.length;
  }

  get position(): number {
    return this.match.position;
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

  /** For a recording that is about to be rewritten from the present position on. */
  forgetAhead(): void {
    this.snapshots = this.snapshots.slice(0, Math.floor(this.position / this.spacing) + 1);
  }

  private takeSnapshot(): void {
    const { state, setup, ticks, log } = this.match;
    this.snapshots.push({ state: copyState(state, setup), ticks, moves: log.length });
    if (this.snapshots.length <= MOST_SNAPSHOTS) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }

  private step(): void {
    const { match, nextMove } = this;
    if (this.position === this.snapshots.length * this.spacing) this.takeSnapshot();
    if (nextMove) {
      const refusal = match.act(nextMove.seat, nextMove.action, nextMove.ms);
      if (refusal) {
        const values = { number: match.log.length + 1, refusal };
        throw new InputError(
          msg('replay.refused', 'Action {number} is refused: {refusal}', values),
        );
      }
    } else if (match.isOver || !match.rate) {
      throw new InputError(
        msg('replay.runsOn', 'The clock runs on after tick {tick}, where the game stops.', {
          tick: match.ticks,
        }),
      );
    } else {
      match.tick();
    }
  }

  private restore(index: number): void {
    const { state, ticks, moves } = this.snapshots[index];
    this.match.restore({ state, ticks, log: this.recording.log.slice(0, moves) });
  }
}
