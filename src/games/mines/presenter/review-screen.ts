// Steps through a finished game's clicks, each on the board as it stood before it.
// It opens at the first needless guess, or else the last guess.

import { clamp } from '../../../engine/geometry.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice, Pointer, Session, StatusItem } from '../../../ui/presenter.ts';
import { percent } from '../odds/wording.ts';
import { type JudgedClick, type Review, reviewJob } from '../review/review.ts';
import { cellName } from '../rules/grid.ts';
import type { FinishedView, MinesTypes, View } from '../rules/types.ts';
import { isClick } from './mouse.ts';
import { type CellFace, GUESS, PROVED_SAFE, plainScene, type Scene, type Target } from './scene.ts';
import { solverFailure } from './wording.ts';

type ClickVerdict = JudgedClick['verdict'];

const COLOURS: Record<ClickVerdict, Colour> = {
  free: 'muted',
  proved: 'good',
  forced: 'accent',
  needless: 'bad',
  unsure: 'muted',
};

function isGuess({ risk }: JudgedClick): boolean {
  return risk > 0;
}

function verdictText(view: View, { cell, verdict, risk, missed, hitMine }: JudgedClick): string {
  const name = cellName(view, cell);
  const gamble = `at ${name} (${percent(risk)}% risk${hitMine ? ', a mine' : ''})`;
  return {
    free: `The first click, at ${name}, is always safe.`,
    proved: `Proved: the click at ${name} could not fail.`,
    forced: `Forced guess ${gamble}: no cell was safe.`,
    needless: `Needless guess ${gamble}: ${cellName(view, missed ?? cell)} was safe, marked +.`,
    unsure: `Unproved click ${gamble}: too much to count exactly.`,
  }[verdict];
}

export class ReviewScreen {
  private review: Review | undefined;
  private index = 0;
  private waiting: Notice = { text: 'Judging each click…' };

  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly view: FinishedView,
  ) {
    void this.judge();
  }

  scene(): Scene {
    const { view, review } = this;
    const look = { title: 'Review', chinese: this.session.options().chinese };
    if (!review)
      return { ...plainScene(view, { cell: view.lastCell ?? 0, movedBy: 'game' }), ...look };
    const click = review.clicks[this.index];
    const faces = new Map<number, CellFace>();
    for (const cell of click.opens) faces.set(cell, isGuess(click) ? GUESS : PROVED_SAFE);
    if (click.missed !== undefined) faces.set(click.missed, PROVED_SAFE);
    const isPast = (cell: number): boolean => review.settledAfter[cell] <= this.index;
    const before: View = {
      ...view,
      status: 'playing',
      clues: view.clues.map((clue, cell) => (isPast(cell) ? clue : null)),
      marks: view.marks.map((mark, cell) => (isPast(cell) ? mark : null)),
    };
    return { ...plainScene(before, { cell: click.cell, movedBy: 'game' }), ...look, faces };
  }

  status(): StatusItem[] {
    const clicks = this.review?.clicks;
    if (!clicks) return [];
    const total = (label: string, verdict: ClickVerdict): StatusItem => ({
      label,
      value: String(clicks.filter((click) => click.verdict === verdict).length),
      colour: COLOURS[verdict],
    });
    return [
      { label: 'Click', value: `${this.index + 1}/${clicks.length}` },
      total('Proved', 'proved'),
      total('Forced', 'forced'),
      total('Needless', 'needless'),
    ];
  }

  message(): Notice {
    const click = this.review?.clicks[this.index];
    if (!click) return this.waiting;
    return { text: verdictText(this.view, click), colour: COLOURS[click.verdict] };
  }

  commands(): Command[] {
    const command = (id: string, label: string, keys: Key[], to: number): Command => ({
      id: `review-${id}`,
      label,
      keys,
      run: () => this.show(to),
      prominent: true,
      forWatchers: true,
    });
    const guesses = this.review?.clicks.flatMap((click, at) => (isGuess(click) ? [at] : [])) ?? [];
    const nextGuess = guesses.find((at) => at > this.index) ?? guesses[0];
    return [
      command('earlier', 'Earlier', ['left', 'up', 'a', 'w', 'h', 'k'], this.index - 1),
      command('later', 'Later', ['right', 'down', 'd', 's', 'l', 'j'], this.index + 1),
      { ...command('guess', 'Next guess', ['g'], nextGuess), disabled: guesses.length === 0 },
    ];
  }

  /** Goes to the click that opened a cell. */
  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    if (!target || target.scrolls || !this.review || !isClick(pointer)) return;
    const clicksMade = this.review.settledAfter[target.cell];
    if (Number.isFinite(clicksMade)) this.show(clicksMade - 1);
  }

  private show(index: number): void {
    this.index = clamp(index, 0, this.view.history.clicks.length - 1);
  }

  private async judge(): Promise<void> {
    try {
      this.review = await this.session.jobs.run(reviewJob, this.view);
      const needless = this.review.clicks.findIndex(({ verdict }) => verdict === 'needless');
      this.show(needless >= 0 ? needless : this.review.clicks.findLastIndex(isGuess));
    } catch (error) {
      this.waiting = solverFailure(error);
    }
    this.session.redraw();
  }
}
