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
