// Finds the simplest deduction: from one clue, two clues, many clues, or the mine total.
// It takes a flag for a mine only once it has proved it.

import type { Job } from '../../../engine/jobs.ts';
import type { Text } from '../../../engine/messages.ts';
import { analyzePosition, safeCellsOf } from '../odds/analyze.ts';
import type { Constraint } from '../odds/known-cells.ts';
import { bestMoveText } from '../odds/wording.ts';
import { allCells, byDistanceFrom } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { ClueReader } from './clue-reader.ts';
import type { Deduction } from './deductions.ts';
import { refutation, trimmed } from './refute.ts';
import * as wording from './wording.ts';

interface HintRequest {
  position: Position;
  /** Among deductions that are equally simple, the nearest to this cell is given. */
  near: number;
  /** Mines that earlier hints have proved. */
  hintedMines: number[];
}

export interface Hint {
  /** The clues that prove it. */
  clues: number[];
  safe: number[];
  mines: number[];
  /** The best cell, if none is safe. */
  guess?: number;
  text: Text;
}

const SAFE_CELLS_EXPLAINED = 6;

function fromOneClue({ clues }: Position, { clue, cells, mines: needs }: Constraint): Hint[] {
  const value = clues[clue] ?? 0;
  if (needs === 0) {
    const text = wording.clueSatisfied(value, cells.length);
    return [{ clues: [clue], safe: cells, mines: [], text }];
  }
  if (needs !== cells.length) return [];
  return [{ clues: [clue], safe: [], mines: cells, text: wording.clueNeedsAll(value, needs) }];
}

function fromTwoClues({ clues }: Position, larger: Constraint, smaller: Constraint): Hint[] {
  const mines = larger.cells.filter((cell) => !smaller.cells.includes(cell));
  const safe = smaller.cells.filter((cell) => !larger.cells.includes(cell));
  if (larger.mines - smaller.mines !== mines.length || mines.length + safe.length === 0) return [];
  const [first, second] = [clues[larger.clue] ?? 0, clues[smaller.clue] ?? 0];
  const text =
    safe.length > 0
      ? wording.sharingFills(first, second, smaller.mines, safe.length)
      : wording.sharingFallsShort(first, second, smaller.mines);
  return [{ clues: [larger.clue, smaller.clue], safe, mines, text }];
}

class HintFinder {
  /** Of the deductions that the hint took, those that only confirmed flags included. */
  hardest: Deduction = 'single';
  private readonly known: Set<number>;
  private readonly reader: ClueReader;
  private frontier: Constraint[];

  constructor(private readonly request: HintRequest) {
    const { position, near, hintedMines } = request;
    this.known = new Set(hintedMines);
    this.reader = new ClueReader(position, this.known);
    const nearer = byDistanceFrom(position, near);
    const clues = allCells(position).filter((cell) => position.clues[cell] !== null);
    this.frontier = this.unfinished(clues).sort((one, other) => nearer(one.clue, other.clue));
  }

  hint(): Hint {
    const { marks } = this.request.position;
    for (let found = this.simplest(); found.length > 0; found = this.simplest()) {
      const confirming = found.filter(
        ({ safe, mines }) => safe.length === 0 && mines.every((cell) => marks[cell] === 'flag'),
      );
      const opening = found.find(({ safe }) => safe.length > 0);
      if (opening || confirming.length === 0) return opening ?? found[0];
      for (const cell of confirming.flatMap(({ mines }) => mines)) this.known.add(cell);
      this.frontier = this.unfinished(this.frontier.map(({ clue }) => clue));
    }
    return this.fromCounting();
  }

  private unfinished(clues: number[]): Constraint[] {
    return clues.map((clue) => this.reader.at(clue)).filter(({ cells }) => cells.length > 0);
  }

  private simplest(): Hint[] {
    const { position } = this.request;
    const singles = this.frontier.flatMap((constraint) => fromOneClue(position, constraint));
    if (singles.length > 0) return singles;
    const byClue = new Map(this.frontier.map((constraint) => [constraint.clue, constraint]));
    const pairs = this.frontier.flatMap((constraint) =>
      this.reader
        .overlapping(constraint)
        .flatMap((clue) => fromTwoClues(position, constraint, byClue.get(clue) ?? constraint)),
    );
    if (pairs.length > 0) this.hardest = 'pair';
    return pairs;
  }

  private fromCounting(): Hint {
    const { position, near } = this.request;
    const analysis = analyzePosition(position);
    const safe = safeCellsOf(position, analysis).sort(byDistanceFrom(position, near));
    if (safe.length > 0) return this.fromManyClues(safe);
    const text = bestMoveText(position, analysis, true);
    return { clues: [], safe, mines: [], guess: analysis.best ?? undefined, text };
  }

  private fromManyClues(safe: number[]): Hint {
    const [shortest] = safe
      .slice(0, SAFE_CELLS_EXPLAINED)
      .flatMap((cell) => {
        const refuting = refutation(this.reader, cell);
        return refuting ? [{ cell, refuting }] : [];
      })
      .sort((one, other) => one.refuting.length - other.refuting.length);
    if (shortest) {
      this.hardest = 'group';
      const clues = trimmed(shortest.refuting, shortest.cell).map(({ clue }) => clue);
      const text = wording.mineBreaksClues(clues.length);
      return { clues, safe: [shortest.cell], mines: [], text };
    }
    const { mines, marks } = this.request.position;
    const left = mines - this.known.size - marks.filter((mark) => mark === 'exploded').length;
    if (left > 0) this.hardest = 'count';
    const text = wording.totalRulesOut(left);
    return { clues: this.frontier.map(({ clue }) => clue), safe: [safe[0]], mines: [], text };
  }
}

/** A deduction that tells the player something new, or else the best guess. */
export function hintFor(request: HintRequest): Hint {
  return new HintFinder(request).hint();
}

/** The hardest deduction that hints use on the way to the next safe cell, if there is one. */
export function deductionToSafety(given: Position, mines: number[]): Deduction | undefined {
  // With every mine flagged, the finder proves those that it needs and stops only at a safe cell.
  const marks = [...given.marks];
  for (const cell of mines) marks[cell] ??= 'flag';
  const finder = new HintFinder({ position: { ...given, marks }, near: 0, hintedMines: [] });
  return finder.hint().safe.length > 0 ? finder.hardest : undefined;
}

export const hintJob: Job<HintRequest, Hint> = { name: 'mines/hint', run: hintFor };
