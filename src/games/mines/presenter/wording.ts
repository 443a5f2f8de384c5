// The words around the game's board: the status items, the line under it, and the results page.
// All of it follows from the view or the scene.

import { describeError } from '../../../engine/errors.ts';
import { plural } from '../../../engine/text.ts';
import type { Notice, StatusItem, Summary } from '../../../ui/presenter.ts';
import { type OddsOverlay, safeCellsOf } from '../odds/analyze.ts';
import { bestMoveText, percent, riskText } from '../odds/wording.ts';
import { threeBv } from '../review/three-bv.ts';
import { isCovered, safeCellCount } from '../rules/board.ts';
import { maskName } from '../rules/mask.ts';
import type { View } from '../rules/types.ts';
import type { Scene } from './scene.ts';

function timeTaken({ startedMs, endedMs }: View, now: number): string {
  const ms = startedMs === null ? 0 : Math.max(0, (endedMs ?? now) - startedMs);
  return (ms / 1000).toFixed(3);
}

function headline(view: View, lastPlayer: string): string {
  if (view.status === 'lost') return `${lastPlayer} hit a mine`;
  return view.mistakes > 0 ? `Finished, ${plural(view.mistakes, 'mistake')}` : 'Board cleared';
}

export function boardName(view: View): string {
  const name = `${view.width}×${view.height} ${maskName(view.mask) ?? 'custom'}`;
  return view.wrap ? `${name}, wrapped` : name;
}

export function statusOf(view: View, now: number): StatusItem[] {
  const left = view.mines - view.flags - view.mistakes;
  const items: StatusItem[] = [
    { label: 'Mines left', value: String(left), colour: left < 0 ? 'bad' : 'accent' },
    { label: 'Time', value: timeTaken(view, now) },
  ];
  if (!view.forgiving) return items;
  const colour = view.mistakes > 0 ? 'bad' : undefined;
  return [...items, { label: 'Mistakes', value: String(view.mistakes), colour }];
}

function verdictText(view: View, verdicts: ReadonlyMap<number, boolean>): string {
  const safe = [...verdicts.values()].filter((mined) => !mined).length;
  if (safe === 0) return 'The solver can prove no cell safe.';
  const mines = [...verdicts].filter(([cell, mined]) => mined && view.marks[cell] === null).length;
  return `Proved: ${plural(safe, 'safe cell')}, ${plural(mines, 'new mine')}.`;
}

/** The exact figure, since a narrow tile rounds it and a flag hides it. */
export function riskAtCursor({ view, cursor, odds }: Scene): StatusItem[] {
  if (!odds) return [];
  const value = isCovered(view, cursor) ? `${percent(odds.probabilities[cursor])}%` : '–';
  return [{ label: 'Risk here', value }];
}

function oddsAdvice(view: View, odds: OddsOverlay): string {
  const safe = safeCellsOf(view, odds);
  if (safe.length === 0) return bestMoveText(view, odds, '?');
  return `${plural(safe.length, 'safe cell')}, marked +.`;
}

export function oddsText(view: View, odds: OddsOverlay): string {
  const [far] = odds.far;
  if (far === undefined) return oddsAdvice(view, odds);
  return `${oddsAdvice(view, odds)} Elsewhere: ${riskText(odds.probabilities[far], odds.exact)}.`;
}

export function solverFailure(error: unknown): Notice {
  return { text: `The solver failed: ${describeError(error)}`, colour: 'bad' };
}

function firstClickPrompt({ firstClick, noGuess }: View): string {
  if (firstClick === 'none') return 'Open any cell. On an imported board the first may be a mine.';
  if (noGuess) return 'Open any cell: the first is safe, and logic can win from there.';
  return 'Open any cell: the first is safe.';
}

function advice({ view, tool, verdicts, odds }: Scene): string {
  if (view.status === 'dealing') return 'Making a board that needs no guess…';
  if (tool === 'flag') return 'Flag mode: a click flags.';
  if (tool === 'chord') return 'Assist mode: a click asks the solver.';
  if (view.status === 'ready') return firstClickPrompt(view);
  if (odds) return oddsText(view, odds);
  if (verdicts) return verdictText(view, verdicts);
  const toGo = `${plural(safeCellCount(view) - view.opened, 'safe cell')} to go`;
  return view.noGuess ? `${toGo}, and no need to guess.` : `${toGo}.`;
}

export function messageFor(scene: Scene, lastPlayer: string): Notice {
  const { view } = scene;
  if (view.status === 'lost') return { text: `${headline(view, lastPlayer)}.`, colour: 'bad' };
  if (view.status === 'won') {
    return { text: `${headline(view, lastPlayer)} in ${timeTaken(view, 0)} s.`, colour: 'good' };
  }
  return { text: advice(scene), colour: 'muted' };
}

function efficiencyFacts({ history, ...view }: View): StatusItem[] {
  if (!history) return [];
  const { solved, total } = threeBv({ ...view, history });
  const seconds = ((view.endedMs ?? 0) - (view.startedMs ?? 0)) / 1000;
  const speed = seconds > 0 ? `, ${(solved / seconds).toFixed(2)} 3BV/s` : '';
  const efficiency = Math.round((100 * solved) / Math.max(1, view.moves));
  return [
    { label: '3BV', value: `${solved} of ${total}${speed}` },
    { label: 'Efficiency', value: `${efficiency}% in ${plural(view.moves, 'click')}` },
  ];
}

export function summaryOf(view: View, lastPlayer: string): Summary {
  return {
    headline: headline(view, lastPlayer),
    won: view.status === 'won',
    ms: (view.endedMs ?? 0) - (view.startedMs ?? 0),
    facts: [
      { label: 'Time', value: `${timeTaken(view, 0)} s` },
      { label: 'Board', value: `${boardName(view)}, ${plural(view.mines, 'mine')}` },
      { label: 'Opened', value: `${view.opened} of ${safeCellCount(view)}` },
      ...efficiencyFacts(view),
    ],
  };
}
