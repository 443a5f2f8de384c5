// Keeps the solver's solution up to date on the worker, one job at a time.
// Assisted clicks wait in a queue until it has caught up with the board.

import type { Job } from '../../../engine/jobs.ts';
import type { Command } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { isCovered, progressOf } from '../rules/board.ts';
import { neighbours, pointOf } from '../rules/grid.ts';
import { type MinesTypes, type ResolveAction, SOLVER_DISPLAYS, type View } from '../rules/types.ts';
import { type Solution, solveJob } from '../solver/solve.ts';
import { errorNotice, solverFailure } from './wording.ts';

/** Gives nothing if the job fails, and tells the player why. */
export function tryJob<In, Out>(
  session: Session<MinesTypes>,
  job: Job<In, Out>,
  input: In,
): Promise<Out | undefined> {
  return session.jobs
    .run(job, input)
    .catch((error) => void session.notify(errorNotice(solverFailure(error))));
}

export class BackgroundSolver {
  /** May lag behind the board, but a verdict stays true as the game moves forward. */
  solution: Solution | undefined;
  private solvedAt: number | undefined;
  private isSolving = false;
  private rewinds = 0;
  private progress = 0;
  private readonly clicks: number[] = [];

  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly act: (action: ResolveAction) => void,
  ) {}

  /** Resolves a covered cell, or the neighbours of a clue, once the solver has caught up. */
  click(cell: number): void {
    if (this.session.view().status === 'ready') {
      const text = t('mines.solver.needsClue', 'The solver needs a clue. Open a cell first.');
      this.session.notify({ text });
      return;
    }
    this.clicks.push(cell);
    this.update();
  }

  /** Goes from nothing to the verdicts, then the equations, and round again. */
  displayCommand(): Command {
    const { session } = this;
    const run = (): void => {
      const now = SOLVER_DISPLAYS.indexOf(session.options().solver);
      const next = SOLVER_DISPLAYS[(now + 1) % SOLVER_DISPLAYS.length];
      session.setOption('solver', next);
      this.update();
      if (session.view().status !== 'ready') return;
      const text = t(
        'mines.solver.shows',
        '{next, select, off {Solver: off.} verdicts {Solver: verdicts.} ' +
          'other {Solver: equations.}}',
        { next },
      );
      session.notify({ text });
    };
    const label = t('mines.command.solver', 'Solver');
    return { id: 'solver', label, keys: ['v'], run, prominent: true, forWatchers: true };
  }

  update(): void {
    const view = this.session.view();
    if (progressOf(view) < this.progress) this.forget();
    this.progress = progressOf(view);
    if (view.status !== 'playing') this.clicks.length = 0;
    if (view.status !== 'playing' || this.isSolving) return;

    const isCurrent = this.solvedAt === this.progress;
    const isShown = this.session.options().solver !== 'off';
    if (this.solution && isCurrent) {
      const cell = this.clicks.shift();
      if (cell === undefined) return;
      this.resolve(view, cell, this.solution);
      this.update();
    } else if (this.clicks.length > 0 || (isShown && !isCurrent)) {
      void this.solve(view);
    }
  }

  private forget(): void {
    this.rewinds++;
    this.solution = undefined;
    this.solvedAt = undefined;
    this.clicks.length = 0;
  }

  private async solve(view: View): Promise<void> {
    const { progress, rewinds } = this;
    this.isSolving = true;
    const solution = await tryJob(this.session, solveJob, view);
    if (!solution) this.clicks.length = 0;
    this.isSolving = false;
    if (rewinds === this.rewinds) {
      this.solution = solution;
      this.solvedAt = progress;
    }
    this.update();
    this.session.redraw();
  }

  private resolve(view: View, cell: number, { mined }: Solution): void {
    const reach = isCovered(view, cell) ? [cell] : neighbours(view, cell);
    const safe = reach.filter((other) => mined.get(other) === false);
    const mines = reach.filter((other) => mined.get(other) && view.marks[other] === null);
    if (safe.length + mines.length === 0) {
      const text = t(
        'mines.solver.nothingNew',
        'The solver has proved nothing new here, and it never guesses.',
      );
      this.session.notify({ text });
      return;
    }
    this.act({
      type: 'resolve',
      safe: safe.map((other) => pointOf(view, other)),
      mines: mines.map((other) => pointOf(view, other)),
    });
  }
}
