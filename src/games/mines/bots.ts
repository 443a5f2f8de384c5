import type { Bot, Decision, Player } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { isCovered } from './board.ts';
import { allCells, cellName, neighbours, pointOf } from './grid.ts';
import { type Proof, type Solution, solve } from './solver/solve.ts';
import type { Action, MinesTypes, View } from './types.ts';

interface Pick {
  cell: number;
  reason: string;
}

function proofReason(view: View, { equation: { source } }: Proof, cell: number): string {
  const verdict = `${cellName(view, cell)} is safe`;
  if (source === 'count') return `Every mine is accounted for, so ${verdict}.`;
  if (source === 'elimination') return `Combining equations proves that ${verdict}.`;
  return `The ${view.clues[source]} at ${cellName(view, source)} has its mines, so ${verdict}.`;
}

/** Rates a cell by its most worrying clue. Ties go to cells with few neighbours: likelier zeros. */
function guess(view: View, { mined, unsolved, doubtful }: Solution): Pick {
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
  const odds = `roughly ${Math.round(best.risk * 100)}% risk`;
  const reason = `Nothing is proved safe, so I guess ${cellName(view, best.cell)}, at ${odds}.`;
  return { cell: best.cell, reason };
}

function firstPick(view: View): Pick {
  if (view.firstClick === 'safe') return { cell: 0, reason: 'The first click is always safe.' };
  const cell = Math.min(3, view.height >> 1) * view.width + Math.min(3, view.width >> 1);
  return { cell, reason: 'The first click always makes an opening.' };
}

class SolvingPlayer implements Player<MinesTypes> {
  /** Proved cells stay safe while the game moves forward, so one solution serves many moves. */
  private proved: Pick[] = [];
  private opened = 0;

  decide(view: View): Decision<Action> {
    const { cell, reason } = view.status === 'ready' ? firstPick(view) : this.nextPick(view);
    const type = view.marks[cell] === 'flag' ? 'unflag' : 'open';
    return { action: { type, ...pointOf(view, cell) }, reason };
  }

  private nextPick(view: View): Pick {
    if (view.opened < this.opened) this.proved = [];
    this.opened = view.opened;
    this.proved = this.proved.filter(({ cell }) => isCovered(view, cell));
    if (this.proved.length > 0) return this.proved[0];
    const solution = solve(view);
    this.proved = solution.proofs.flatMap((proof) =>
      proof.safe.map((cell) => ({ cell, reason: proofReason(view, proof, cell) })),
    );
    return this.proved[0] ?? guess(view, solution);
  }
}

function randomPlayer(random: Random): Player<MinesTypes> {
  return {
    decide(view): Decision<Action> {
      const type = random.pick(['open', 'open', 'flag', 'unflag', 'chord'] as const);
      const point = pointOf(view, random.below(view.clues.length));
      return { action: { type, ...point }, reason: 'Chosen at random.' };
    },
  };
}

export const bots: Bot<MinesTypes>[] = [
  {
    name: 'solver',
    description: 'Opens what elimination proves safe, and otherwise the cell that looks safest',
    create: () => new SolvingPlayer(),
  },
  { name: 'random', description: 'Opens, flags and chords anywhere', create: randomPlayer },
];
