/** How one run can end. `unfinished` is no fault: it was still going when its work ran out. */
export const OUTCOMES = ['passed', 'assertion', 'deadlock', 'misuse', 'unfinished'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** How many runs ended in each way. */
export type Counts = Record<Outcome, number>;

/** In operators, for one run. It allows a loop of a few hundred thousand turns. */
export const MOST_WORK = 5_000_000;

export function countsFrom(count: (outcome: Outcome) => number): Counts {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as Counts;
}
