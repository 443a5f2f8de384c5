import type { Job } from '../../../engine/jobs.ts';
import { ClueReader } from '../hints/clue-reader.ts';
import { isCovered } from '../rules/board.ts';
import { allCells } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { type Analysis, analyzePosition } from './analyze.ts';

export interface OddsOverlay extends Analysis {
  /** The covered cells that no clue counts. They all carry the same risk. */
  far: Set<number>;
}

function overlayFor(position: Position): OddsOverlay {
  const { exact, probabilities, best } = analyzePosition(position);
  const reader = new ClueReader(position);
  const far = allCells(position).filter(
    (cell) => isCovered(position, cell) && reader.cluesOn(cell).length === 0,
  );
  return { exact, probabilities, best, far: new Set(far) };
}

export const oddsJob: Job<Position, OddsOverlay> = { name: 'mines/odds', run: overlayFor };
