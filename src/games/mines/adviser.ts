import type { Stage } from '../../ui/presenter.ts';
import { progressOf } from './board.ts';
import { type Hint, hintJob } from './coach/hint.ts';
import { type Overlay, oddsJob } from './coach/odds-job.ts';
import type { MinesTypes } from './types.ts';
import { solverFailure } from './wording.ts';

/** Fetches hints and keeps the odds up to date, in the background. */
export class Adviser {
  /** Stands until the next move. */
  hint: Hint | undefined;
  /** Mines that hints have proved, so that asking again goes a step further. */
  readonly told = new Set<number>();
  /** May lag a move behind the board, which is steadier than blinking out. */
  odds: Overlay | undefined;
  private hintedAt: number | undefined;
  private countedAt: number | undefined;
  private isHinting = false;
  private isCounting = false;

  constructor(private readonly stage: Stage<MinesTypes>) {}

  /** Gives the hint, unless the board has moved on meanwhile. */
  async ask(near: number): Promise<Hint | undefined> {
    if (this.isHinting) return undefined;
    const position = this.stage.view();
    const asked = progressOf(position);
    this.isHinting = true;
    const question = { position, near, told: [...this.told] };
    const hint = await this.stage.jobs.run(hintJob, question).catch((error) => this.fail(error));
    this.isHinting = false;
    if (!hint || progressOf(this.stage.view()) !== asked) return undefined;
    this.stage.usedHint();
    for (const cell of hint.mines) this.told.add(cell);
    this.hint = hint;
    this.hintedAt = this.stage.view().moves;
    return hint;
  }

  update(): void {
    const view = this.stage.view();
    if (view.moves !== this.hintedAt) this.hint = undefined;
    if (!this.stage.options().odds || view.status !== 'playing') {
      this.odds = undefined;
      this.countedAt = undefined;
    } else if (!this.isCounting && this.countedAt !== progressOf(view)) {
      void this.count();
    }
  }

  private async count(): Promise<void> {
    const view = this.stage.view();
    this.isCounting = true;
    this.countedAt = progressOf(view);
    this.odds = await this.stage.jobs.run(oddsJob, view).catch((error) => this.fail(error));
    this.isCounting = false;
    this.update();
    this.stage.redraw();
  }

  private fail(error: unknown): undefined {
    this.stage.notify(solverFailure(error));
    return undefined;
  }
}
