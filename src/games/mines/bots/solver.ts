import { msg, type Text } from '../../../engine/messages.ts';
import { isCovered } from '../rules/board.ts';
import { allCells, cellName, neighbours } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import { type Proof, type Solution, solve } from '../solver/solve.ts';
import { type CellChoice, satisfiedClueReason } from './player.ts';

function proofReason(view: View, { equation: { source } }: Proof, safe: number): Text {
  if (typeof source === 'number') return satisfiedClueReason(view, source, safe);
  const cell = cellName(view, safe);
  return source === 'count'
    ? msg('mines.bot.allFound', 'Every mine is accounted for, so {cell} is safe.', { cell })
    : msg('mines.bot.combined', 'Combining equations proves that {cell} is safe.', { cell });
}

/** Rates a cell by its most worrying clue. Ties go to cells with few neighbours: likelier zeros. */
function guess(view: View, { mined, unsolved, doubtful }: Solution): CellChoice {
  const risks = new Map<number, number>();
  for (const { terms, total } of unsolved) {
    for (const cell of terms.keys()) {
      risks.set(cell, Math.max(risks.get(cell) ?? 0, total / terms.size));
    }
  }
  const best = allCells(view)
    .filter((cell) => isCovered(view, cell) && !mined.has(cell))
    .map((cell) => ({
      cell,
      risk: risks.get(cell) ?? doubtful.mines / doubtful.cells,
      reach: neighbours(view, cell).length || Number.POSITIVE_INFINITY,
    }))
    .reduce((one, other) => ((other.risk - one.risk || other.reach - one.reach) < 0 ? other : one));
  const reason = msg(
    'mines.bot.roughGuess',
    'Nothing is proved safe, so I guess {cell}, at roughly {risk}% risk.',
    { cell: cellName(view, best.cell), risk: Math.round(best.risk * 100) },
  );
  return { cell: best.cell, reason };
}

export function solverChoices(view: View): CellChoice[] {
  const solution = solve(view);
  const proved = solution.proofs.flatMap((proof) =>
    proof.safe.map((cell) => ({ cell, reason: proofReason(view, proof, cell) })),
  );
  return proved.length > 0 ? proved : [guess(view, solution)];
}
