import type { Decision, Player } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { isCovered } from '../rules/board.ts';
import { cellAt, cellName, cornersOf, pointOf, topologyOf } from '../rules/grid.ts';
import type { Action, MinesTypes, View } from '../rules/types.ts';

export interface CellChoice {
  cell: number;
  reason: Text;
}

/** How far from a corner a sure opening does best. */
const OPENING_INSET = 3;
const SURE_OPENING = msg('mines.bot.firstOpening', 'The first click always makes an opening.');
const FIRST_REASONS: Partial<Record<View['firstClick'], Text>> = {
  safe: msg('mines.bot.firstSafe', 'The first click is always safe.'),
  none: msg('mines.bot.firstGuess', 'There is no clue yet, so I guess.'),
};

export function satisfiedClueReason(view: View, clue: number, cell: number): Text {
  const values = {
    clue: view.clues[clue] ?? 0,
    at: cellName(view, clue),
    cell: cellName(view, cell),
  };
  return msg('mines.bot.satisfied', 'The {clue} at {at} has its mines, so {cell} is safe.', values);
}

/** Starts by the corner that the fewest clues count, since it would be the hardest to reach. */
function firstChoice(view: View): CellChoice {
  const { width, height } = view;
  const { countedBy } = topologyOf(view);
  const corner = cornersOf(view).reduce((one, other) =>
    countedBy[other].length < countedBy[one].length ? other : one,
  );
  const reason = FIRST_REASONS[view.firstClick] ?? SURE_OPENING;
  if (view.firstClick === 'safe') return { cell: corner, reason };
  const inset = countedBy[corner].length === 0 ? 0 : OPENING_INSET;
  const inward = (at: number, side: number): number => Math.abs(at - Math.min(inset, side >> 1));
  const { x, y } = pointOf(view, corner);
  return { cell: cellAt(view, { x: inward(x, width), y: inward(y, height) }), reason };
}

export class StrategyPlayer implements Player<MinesTypes> {
  /** Proved cells stay safe while the game moves forward, so one solution serves many moves. */
  private queue: CellChoice[] = [];
  private opened = 0;

  /** `strategy` gives cells that are proved safe, or else one guess. */
  constructor(private readonly strategy: (view: View) => CellChoice[]) {}

  decide(view: View): Decision<Action> {
    const { cell, reason } = view.status === 'ready' ? firstChoice(view) : this.nextChoice(view);
    const type = view.marks[cell] === 'flag' ? 'unflag' : 'open';
    const { x, y } = pointOf(view, cell);
    return { action: { type, x, y }, reason };
  }

  private nextChoice(view: View): CellChoice {
    if (view.opened < this.opened) this.queue = [];
    this.opened = view.opened;
    while (this.queue.length > 0 && !isCovered(view, this.queue[0].cell)) this.queue.shift();
    if (this.queue.length > 0) return this.queue[0];
    const choices = this.strategy(view);
    // A lone pick may be a guess, which another player's move could outdate.
    if (choices.length > 1) this.queue = choices;
    return choices[0];
  }
}
