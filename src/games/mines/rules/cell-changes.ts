// Works out which cells an action opens or flags, or why it is refused.
// It reads only the view, so a refusal gives no secret away.
import { plural } from '../../../engine/text.ts';
import { isCovered } from './board.ts';
import { cellAt, isInside, neighbours } from './grid.ts';
import type { PlayerAction, ResolveAction, View } from './types.ts';

interface CellChanges {
  open?: number[];
  flag?: number[];
  unflag?: number[];
}

export type Refusal = string;

function chordChanges(board: View, cell: number): CellChanges | Refusal {
  const clue = board.clues[cell];
  if (clue === null) return 'A chord needs an opened clue.';
  const closed = neighbours(board, cell).filter((other) => board.clues[other] === null);
  const unmarked = closed.filter((other) => board.marks[other] === null);
  const missing = clue - (closed.length - unmarked.length);
  if (missing < 0) return `This ${clue} has ${plural(-missing, 'flag')} too many.`;
  if (unmarked.length === 0) return 'Nothing is left to do around this cell.';
  if (missing === 0) return { open: unmarked };
  if (missing === unmarked.length) return { flag: unmarked };
  return `This ${clue} still needs ${plural(missing, 'mine')} among ${unmarked.length} cells.`;
}

function resolveChanges(board: View, action: ResolveAction): CellChanges | Refusal {
  if (!board.assist) return 'Advanced assist is off in this game.';
  const [open, mines] = [action.safe, action.mines].map((points) =>
    points.map((point) => cellAt(board, point)).filter((cell) => isCovered(board, cell)),
  );
  const flag = mines.filter((cell) => board.marks[cell] === null);
  return open.length + flag.length > 0 ? { open, flag } : 'Those cells are resolved already.';
}

export function changesFor(board: View, action: PlayerAction): CellChanges | Refusal {
  if (board.status === 'dealing') return 'The board is still being made.';
  const points = action.type === 'resolve' ? [...action.safe, ...action.mines] : [action];
  const outside = points.find((point) => !isInside(board, point));
  if (outside) return `${outside.x},${outside.y} is off the ${board.width}×${board.height} board.`;
  if (action.type === 'resolve') return resolveChanges(board, action);

  const cell = cellAt(board, action);
  if (action.type === 'chord') return chordChanges(board, cell);
  if (!isCovered(board, cell)) return 'That cell is open already.';
  const flagged = board.marks[cell] === 'flag';
  switch (action.type) {
    case 'open':
      return flagged ? 'That cell is flagged. Take the flag off to open it.' : { open: [cell] };
    case 'flag':
      return flagged ? 'That cell is flagged already.' : { flag: [cell] };
    case 'unflag':
      return flagged ? { unflag: [cell] } : 'That cell has no flag.';
  }
}
