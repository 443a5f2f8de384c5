// Makes boards. For one that needs no guess, it scatters the mines and then repairs the layout
// until the prover can win it from the start.

import { InputError } from '../../../engine/errors.ts';
import type { Job } from '../../../engine/jobs.ts';
import { msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { DEDUCTION_NAMES, type Deduction } from '../hints/deductions.ts';
import { allCells, type Grid, type Topology, topologyOf } from '../rules/grid.ts';
import { harden } from './harden.ts';
import { type DraftLayout, RepairPass } from './repair.ts';
import { chooseStart, reachOf } from './start.ts';

interface GenerateRequest extends Grid {
  mines: number;
  seed: string;
  noGuess: boolean;
  /** Only with `noGuess`: the hardest deduction that the board is to need. */
  grade?: Deduction;
  /** The cell to open first. Without one, the generator chooses. */
  start?: number;
}

export interface GeneratedBoard {
  /** Row-major cells, in ascending order. */
  mines: number[];
  /** The cell to open first. It is a zero whenever the mines leave space for that. */
  start: number;
}

/** In cells looked at: a few seconds at most. */
const BUDGET = 30_000_000;
/** A layout that has not come right by now is dropped for a new one. */
const PASSES_PER_LAYOUT = 200;

/** The cells that may hold a mine. The start's neighbours are among them only if they must be. */
function placesFor(request: GenerateRequest, { counts }: Topology, start: number): number[] {
  // Cells that no clue can reach stay empty, so that the mine count proves them in the end.
  const reached = request.noGuess ? reachOf(counts, start) : allCells(request);
  const usable = reached.filter((cell) => cell !== start);
  const beyondOpening = usable.filter((cell) => !counts[start].includes(cell));
  return request.mines <= beyondOpening.length ? beyondOpening : usable;
}

function scatter({ layout, places, random }: DraftLayout, mines: number): void {
  layout.fill(0);
  for (const cell of random.shuffled(places).slice(0, mines)) layout[cell] = 1;
}

function repair(draft: DraftLayout, { mines, grade }: GenerateRequest): boolean {
  let budget = Math.min(BUDGET, draft.layout.length * 20_000);
  for (let passes = 1; budget > 0; passes++) {
    const pass = new RepairPass(draft, grade !== 'single');
    const finished = pass.run(budget);
    if (finished && pass.moves === 0) return true;
    budget -= pass.steps + draft.layout.length;
    if (!finished || passes % PASSES_PER_LAYOUT === 0) scatter(draft, mines);
  }
  return false;
}

export function tooManyMines(width: number, height: number, mines: number): InputError {
  return new InputError(
    msg(
      'mines.setup.tooManyMines',
      'Too many mines: a {width}×{height} board holds at most {most}, not {mines}.',
      { width, height, most: width * height - 1, mines },
    ),
  );
}

function noLayout({ mines, width, height, grade }: GenerateRequest): InputError {
  return new InputError(
    grade
      ? msg(
          'mines.generate.noGradedLayout',
          'Found no layout of grade "{grade}" with {mines, plural, one {# mine} other {# mines}} ' +
            'on a {width}×{height} board with this mask. Try another grade or number of mines.',
          { mines, width, height, grade: DEDUCTION_NAMES[grade] },
        )
      : msg(
          'mines.generate.noLayout',
          'Found no no-guess layout of {mines, plural, one {# mine} other {# mines}} on a ' +
            '{width}×{height} board with this mask. Try fewer mines.',
          { mines, width, height },
        ),
  );
}

/** Throws `InputError` if it cannot make the board that was asked for. */
export function generate(request: GenerateRequest): GeneratedBoard {
  const { width, height, mines, seed, noGuess, grade } = request;
  if (mines >= width * height) throw tooManyMines(width, height, mines);
  const topology = topologyOf(request);
  const start = request.start ?? chooseStart(request, topology);
  const places = placesFor(request, topology, start);
  const layout = new Uint8Array(width * height);
  const draft = { topology, layout, start, places, random: new Random(`generate/${seed}`) };
  scatter(draft, mines);
  if (noGuess && (mines > places.length || !repair(draft, request))) throw noLayout(request);
  if (grade && !harden(request, draft, grade)) throw noLayout(request);
  return { mines: allCells(request).filter((cell) => layout[cell]), start };
}

export const generateJob: Job<GenerateRequest, GeneratedBoard> = {
  name: 'mines/generate',
  run: generate,
};
