// The results page of a finished game: who won or lost, the time, and how efficient the clicks were.

import { t, translate } from '../../../ui/language.ts';
import type { StatusItem, Summary } from '../../../ui/presenter.ts';
import { figuresOf } from '../review/figures.ts';
import type { ThreeBv } from '../review/three-bv.ts';
import { isRevealed, safeCellCount } from '../rules/board.ts';
import type { View } from '../rules/types.ts';
import { TIME } from './labels.ts';
import { boardName, type LastPlayer, secondsTaken } from './wording.ts';

function headline({ status, mistakes }: View, lastPlayer: LastPlayer): string {
  if (status === 'lost') {
    return t(
      'mines.result.lost',
      '{who, select, you {You hit a mine} someone {Someone hit a mine} other {{name} ' +
        'hit a mine}}',
      lastPlayer,
    );
  }
  if (mistakes === 0) return t('mines.result.cleared', 'Board cleared');
  return t(
    'mines.result.finished',
    'Finished, {mistakes, plural, one {# mistake} other {# mistakes}}',
    { mistakes },
  );
}

function share(done: number, total: number): string {
  return t('mines.result.share', '{done} of {total}', { done, total });
}

export function efficiencyFacts(view: View, { solved, total }: ThreeBv): StatusItem[] {
  const seconds = secondsTaken(view);
  const speed = t('mines.result.speed', '{share}, {speed, number, ::.00} 3BV/s', {
    share: share(solved, total),
    speed: solved / seconds,
  });
  const efficiency = t(
    'mines.result.clicks',
    '{percent}% in {clicks, plural, one {# click} other {# clicks}}',
    { percent: Math.round((100 * solved) / Math.max(1, view.moves)), clicks: view.moves },
  );
  return [
    { label: t('mines.result.threeBv', '3BV'), value: seconds > 0 ? speed : share(solved, total) },
    { label: t('mines.result.efficiency', 'Efficiency'), value: efficiency },
  ];
}

export function summaryOf(
  view: View,
  lastPlayer: LastPlayer,
  threeBv: ThreeBv | undefined,
): Summary {
  const time = t('mines.result.seconds', '{seconds, number, ::.000} s', {
    seconds: secondsTaken(view),
  });
  const board = t(
    'mines.result.boardName',
    '{name}, {mines, plural, one {# mine} other {# mines}}',
    { name: boardName(view), mines: view.mines },
  );
  return {
    headline: headline(view, lastPlayer),
    won: view.status === 'won',
    ms: (view.endedMs ?? 0) - (view.startedMs ?? 0),
    figures: threeBv && isRevealed(view) ? figuresOf(view, threeBv) : undefined,
    facts: [
      { label: translate(TIME), value: time },
      { label: t('mines.result.board', 'Board'), value: board },
      { label: t('mines.result.opened', 'Opened'), value: share(view.opened, safeCellCount(view)) },
      ...(threeBv ? efficiencyFacts(view, threeBv) : []),
    ],
  };
}
