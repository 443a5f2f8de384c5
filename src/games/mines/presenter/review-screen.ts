// Steps through a finished game's clicks, each on the board as it stood before it.
// It opens at the first needless guess, or else the last guess.

import { clamp } from '../../../engine/geometry.ts';
import type { Text } from '../../../engine/messages.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice, Pointer, Session, StatusItem } from '../../../ui/presenter.ts';
import { percent } from '../odds/wording.ts';
import { type JudgedClick, type Review, reviewJob } from '../review/review.ts';
import { cellName } from '../rules/grid.ts';
import type { FinishedView, MinesTypes, View } from '../rules/types.ts';
import { REVIEW } from './labels.ts';
import { isClick } from './mouse.ts';
import { type CellFace, GUESS, PROVED_SAFE, plainScene, type Scene, type Target } from './scene.ts';
import { errorNotice, solverFailure } from './wording.ts';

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

function verdictText(view: View, click: JudgedClick): string {
  const cell = cellName(view, click.cell);
  const risk = t(
    'mines.review.risk',
    '{hitMine, select, true {{percent}% risk, a mine} other {{percent}% risk}}',
    { percent: percent(click.risk), hitMine: click.hitMine },
  );
  const values = { cell, risk, missed: cellName(view, click.missed ?? click.cell) };
  switch (click.verdict) {
    case 'free':
      return t('mines.review.free', 'The first click, at {cell}, is always safe.', values);
    case 'proved':
      return t('mines.review.proved', 'Proved: the click at {cell} could not fail.', values);
    case 'forced':
      return t('mines.review.forced', 'Forced guess at {cell} ({risk}): no cell was safe.', values);
    case 'needless':
      return t(
        'mines.review.needless',
        'Needless guess at {cell} ({risk}): {missed} was safe, marked +.',
        values,
      );
    case 'unsure':
      return t(
        'mines.review.unsure',
        'Unproved click at {cell} ({risk}): too much to count exactly.',
        values,
      );
  }
}

export class ReviewScreen {
  private review: Review | undefined;
  private index = 0;
  private failure: Text | undefined;

  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly view: FinishedView,
  ) {
    void this.judge();
  }

  scene(): Scene {
    const { view, review } = this;
    const look = { title: translate(REVIEW), chinese: this.session.options().chinese };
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
      { label: t('mines.review.click', 'Click'), value: `${this.index + 1}/${clicks.length}` },
      total(t('mines.review.provedCount', 'Proved'), 'proved'),
      total(t('mines.review.forcedCount', 'Forced'), 'forced'),
      total(t('mines.review.needlessCount', 'Needless'), 'needless'),
    ];
  }

  message(): Notice {
    const click = this.review?.clicks[this.index];
    if (this.failure) return errorNotice(this.failure);
    if (!click) return { text: t('mines.review.waiting', 'Judging each click…') };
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
    const earlier = t('mines.review.earlier', 'Earlier');
    const later = t('mines.review.later', 'Later');
    const guess = t('mines.review.nextGuess', 'Next guess');
    return [
      command('earlier', earlier, ['left', 'up', 'a', 'w', 'h', 'k'], this.index - 1),
      command('later', later, ['right', 'down', 'd', 's', 'l', 'j'], this.index + 1),
      { ...command('guess', guess, ['g'], nextGuess), disabled: guesses.length === 0 },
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
      this.failure = solverFailure(error);
    }
    this.session.redraw();
  }
}
