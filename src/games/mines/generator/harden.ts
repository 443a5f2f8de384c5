// Moves mines at random until a layout that needs no guess needs a given kind of deduction.
// When the moves lead nowhere, it goes back to the last layout that was easy.
import type { Deduction } from '../hints/deductions.ts';
import { byDistanceFrom, cornersOf, type Grid } from '../rules/grid.ts';
import { Grader } from './grader.ts';
import type { DraftLayout } from './repair.ts';

/** In cells looked at: a few seconds, and more under a large mask. */
const BUDGET = 100_000_000;
const BUDGET_PER_CELL = 1_000_000;
const IDLE_NUDGES = 20;
const WIDE_FRONTIER = 16;
const TRIES_PER_AREA = 20;

interface Trial {
  grade: Deduction | undefined;
  /** The cells in doubt, if it got stuck. */
  frontier: number[];
  /** Before the wanted deduction, more cells in doubt are better. After it, fewer cells left. */
  progress: number;
}

/** A place to crowd with mines, as hard positions need. Often a corner, where clues are few. */
function areaToCrowd(grid: Grid, { places, random }: DraftLayout): number[] {
  const { offsets } = grid;
  const centre = random.pick([random.pick(cornersOf(grid)), random.pick(places)]);
  const size = random.between(offsets.length, 3 * offsets.length + 8);
  return places.toSorted(byDistanceFrom(grid, centre)).slice(0, size);
}

/** Changes cells of the area, and makes up for each anywhere on the board. */
function moveMines({ layout, places, random }: DraftLayout, area: number[], count: number): void {
  const mined = places.filter((cell) => layout[cell]);
  for (let moved = 0; moved < count; moved++) {
    const cell = random.pick(area);
    const other = random.pick(layout[cell] ? places : mined);
    [layout[cell], layout[other]] = [layout[other], layout[cell]];
  }
}

class Hardener {
  private budget: number;

  constructor(
    private readonly grid: Grid & { mines: number },
    private readonly draft: DraftLayout,
    private readonly wanted: Deduction,
  ) {
    this.budget = Math.min(BUDGET, draft.layout.length * BUDGET_PER_CELL);
  }

  run(): boolean {
    const { grid, draft, wanted } = this;
    const easy = draft.layout.slice();
    let area = draft.places;
    let moves = 1;
    for (let tries = 1; this.budget > 0; tries++) {
      const trial = this.trial();
      if (trial.grade === wanted || this.nudge(trial)) return true;
      if (grid.mines === 0) break;
      // A sparse board takes many moves before anything changes, and a dense one breaks at a few.
      if (trial.grade === 'single' || trial.grade === 'pair') {
        easy.set(draft.layout);
        moves = Math.min(2 * moves, area.length, grid.mines);
      } else {
        draft.layout.set(easy);
        moves = Math.ceil(moves / 2);
      }
      if (tries % TRIES_PER_AREA === 0) area = areaToCrowd(grid, draft);
      moveMines(draft, area, moves);
    }
    return false;
  }

  private trial(): Trial {
    const { grid, draft, wanted } = this;
    const grader = new Grader(grid, draft);
    const grade = grader.grade(wanted);
    this.budget -= grader.steps + draft.layout.length * grid.offsets.length;
    const frontier = grade ? [] : grader.frontier();
    const progress =
      grader.hardest === wanted
        ? 2 * draft.layout.length - grader.cellsLeft
        : Math.min(frontier.length, WIDE_FRONTIER);
    return { grade, frontier, progress };
  }

  /** A layout that needs a guess is often a few moves from a hard one. Says whether it got there. */
  private nudge(from: Trial): boolean {
    const { draft } = this;
    let best = from;
    for (let idle = 0; idle < IDLE_NUDGES && best.frontier.length > 0 && this.budget > 0; idle++) {
      const before = draft.layout.slice();
      moveMines(draft, best.frontier, 1);
      const trial = this.trial();
      if (trial.grade === this.wanted) return true;
      if (trial.progress > best.progress) idle = 0;
      if (trial.progress >= best.progress) best = trial;
      else draft.layout.set(before);
    }
    return false;
  }
}

/** Returns whether it got there within the budget. */
export function harden(
  grid: Grid & { mines: number },
  draft: DraftLayout,
  wanted: Deduction,
): boolean {
  return new Hardener(grid, draft, wanted).run();
}
