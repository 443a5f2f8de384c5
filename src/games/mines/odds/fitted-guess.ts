// Chooses among the look-ahead's best guesses by looking one move further.
// Each number that a guess could show is worth e to the power of a weighted sum of its features.
import { Aftermath, WORST_RISK } from './aftermath.ts';
import type { BoardCount } from './board-count.ts';
import { type Guess, LookAhead, type Reveal } from './look-ahead.ts';

/** Guesses that are looked at again, and the share of the best score that they need. */
const MOST_SHORTLISTED = 8;
const NEAR_BEST = 0.955;
/** In diagram edges, for all of them together. */
const BUDGET = 100_000;
/** A number that is less likely than this is left out. */
const RARE = 0.004;
/** A covered area of this many cells is as good as endless. */
const LARGE_AREA = 60;

/** Fitted to expert games by bench/mines/tune.js, which must be run again if a feature changes. */
const WEIGHTS = {
  fiftyFifties: 0.858,
  area: 0.00754,
  unknownAround: -0.00295,
  outsideAround: 0.00369,
  surprise: 0.0117,
  frontier: -0.0371,
  fewFreed: -0.0297,
  riskAfterFreed: -0.521,
  stuck: -0.016,
  leastRisk: 0.428,
  secondRisk: -0.356,
  twoGuessRisk: -1.14,
};

type Features = typeof WEIGHTS;
const NAMES = Object.keys(WEIGHTS) as (keyof Features)[];

interface Prospect {
  /** The mines among the cell's unknown neighbours. */
  mines: number;
  chance: number;
  features: Features;
}

/** How many unknown cells are joined to this one. */
function areaAround({ known }: BoardCount, start: number): number {
  const area = new Set([start]);
  for (const cell of area) {
    if (area.size >= LARGE_AREA) return LARGE_AREA;
    for (const other of known.unknownAround(cell)) area.add(other);
  }
  return area.size;
}

/** The numbers that the guess could show, each with its features. */
export function prospectsOf(lookAhead: LookAhead, { cell, bonus, reveals }: Guess): Prospect[] {
  const around = lookAhead.count.known.unknownAround(cell);
  const area = areaAround(lookAhead.count, cell);
  const featuresOf = (reveal: Reveal): Features => {
    const after = new Aftermath(lookAhead, cell, reveal);
    const isStuck = after.freed.length === 0;
    return {
      fiftyFifties: Math.log(bonus),
      area: Math.log(area),
      unknownAround: around.length,
      outsideAround: around.filter((other) => !lookAhead.regionAt[other]).length,
      surprise: -Math.log(reveal.outcome.chance),
      frontier: Math.log(after.frontier + 3),
      fewFreed: isStuck ? 0 : 1 / after.freed.length,
      riskAfterFreed: isStuck ? 0 : after.riskAfterFreed(),
      stuck: Number(isStuck),
      leastRisk: isStuck ? after.leastRisk : 0,
      secondRisk: isStuck ? Math.min(WORST_RISK, reveal.second) : 0,
      twoGuessRisk: isStuck ? after.twoGuessRisk() : 0,
    };
  };
  return reveals
    .filter(({ outcome }) => outcome.chance >= RARE)
    .map((each) => ({
      mines: each.mines,
      chance: each.outcome.chance,
      features: featuresOf(each),
    }));
}

function meanValue(prospects: Prospect[]): number {
  let value = 0;
  let seen = 0;
  for (const { chance, features } of prospects) {
    let sum = 0;
    for (const name of NAMES) sum += WEIGHTS[name] * features[name];
    value += chance * Math.exp(sum);
    seen += chance;
  }
  return value / seen;
}

export function shortlistOf(lookAhead: LookAhead): Guess[] {
  return lookAhead.shortlist(MOST_SHORTLISTED, NEAR_BEST);
}

/** Gives nothing if every likely cell is dead, or the look-ahead's budget runs out at once. */
export function fittedGuess(count: BoardCount): number | undefined {
  const lookAhead = new LookAhead(count);
  const shortlist = shortlistOf(lookAhead);
  let best = { cell: shortlist.at(0)?.cell, score: 0 };
  if (shortlist.length < 2) return best.cell;
  lookAhead.budget.steps = BUDGET;
  for (const guess of shortlist) {
    const score = (1 - count.risks[guess.cell]) * meanValue(prospectsOf(lookAhead, guess));
    if (lookAhead.budget.steps < 0) break;
    if (score > best.score) best = { cell: guess.cell, score };
  }
  return best.cell;
}
