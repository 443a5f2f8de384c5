import { InputError } from '../../../engine/errors.ts';
import type { Job } from '../../../engine/jobs.ts';
import { Random } from '../../../engine/random.ts';
import { plural } from '../../../engine/text.ts';
import { allCells, type Grid } from '../rules/grid.ts';
import { type Topology, topologyOf } from '../rules/topology.ts';
import { RepairPass, type Site } from './repair.ts';
import { chooseStart, reachOf } from './start.ts';

interface Order extends Grid {
  mines: number;
  seed: string;
  noGuess: boolean;
  /** The cell to open first. Without one, the generator chooses. */
  start?: number;
}

interface Deal {
  /** Cells, in ascending order. */
  mines: number[];
  /** A safe cell. It is a zero whenever the mines leave room for that. */
  start: number;
}

/** In cells looked at: a few seconds at most. */
const BUDGET = 30_000_000;
/** A layout that has not come right by now is dropped for a new one. */
const PASSES_PER_LAYOUT = 200;

/** The cells that may hold a mine. The start's neighbours are among them only if they must be. */
function placesFor(order: Order, { counts }: Topology, start: number): number[] {
  // Cells that no clue can reach stay empty, so that the mine count proves them in the end.
  const reached = order.noGuess ? reachOf(counts, start) : allCells(order);
  const usable = reached.filter((cell) => cell !== start);
  const beyondOpening = usable.filter((cell) => !counts[start].includes(cell));
  return order.mines <= beyondOpening.length ? beyondOpening : usable;
}

function scatter({ layout, places, random }: Site, mines: number): void {
  layout.fill(0);
  for (const cell of random.shuffled(places).slice(0, mines)) layout[cell] = 1;
}

function repair(site: Site, mines: number): boolean {
  let budget = Math.min(BUDGET, site.layout.length * 20_000);
  for (let passes = 1; budget > 0; passes++) {
    const pass = new RepairPass(site);
    const finished = pass.run(budget);
    if (finished && pass.moves === 0) return true;
    budget -= pass.steps + site.layout.length;
    if (!finished || passes % PASSES_PER_LAYOUT === 0) scatter(site, mines);
  }
  return false;
}

/** Throws `InputError` if it cannot make the board that was asked for. */
export function generate(order: Order): Deal {
  const { width, height, mines, seed, noGuess } = order;
  const board = `a ${width}×${height} board`;
  if (mines >= width * height) {
    throw new InputError(
      `Too many mines: ${board} holds at most ${width * height - 1}, not ${mines}.`,
    );
  }
  const topology = topologyOf(order);
  const start = order.start ?? chooseStart(order, topology);
  const places = placesFor(order, topology, start);
  const layout = new Uint8Array(width * height);
  const site = { topology, layout, start, places, random: new Random(`generate/${seed}`) };
  scatter(site, mines);
  if (noGuess && (mines > places.length || !repair(site, mines))) {
    throw new InputError(
      `Found no no-guess layout of ${plural(mines, 'mine')} on ${board} with this mask. Try fewer mines.`,
    );
  }
  return { mines: allCells(order).filter((cell) => layout[cell]), start };
}

export const generateJob: Job<Order, Deal> = { name: 'mines/generate', run: generate };
