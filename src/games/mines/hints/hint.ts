import type { Job } from '../../../engine/jobs.ts';
import { plural } from '../../../engine/text.ts';
import { analyzePosition } from '../odds/analyze.ts';
import { bestMoveText } from '../odds/wording.ts';
import { isCovered } from '../rules/board.ts';
import { allCells, byDistanceFrom } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { type Rule, Rules } from './clue-reader.ts';
import { refutation, trimmed } from './refute.ts';

export interface Question {
  position: Position;
  /** Among deductions that are equally simple, the nearest to this cell is given. */
  near: number;
  /** Mines that earlier hints have proved. */
  told: number[];
}

export interface Hint {
  /** The clues that prove it. */
  clues: number[];
  safe: number[];
  mines: number[];
  /** The best cell, if none is safe. */
  guess?: number;
  /** It fits on one line. The board shows + on the safe cells and ! on the mines. */
  text: string;
}

const SAFE_CELLS_EXPLAINED = 6;

function areSafe(cells: number[]): string {
  return cells.length === 1 ? '+ is safe' : 'each + is safe';
}

function fromOneClue({ clues }: Position, { clue, cells, needs }: Rule): Hint[] {
  const value = clues[clue] ?? 0;
  if (needs === 0) {
    const has = value === 1 ? 'its mine' : 'all its mines';
    const text = `The marked ${value} already has ${has}, so ${areSafe(cells)}.`;
    return [{ clues: [clue], safe: cells, mines: [], text }];
  }
  if (needs !== cells.length) return [];
  const wants = plural(needs, needs < value ? 'more mine' : 'mine');
  const text = `The marked ${value} needs ${wants} and has just ${plural(needs, 'cell')} left, marked !.`;
  return [{ clues: [clue], safe: [], mines: cells, text }];
}

function fromTwoClues({ clues }: Position, greedy: Rule, modest: Rule): Hint[] {
  const mines = greedy.cells.filter((cell) => !modest.cells.includes(cell));
  const safe = modest.cells.filter((cell) => !greedy.cells.includes(cell));
  if (greedy.needs - modest.needs !== mines.length || mines.length + safe.length === 0) return [];
  const [first, second] = [clues[greedy.clue], clues[modest.clue]];
  const [one, other] =
    first === second ? [`One ${first}`, 'the other'] : [`The ${first}`, `the ${second}`];
  const shared = plural(modest.needs, 'mine');
  const text =
    safe.length > 0
      ? `${one} must share ${shared} with ${other}. That fills it, so ${areSafe(safe)}.`
      : `${one} can share only ${shared} with ${other}, so it needs each ! as well.`;
  return [{ clues: [greedy.clue, modest.clue], safe, mines, text }];
}

/** Takes a flag for a mine only once it has proved it. */
class Tutor {
  private readonly known: Set<number>;
  private readonly rules: Rules;
  private frontier: Rule[];

  constructor(private readonly question: Question) {
    const { position, near, told } = question;
    this.known = new Set(told);
    this.rules = new Rules(position, this.known);
    this.frontier = allCells(position)
      .filter((cell) => position.clues[cell] !== null)
      .map((clue) => this.rules.at(clue))
      .filter(({ cells }) => cells.length > 0);
    const nearer = byDistanceFrom(position, near);
    this.frontier.sort((one, other) => nearer(one.clue, other.clue));
  }

  hint(): Hint {
    const { marks } = this.question.position;
    for (let found = this.simplest(); found.length > 0; found = this.simplest()) {
      const confirming = found.filter(
        ({ safe, mines }) => safe.length === 0 && mines.every((cell) => marks[cell] === 'flag'),
      );
      const opening = found.find(({ safe }) => safe.length > 0);
      if (opening || confirming.length === 0) return opening ?? found[0];
      for (const cell of confirming.flatMap(({ mines }) => mines)) this.known.add(cell);
      this.frontier = this.frontier
        .map(({ clue }) => this.rules.at(clue))
        .filter(({ cells }) => cells.length > 0);
    }
    return this.fromCounting();
  }

  private simplest(): Hint[] {
    const { position } = this.question;
    const singles = this.frontier.flatMap((rule) => fromOneClue(position, rule));
    if (singles.length > 0) return singles;
    const byClue = new Map(this.frontier.map((rule) => [rule.clue, rule]));
    return this.frontier.flatMap((rule) =>
      this.rules
        .overlapping(rule)
        .flatMap((clue) => fromTwoClues(position, rule, byClue.get(clue) ?? rule)),
    );
  }

  private fromCounting(): Hint {
    const { position, near } = this.question;
    const analysis = analyzePosition(position);
    const safe = allCells(position)
      .filter((cell) => isCovered(position, cell) && analysis.probabilities[cell] === 0)
      .sort(byDistanceFrom(position, near));
    if (safe.length > 0) return this.fromManyClues(safe);
    const text = bestMoveText(position, analysis, '?');
    return { clues: [], safe, mines: [], guess: analysis.best ?? undefined, text };
  }

  private fromManyClues(safe: number[]): Hint {
    const [shortest] = safe
      .slice(0, SAFE_CELLS_EXPLAINED)
      .flatMap((cell) => {
        const refuting = refutation(this.rules, cell);
        return refuting ? [{ cell, refuting }] : [];
      })
      .sort((one, other) => one.refuting.length - other.refuting.length);
    if (shortest) {
      const clues = trimmed(shortest.refuting, shortest.cell).map(({ clue }) => clue);
      const text = `Try a mine at +: the ${clues.length} marked clues cannot all hold. So it is safe.`;
      return { clues, safe: [shortest.cell], mines: [], text };
    }
    const { mines, marks } = this.question.position;
    const left = mines - this.known.size - marks.filter((mark) => mark === 'exploded').length;
    const text =
      left === 0
        ? 'Every mine is found, so + is safe.'
        : `No way to fit ${plural(left, 'more mine')} to the marked clues uses +, so it is safe.`;
    return { clues: this.frontier.map(({ clue }) => clue), safe: [safe[0]], mines: [], text };
  }
}

/** The simplest deduction that tells the player something new, or else the best guess. */
export function hintFor(question: Question): Hint {
  return new Tutor(question).hint();
}

export const hintJob: Job<Question, Hint> = { name: 'mines/hint', run: hintFor };
