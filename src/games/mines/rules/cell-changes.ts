// Works out which cells an action opens or flags, or why it is refused.
// It reads only the view, so a refusal gives no secret away.
import { type Message, msg } from '../../../engine/messages.ts';
import { isCovered } from './board.ts';
import { cellAt, isInside, neighbours } from './grid.ts';
import type { PlayerAction, ResolveAction, View } from './types.ts';

interface CellChanges {
  open?: number[];
  flag?: number[];
  unflag?: number[];
}

function chordChanges(board: View, cell: number): CellChanges | Message {
  const clue = board.clues[cell];
  if (clue === null) return msg('mines.refusal.notClue', 'A chord needs an opened clue.');
  const closed = neighbours(board, cell).filter((other) => board.clues[other] === null);
  const unmarked = closed.filter((other) => board.marks[other] === null);
  const missing = clue - (closed.length - unmarked.length);
  if (missing < 0) {
    const values = { clue, flags: -missing };
    return msg(
      'mines.refusal.tooManyFlags',
      'This {clue} has {flags, plural, one {# flag} other {# flags}} too many.',
      values,
    );
  }
  if (unmarked.length === 0)
    return msg('mines.refusal.nothingLeft', 'Nothing is left to do around this cell.');
  if (missing === 0) return { open: unmarked };
  if (missing === unmarked.length) return { flag: unmarked };
  return msg(
    'mines.refusal.undecided',
    'This {clue} still needs {missing, plural, one {# mine} other {# mines}} among ' +
      '{cells, plural, one {# cell} other {# cells}}.',
    { clue, missing, cells: unmarked.length },
  );
}

function resolveChanges(board: View, action: ResolveAction): CellChanges | Message {
  if (!board.assist) return msg('mines.refusal.assistOff', 'Advanced assist is off in this game.');
  const [open, mines] = [action.safe, action.mines].map((points) =>
    points.map((point) => cellAt(board, point)).filter((cell) => isCovered(board, cell)),
  );
  const flag = mines.filter((cell) => board.marks[cell] === null);
  if (open.length + flag.length > 0) return { open, flag };
  return msg('mines.refusal.resolved', 'Those cells are resolved already.');
}

export function changesFor(board: View, action: PlayerAction): CellChanges | Message {
  if (board.status === 'dealing')
    return msg('mines.refusal.dealing', 'The board is still being made.');
  const points = action.type === 'resolve' ? [...action.safe, ...action.mines] : [action];
  const outside = points.find((point) => !isInside(board, point));
  if (outside) {
    const values = { x: outside.x, y: outside.y, width: board.width, height: board.height };
    return msg('mines.refusal.offBoard', '{x},{y} is off the {width}×{height} board.', values);
  }
  if (action.type === 'resolve') return resolveChanges(board, action);

  const cell = cellAt(board, action);
  if (action.type === 'chord') return chordChanges(board, cell);
  if (!isCovered(board, cell)) return msg('mines.refusal.open', 'That cell is open already.');
  const flagged = board.marks[cell] === 'flag';
  switch (action.type) {
    case 'open':
      if (!flagged) return { open: [cell] };
      return msg('mines.refusal.flagged', 'That cell is flagged. Take the flag off to open it.');
    case 'flag':
      if (!flagged) return { flag: [cell] };
      return msg('mines.refusal.flaggedAlready', 'That cell is flagged already.');
    case 'unflag':
      return flagged ? { unflag: [cell] } : msg('mines.refusal.noFlag', 'That cell has no flag.');
  }
}
