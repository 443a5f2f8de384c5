// Lets an algorithm that only runs forwards be stepped both ways, in constant time a step. It keeps
// a journal of each step and of what that step overwrote.
import type { Cell, Grid } from './grid.ts';
import { emptyOverlay, Mark, type Overlay } from './overlay.ts';

/** One thing done to one cell. */
export interface AlgorithmStep<Verb> {
  verb: Verb;
  cell: Cell;
  parent: Cell;
  /** Of the way to this cell, where the algorithm knows it. */
  length?: number;
}

/** A journal entry is these integers: the step, and what it overwrote. */
const [VERB, CELL, PARENT, LENGTH, OLD_PARENT] = [0, 1, 2, 3, 4];
const ENTRY_LENGTH = 5;
/** The old mark shares the verb's integer. */
const VERB_BITS = 8;
const VERB_MASK = (1 << VERB_BITS) - 1;
const PAGE_ENTRIES = 4096;

export abstract class Stepper<Verb extends string, Result> {
  readonly overlay: Overlay;
  /** How many steps the overlay shows. */
  position = 0;

  /** The algorithm runs one step ahead, so that the last step is known to be the last. */
  private upcoming: IteratorResult<AlgorithmStep<Verb>, Result>;
  private readonly cellsByMark = new Int32Array(Object.keys(Mark).length);
  private readonly pages: Int32Array[] = [];
  private readonly verbs: Verb[] = [];
  private recorded = 0;

  constructor(
    grid: Grid,
    private readonly steps: Iterator<AlgorithmStep<Verb>, Result>,
  ) {
    this.overlay = emptyOverlay(grid);
    this.cellsByMark[Mark.none] = grid.cells.length;
    this.upcoming = steps.next();
  }

  /** Present only at the last step. */
  get ending(): { result: Result } | undefined {
    const { upcoming, position, recorded } = this;
    return upcoming.done && position === recorded ? { result: upcoming.value } : undefined;
  }

  get lastStep(): Required<AlgorithmStep<Verb>> | undefined {
    return this.position > 0 ? this.stepAt(this.position - 1) : undefined;
  }

  count(mark: Mark): number {
    return this.cellsByMark[mark];
  }

  /** One of the steps taken so far, counted from 0. */
  stepAt(index: number): Required<AlgorithmStep<Verb>> {
    const page = this.pageOf(index);
    const at = offsetOf(index);
    return {
      verb: this.verbs[page[at + VERB] & VERB_MASK],
      cell: page[at + CELL],
      parent: page[at + PARENT],
      length: page[at + LENGTH],
    };
  }

  /** Goes as near to the position as there are steps. */
  seek(position: number): void {
    while (this.position > Math.max(0, position)) this.undo();
    while (this.position < position && (this.position < this.recorded || this.record())) {
      this.redo();
    }
  }

  /** The mark that a step leaves on its cell, or nothing if it leaves the cell as it was. */
  protected abstract markAfter(step: AlgorithmStep<Verb>, before: Mark): Mark | undefined;

  /** Called once the overlay shows a step, or no longer does. */
  protected afterStep?(step: AlgorithmStep<Verb>, forwards: boolean): void;

  private pageOf(index: number): Int32Array {
    return this.pages[Math.floor(index / PAGE_ENTRIES)];
  }

  private record(): boolean {
    if (this.upcoming.done) return false;
    const { verb, cell, parent, length = 0 } = this.upcoming.value;
    const at = offsetOf(this.recorded);
    if (at === 0) this.pages.push(new Int32Array(PAGE_ENTRIES * ENTRY_LENGTH));
    if (!this.verbs.includes(verb)) this.verbs.push(verb);
    const page = this.pageOf(this.recorded++);
    page[at + VERB] = this.verbs.indexOf(verb) | (this.overlay.marks[cell] << VERB_BITS);
    page[at + CELL] = cell;
    page[at + PARENT] = parent;
    page[at + LENGTH] = length;
    page[at + OLD_PARENT] = this.overlay.parents[cell];
    this.upcoming = this.steps.next();
    return true;
  }

  private redo(): void {
    const step = this.stepAt(this.position++);
    const mark = this.markAfter(step, this.overlay.marks[step.cell] as Mark);
    if (mark !== undefined) this.write(step.cell, mark, step.parent);
    this.afterStep?.(step, true);
  }

  private undo(): void {
    const page = this.pageOf(--this.position);
    const at = offsetOf(this.position);
    this.write(page[at + CELL], page[at + VERB] >> VERB_BITS, page[at + OLD_PARENT]);
    this.afterStep?.(this.stepAt(this.position), false);
  }

  private write(cell: Cell, mark: number, parent: Cell): void {
    this.cellsByMark[this.overlay.marks[cell]]--;
    this.cellsByMark[mark]++;
    this.overlay.marks[cell] = mark;
    this.overlay.parents[cell] = parent;
  }
}

function offsetOf(index: number): number {
  return (index % PAGE_ENTRIES) * ENTRY_LENGTH;
}
