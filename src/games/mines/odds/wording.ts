import { clamp } from '../../../engine/geometry.ts';
import { cellName } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import type { Analysis } from './analyze.ts';

/** Only a proof is shown as 0 or 100. */
export function percent(chance: number): number {
  if (chance === 0 || chance === 1) return 100 * chance;
  return clamp(Math.round(100 * chance), 1, 99);
}

/** "12%", or "about 12%" for an estimate. */
export function riskText(chance: number, exact: boolean): string {
  const isProved = chance === 0 || chance === 1;
  return `${exact || isProved ? '' : 'about '}${percent(chance)}%`;
}

/** `sign` is how a screen marks the guess. */
export function bestMoveText(position: Position, analysis: Analysis, sign?: string): string {
  const { exact, probabilities, best } = analysis;
  if (best === null) return 'Only mines are left.';
  const name = cellName(position, best);
  if (probabilities[best] === 0) return `${name} is safe.`;
  const lead = exact ? 'You must guess' : 'No proof';
  const guess = sign ? `${sign} at ${name}` : name;
  return `${lead}: ${guess} is best, with ${riskText(probabilities[best], exact)} risk.`;
}

/** The odds as a table with numbered rows and columns. */
export function oddsTable(position: Position, analysis: Analysis): string {
  const { width, height, clues } = position;
  const entry = (cell: number): string => {
    const chance = analysis.probabilities[cell];
    if (clues[cell] !== null) return String(clues[cell] || '.');
    if (chance === 0) return '+';
    return chance === 1 ? '!' : `${percent(chance)}%`;
  };
  const row = (label: string, at: (x: number) => string): string =>
    [label, ...Array.from({ length: width }, (_, x) => at(x))]
      .map((text) => text.padStart(4))
      .join('');
  return [
    row('', (x) => `${x}:`),
    ...Array.from({ length: height }, (_, y) => row(`${y}:`, (x) => entry(y * width + x))),
    '',
    `+ is safe and ! a mine. The odds are ${analysis.exact ? 'exact' : 'estimates'}.`,
    bestMoveText(position, analysis),
  ].join('\n');
}
