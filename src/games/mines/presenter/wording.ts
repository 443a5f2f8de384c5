// The words around the game's board: its name, the status items, and the line under it.
// All of it follows from the view or the scene.

import { errorText } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Notice, StatusItem } from '../../../ui/presenter.ts';
import { type OddsOverlay, safeCellsOf } from '../odds/analyze.ts';
import { bestMoveText, percent } from '../odds/wording.ts';
import { isCovered, safeCellCount } from '../rules/board.ts';
import { maskName } from '../rules/mask.ts';
import type { View } from '../rules/types.ts';
import { TIME } from './labels.ts';
import type { Scene } from './scene.ts';

/** Who made the last move. */
export type LastPlayer = { who: 'you' | 'someone' } | { who: 'named'; name: string };

export function secondsTaken({ startedMs, endedMs }: View, now = 0): number {
  return startedMs === null ? 0 : Math.max(0, (endedMs ?? now) - startedMs) / 1000;
}

/** A built-in mask's name, as it stands inside a phrase. */
export function maskWord(name: string | undefined): string {
  return t(
    'mines.board.mask',
    '{name, select, square {square} hex {hex} cross {cross} diamond {diamond} ' +
      'knight {knight} ring {ring} wide {wide} hash {hash} offset {offset} corner {corner} ' +
      'other {custom}}',
    { name: name ?? '' },
  );
}

export function boardName({ width, height, mask, wrap }: View): string {
  const values = { width, height, mask: maskWord(maskName(mask)) };
  if (wrap) return t('mines.board.wrappedName', '{width}×{height} {mask}, wrapped', values);
  return t('mines.board.name', '{width}×{height} {mask}', values);
}

export function statusOf(view: View, now: number): StatusItem[] {
  const left = view.mines - view.flags - view.mistakes;
  const time = t('mines.status.seconds', '{seconds, number, ::.000}', {
    seconds: secondsTaken(view, now),
  });
  const mines = t('mines.status.left', 'Mines left');
  const items: StatusItem[] = [
    { label: mines, value: String(left), colour: left < 0 ? 'bad' : 'accent' },
    { label: translate(TIME), value: time },
  ];
  if (!view.forgiving) return items;
  const label = t('mines.status.mistakes', 'Mistakes');
  const colour = view.mistakes > 0 ? 'bad' : undefined;
  return [...items, { label, value: String(view.mistakes), colour }];
}

/** The exact figure, since a narrow tile rounds it and a flag hides it. */
export function riskAtCursor({ view, cursor, odds }: Scene): StatusItem[] {
  if (!odds) return [];
  const risk = t('mines.status.percent', '{risk}%', { risk: percent(odds.probabilities[cursor]) });
  return [
    { label: t('mines.status.risk', 'Risk here'), value: isCovered(view, cursor) ? risk : '–' },
  ];
}

function verdictText(view: View, verdicts: ReadonlyMap<number, boolean>): string {
  const safe = [...verdicts.values()].filter((mined) => !mined).length;
  if (safe === 0) return t('mines.solver.noneSafe', 'The solver can prove no cell safe.');
  const mines = [...verdicts].filter(([cell, mined]) => mined && view.marks[cell] === null).length;
  return t(
    'mines.solver.proved',
    'Proved: {safe, plural, one {# safe cell} other {# safe cells}}, ' +
      '{mines, plural, one {# new mine} other {# new mines}}.',
    { safe, mines },
  );
}

function oddsAdvice(view: View, odds: OddsOverlay): string {
  const safe = safeCellsOf(view, odds).length;
  if (safe === 0) return translate(bestMoveText(view, odds, true));
  return t(
    'mines.odds.safeCells',
    '{safe, plural, one {# safe cell} other {# safe cells}}, marked +.',
    { safe },
  );
}

export function oddsText(view: View, odds: OddsOverlay): string {
  const advice = oddsAdvice(view, odds);
  const [far] = odds.far;
  if (far === undefined) return advice;
  const risk = percent(odds.probabilities[far]);
  return odds.exact || risk === 0 || risk === 100
    ? t('mines.odds.elsewhere', '{advice} Elsewhere: {risk}%.', { advice, risk })
    : t('mines.odds.elsewhereAbout', '{advice} Elsewhere: about {risk}%.', { advice, risk });
}

export function solverFailure(error: unknown): Text {
  return msg('mines.solver.failed', 'The solver failed: {cause}', { cause: errorText(error) });
}

export function errorNotice(text: Text): Notice {
  return { text: translate(text), colour: 'bad' };
}

function firstClickPrompt({ firstClick, noGuess }: View): string {
  if (firstClick === 'none') {
    return t(
      'mines.play.openImported',
      'Open any cell. On an imported board the first may be a mine.',
    );
  }
  return noGuess
    ? t('mines.play.openNoGuess', 'Open any cell: the first is safe, and logic can win from there.')
    : t('mines.play.open', 'Open any cell: the first is safe.');
}

function advice({ view, tool, verdicts, odds }: Scene): string {
  if (view.status === 'dealing')
    return t('mines.play.dealing', 'Making a board that needs no guess…');
  if (tool === 'flag') return t('mines.play.flagMode', 'Flag mode: a click flags.');
  if (tool === 'chord') return t('mines.play.assistMode', 'Assist mode: a click asks the solver.');
  if (view.status === 'ready') return firstClickPrompt(view);
  if (odds) return oddsText(view, odds);
  if (verdicts) return verdictText(view, verdicts);
  const left = safeCellCount(view) - view.opened;
  return view.noGuess
    ? t(
        'mines.play.toGoNoGuess',
        '{left, plural, one {# safe cell} other {# safe cells}} to go, and no need to guess.',
        { left },
      )
    : t('mines.play.toGo', '{left, plural, one {# safe cell} other {# safe cells}} to go.', {
        left,
      });
}

export function messageFor(scene: Scene, lastPlayer: LastPlayer): Notice {
  const { view } = scene;
  if (view.status === 'lost') {
    const text = t(
      'mines.play.lost',
      '{who, select, you {You hit a mine.} someone {Someone hit a mine.} other {{name} ' +
        'hit a mine.}}',
      lastPlayer,
    );
    return { text, colour: 'bad' };
  }
  if (view.status !== 'won') return { text: advice(scene), colour: 'muted' };
  const values = { mistakes: view.mistakes, seconds: secondsTaken(view) };
  const text =
    view.mistakes === 0
      ? t('mines.play.cleared', 'Board cleared in {seconds, number, ::.000} s.', values)
      : t(
          'mines.play.finished',
          'Finished, {mistakes, plural, one {# mistake} other {# mistakes}} in ' +
            '{seconds, number, ::.000} s.',
          values,
        );
  return { text, colour: 'good' };
}
