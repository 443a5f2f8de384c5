// Steps many environments in one request, and answers in arrays. Only the cells that changed are
// sent: a step of App-Man changes about twenty of its seven thousand.
import { InputError } from '../../engine/errors.ts';
import type { Cells, Encoding, Training } from '../../engine/training.ts';
import { parseSeed } from '../../runtime/seed.ts';
import type { Episode } from './episode.ts';
import type { Episodes } from './episodes.ts';
import type { BatchMove } from './requests.ts';

/** One environment's part of an array that all of them share. */
class TrackedCells implements Cells {
  private readonly cells: Uint8Array;
  private readonly offset: number;

  constructor(
    env: number,
    size: number,
    private readonly changes: number[],
  ) {
    this.cells = new Uint8Array(size);
    this.offset = env * size;
  }

  set(index: number, value: number): void {
    if (this.cells[index] === value) return;
    this.cells[index] = value;
    this.changes.push(this.offset + index, value);
  }
}

interface Arrays {
  encoding: Encoding;
  observation: Cells;
  mask: Cells;
}

/** The changes are pairs of an index and a value. The other lists go by environment. */
interface BatchAnswer {
  observationChanges: number[];
  maskChanges: number[];
  rewards: number[];
  terminated: boolean[];
  truncated: boolean[];
  scores: number[];
  won: boolean[];
  counters: Record<string, number[]>;
}

export class BatchOfEpisodes {
  private readonly arrays: Arrays[] = [];
  private readonly observationChanges: number[] = [];
  private readonly maskChanges: number[] = [];
  /** Has the sizes and the actions, and draws nothing. */
  readonly encoding: Encoding;

  constructor(
    private readonly episodes: Episodes,
    private readonly training: Training,
    private readonly firstView: unknown,
  ) {
    this.encoding = training.encoding(firstView);
  }

  /** If any move is bad, none is made. */
  async play(moves: readonly BatchMove[]): Promise<BatchAnswer> {
    const { episodes, encoding } = this;
    episodes.checkRoomFor(moves.length);
    for (let env = 0; env < moves.length; env++) this.check(moves[env], env);
    for (let env = 0; env < moves.length; env++) {
      const move = moves[env];
      if (move === null) continue;
      if (typeof move === 'number') {
        const dealing = episodes.at(env).step(encoding.actions[move]);
        if (dealing) await dealing;
      } else if ('seed' in move) episodes.put(env, await episodes.start(move.seed));
      else episodes.put(env, episodes.saved(move.saved).clone());
    }
    return this.answer(moves);
  }

  private check(move: BatchMove, env: number): void {
    const { episodes, encoding } = this;
    if (move === null) episodes.at(env);
    else if (typeof move === 'number') {
      episodes.running(env);
      if (encoding.actions[move] !== undefined) return;
      const last = encoding.actions.length - 1;
      throw new InputError(`An action is a whole number from 0 to ${last}, not ${move}.`);
    } else if ('seed' in move) parseSeed(move.seed);
    else episodes.saved(move.saved);
  }

  private answer(moves: readonly BatchMove[]): BatchAnswer {
    const played = moves.map((_, env) => this.episodes.at(env));
    const results = played.map(({ match }) => match.game.result(match.state, 0));
    const counters: BatchAnswer['counters'] = {};
    played.forEach((episode, env) => {
      const own = this.draw(episode, env);
      for (const name in own) {
        counters[name] ??= [];
        counters[name].push(own[name]);
      }
    });
    return {
      observationChanges: this.observationChanges.splice(0),
      maskChanges: this.maskChanges.splice(0),
      rewards: played.map(({ reward }, env) => (moves[env] === null ? 0 : reward)),
      terminated: played.map(({ match }) => match.isOver),
      truncated: played.map(({ isTruncated }) => isTruncated),
      scores: results.map(({ score }) => score),
      won: results.map(({ won }) => won),
      counters,
    };
  }

  /** Returns the game's counters. */
  private draw({ match }: Episode, env: number): Record<string, number> | undefined {
    this.arrays[env] ??= this.newArrays(env);
    const { encoding, observation, mask } = this.arrays[env];
    const view = match.observe(0);
    encoding.draw(view, observation, mask);
    return encoding.counters?.(view);
  }

  private newArrays(env: number): Arrays {
    const { planes, width, height, actions } = this.encoding;
    return {
      encoding: this.training.encoding(this.firstView),
      observation: new TrackedCells(env, planes.length * width * height, this.observationChanges),
      mask: new TrackedCells(env, actions.length, this.maskChanges),
    };
  }
}
