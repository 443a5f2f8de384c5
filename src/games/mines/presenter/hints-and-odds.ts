// Fetches hints and keeps the odds up to date, on the worker.
// The board may move on before an answer comes, so each is checked when it arrives.

import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { type Hint, hintJob } from '../hints/hint.ts';
import { type OddsOverlay, oddsJob } from '../odds/analyze.ts';
import { isCovered, progressOf } from '../rules/board.ts';
import type { MinesTypes } from '../rules/types.ts';
import { tryJob } from './background-solver.ts';
import type { BoardCursor } from './cursor.ts';
import { hintedCells } from './hint-marks.ts';
import { HINT, ODDS } from './labels.ts';

export class HintsAndOdds {
  /** Stands until it has been carried out, or this player makes a move somewhere else. */
  hint: Hint | undefined;
  /** Mines that hints have proved, so that asking again goes a step further. */
  readonly hintedMines = new Set<number>();
  /** May lag a move behind the board, which is steadier than blinking out. */
  odds: OddsOverlay | undefined;
  private hintedAt: number | undefined;
  private countedAt: number | undefined;
  private isHinting = false;
  private isCounting = false;

  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly cursor: BoardCursor,
  ) {}

  commands(): Command[] {
    const disabled = this.session.view().status !== 'playing';
    const hint = { id: 'hint', label: translate(HINT), keys: ['i'], prominent: true };
    const odds = { id: 'odds', label: translate(ODDS), keys: ['o'], prominent: true };
    return [
      { ...hint, run: () => void this.showHint(), disabled },
      { ...odds, run: () => this.toggleOdds(), forWatchers: true },
    ];
  }

  update(): void {
    const view = this.session.view();
    if (this.hint && this.cellsToDo(this.hint).length === 0) this.hint = undefined;
    if (!this.session.options().odds || view.status !== 'playing') {
      this.odds = undefined;
      this.countedAt = undefined;
    } else if (!this.isCounting && this.countedAt !== progressOf(view)) {
      void this.count();
    }
  }

  playedAt(cell: number): void {
    const { hint } = this;
    if (hint && ![...hintedCells(hint), ...hint.clues].includes(cell)) this.hint = undefined;
  }

  /** A proof stays true as the board moves on, but the best guess may not. */
  private cellsToDo(hint: Hint): number[] {
    const view = this.session.view();
    const isOutdated = hint.guess !== undefined && progressOf(view) !== this.hintedAt;
    if (view.status !== 'playing' || isOutdated) return [];
    return hintedCells(hint).filter((cell) =>
      hint.mines.includes(cell) ? view.marks[cell] === null : isCovered(view, cell),
    );
  }

  private toggleOdds(): void {
    const { session } = this;
    // A hint hides the odds, so whoever asks for them then wants them on.
    const odds = !session.options().odds || this.hint !== undefined;
    session.setOption('odds', odds);
    this.hint = undefined;
    this.update();
    if (session.view().status === 'playing') return;
    const text = odds ? t('mines.odds.on', 'Odds: on.') : t('mines.odds.off', 'Odds: off.');
    session.notify({ text });
  }

  private async showHint(): Promise<void> {
    const position = this.session.view();
    if (this.isHinting || position.status !== 'playing') return;
    const { moves } = position;
    const asked = progressOf(position);
    this.isHinting = true;
    const request = { position, near: this.cursor.cell, hintedMines: [...this.hintedMines] };
    const hint = await tryJob(this.session, hintJob, request);
    this.isHinting = false;
    if (!hint) return;
    this.hintedAt = asked;
    const [first] = this.cellsToDo(hint);
    // Somebody has carried it out meanwhile.
    if (first === undefined && this.session.view().moves !== moves) return this.showHint();
    this.session.usedHint();
    for (const cell of hint.mines) this.hintedMines.add(cell);
    this.hint = hint;
    this.cursor.moveTo(first ?? this.cursor.cell);
    this.session.redraw();
  }

  private async count(): Promise<void> {
    const view = this.session.view();
    this.isCounting = true;
    this.countedAt = progressOf(view);
    this.odds = await tryJob(this.session, oddsJob, view);
    this.isCounting = false;
    this.update();
    this.session.redraw();
  }
}
