// Plays a finished game again, and judges each click by what could be known when it was made:
// proved, a forced guess or a needless one.
import type { Job } from '../../../engine/jobs.ts';
import { ClueReader } from '../hints/clue-reader.ts';
import { refutation } from '../hints/refute.ts';
import { oddsOf, safeCellsOf } from '../odds/analyze.ts';
import { boardBeforePlay, explode, flood } from '../rules/board.ts';
import { byDistanceFrom } from '../rules/grid.ts';
import type { Click, FinishedView, State, View } from '../rules/types.ts';

export interface JudgedClick extends Click {
  /** `free` is a first click that the rules kept safe. `unsure` is a position too big to count. */
  verdict: 'free' | 'proved' | 'forced' | 'needless' | 'unsure';
  /** Of the riskiest cell that it opened. */
  risk: number;
  /** After a needless guess: the nearest cell that was safe. */
  missed?: number;
  hitMine: boolean;
}

export interface Review {
  clicks: JudgedClick[];
  /** By cell: how many clicks had been made once it was open or exploded; Infinity for never. */
  settledAfter: number[];
}

type Judgement = Pick<JudgedClick, 'verdict' | 'risk' | 'missed'>;

const FREE: Judgement = { verdict: 'free', risk: 0 };
const PROVED: Judgement = { verdict: 'proved', risk: 0 };

/** A proof holds for the rest of the game, so `proved` lets one count serve many clicks. */
function judge(board: View, { cell, opens }: Click, proved: Set<number>): Judgement {
  const reader = new ClueReader(board);
  if (opens.every((each) => proved.has(each) || refutation(reader, each))) return PROVED;
  const odds = oddsOf(board);
  const safe = safeCellsOf(board, odds);
  for (const each of safe) proved.add(each);
  const risk = Math.max(...opens.map((each) => odds.probabilities[each]));
  if (risk === 0) return PROVED;
  if (!odds.exact) return { verdict: 'unsure', risk };
  if (safe.length === 0) return { verdict: 'forced', risk };
  return { verdict: 'needless', risk, missed: safe.sort(byDistanceFrom(board, cell))[0] };
}

/** Returns the cells that it changed. */
function open(state: State, cells: number[]): number[] {
  return cells.flatMap((cell) => {
    if (!state.layout[cell]) return flood(state, cell);
    explode(state.board, cell);
    return [cell];
  });
}

export function reviewOf(view: FinishedView): Review {
  const { history } = view;
  const state = boardBeforePlay(view);
  const settledAfter = state.board.clues.map((clue) =>
    clue === null ? Number.POSITIVE_INFINITY : 0,
  );
  const proved = new Set<number>();
  const clicks = history.clicks.map((click, index): JudgedClick => {
    const isFree = index === 0 && view.firstClick !== 'none' && history.start === null;
    const judgement = isFree ? FREE : judge(state.board, click, proved);
    for (const cell of open(state, click.opens)) settledAfter[cell] = index + 1;
    return { ...click, ...judgement, hitMine: click.opens.some((cell) => state.layout[cell]) };
  });
  return { clicks, settledAfter };
}

export const reviewJob: Job<FinishedView, Review> = { name: 'mines/review', run: reviewOf };
