import type { Cell } from '../grid.ts';
import { emptyLayer, type Layer, Mark } from '../layer.ts';
import { type Problem, type Solver, type Step, type Steps, VERBS, type Verb } from './solver.ts';

const MARK_AFTER: Readonly<Record<Verb, Mark>> = {
  push: Mark.path,
  pop: Mark.visited,
  enqueue: Mark.frontier,
  dequeue: Mark.visited,
};

/** A journal entry is these integers: the step, and what it overwrote. */
const [VERB, CELL, PARENT, OLD_MARK, OLD_PARENT] = [0, 1, 2, 3, 4];
const ENTRY_LENGTH = 5;

export interface Outcome {
  /** Absent if the goal cannot be reached. */
  path: Cell[] | undefined;
}

/** Steps any solver both ways, in constant time a step, by keeping a journal of what it did. */
export class Search {
  readonly layer: Layer;
  /** How many steps the layer shows. */
  position = 0;

  private readonly steps: Steps;
  private readonly cellsByMark = new Int32Array(Object.keys(Mark).length);
  private journal = new Int32Array(256 * ENTRY_LENGTH);
  private recorded = 0;
  /** The solver runs one step ahead, so that the last step is known to be the last. */
  private upcoming: IteratorResult<Step, Cell[] | undefined>;

  constructor(
    readonly solver: Solver,
    readonly problem: Problem,
  ) {
    this.layer = emptyLayer(problem.grid);
    this.cellsByMark[Mark.none] = problem.grid.cells.length;
    this.steps = solver.solve(problem);
    this.upcoming = this.steps.next();
  }

  /** Present only at the last step. */
  get outcome(): Outcome | undefined {
    const { upcoming } = this;
    return upcoming.done && this.position === this.recorded ? { path: upcoming.value } : undefined;
  }

  get lastStep(): Step | undefined {
    return this.stepAt(this.position - 1);
  }

  /** Cells on the stack or in the queue. */
  get stored(): number {
    return this.cellsByMark[Mark.path] + this.cellsByMark[Mark.frontier];
  }

  get reached(): number {
    return this.layer.marks.length - this.cellsByMark[Mark.none];
  }

  /** One of the steps taken so far, counted from 0. */
  stepAt(index: number): Step | undefined {
    if (index < 0 || index >= this.position) return undefined;
    const { journal } = this;
    const at = index * ENTRY_LENGTH;
    return {
      verb: VERBS[journal[at + VERB]],
      cell: journal[at + CELL],
      parent: journal[at + PARENT],
    };
  }

  /** Goes as near to the position as there are steps. */
  seek(position: number): void {
    while (this.position > Math.max(0, position)) this.undo();
    while (this.position < position && (this.position < this.recorded || this.record())) {
      this.redo();
    }
  }

  private record(): boolean {
    if (this.upcoming.done) return false;
    const { verb, cell, parent } = this.upcoming.value;
    const at = this.recorded++ * ENTRY_LENGTH;
    if (at === this.journal.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.journal);
      this.journal = larger;
    }
    const { journal, layer } = this;
    journal[at + VERB] = VERBS.indexOf(verb);
    journal[at + CELL] = cell;
    journal[at + PARENT] = parent;
    journal[at + OLD_MARK] = layer.marks[cell];
    journal[at + OLD_PARENT] = layer.parents[cell];
    this.upcoming = this.steps.next();
    return true;
  }

  private redo(): void {
    const { journal } = this;
    const at = this.position++ * ENTRY_LENGTH;
    this.write(journal[at + CELL], MARK_AFTER[VERBS[journal[at + VERB]]], journal[at + PARENT]);
  }

  private undo(): void {
    const { journal } = this;
    const at = --this.position * ENTRY_LENGTH;
    this.write(journal[at + CELL], journal[at + OLD_MARK], journal[at + OLD_PARENT]);
  }

  private write(cell: Cell, mark: number, parent: Cell): void {
    this.cellsByMark[this.layer.marks[cell]]--;
    this.cellsByMark[mark]++;
    this.layer.marks[cell] = mark;
    this.layer.parents[cell] = parent;
  }
}
