import type { House, MatchRequest } from '../../../engine/game.ts';
import type { JobRunner } from '../../../engine/jobs.ts';
import { generateJob } from '../generator/generate.ts';
import type { Action, MinesTypes } from './types.ts';

/** Deals a no-guess layout. The log keeps the mines, so a better generator alters no replay. */
export function createHouse(
  { seed }: Pick<MatchRequest, 'seed'>,
  jobs: JobRunner,
): House<MinesTypes> {
  return {
    next({ board }): Promise<Action> | undefined {
      if (board.status !== 'dealing') return undefined;
      const { width, height, mines, offsets, wrap, grade } = board;
      const start = board.lastCell ?? undefined;
      const request = { width, height, mines, offsets, wrap, seed, start, noGuess: true, grade };
      return jobs.run(generateJob, request).then((deal) => ({ type: 'deal', ...deal }));
    },
  };
}
