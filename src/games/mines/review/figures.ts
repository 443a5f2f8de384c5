import type { FinishedView } from '../rules/types.ts';
import type { ThreeBv } from './three-bv.ts';

/** What a record keeps for the statistics, so that they outlast its replay. It is a stored format. */
export type Figures = {
  /** The 3BV that was solved. */
  threeBv: number;
  clicks: number;
  /** Those that planted or lifted flags. */
  flagClicks: number;
};

export function figuresOf({ moves, history }: FinishedView, { solved }: ThreeBv): Figures {
  return { threeBv: solved, clicks: moves, flagClicks: moves - history.clicks.length };
}
