// Rules alone, for two players on a grid. `act` trusts the host to keep the turns.
import { InputError } from 'tickcade';

const MARKS = ['X', 'O'];
const isCoordinate = (value) => [0, 1, 2].includes(value);

function hasLine(board, mark) {
  const columns = board.map((_, x) => board.map((row) => row[x]));
  const diagonals = [board.map((row, y) => row[y]), board.map((row, y) => row[2 - y])];
  return [...board, ...columns, ...diagonals].some((line) => line.every((cell) => cell === mark));
}

const actions = ({ board }) =>
  board.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [] : [{ type: 'mark', x, y }])));

export default {
  id: 'noughts-3',
  rulesVersion: 1,
  options: { modes: [{ value: 'classic', label: 'Classic' }], fields: [] },
  setup: () => ({}),
  parseSetup: () => ({}),
  parseAction({ x, y }) {
    if (isCoordinate(x) && isCoordinate(y)) return { type: 'mark', x, y };
    throw new InputError('x and y must be 0, 1 or 2.');
  },
  seats: () => 2,
  start: () => ({ board: [0, 1, 2].map(() => [null, null, null]), moves: 0 }),
  act(state, { seat, action: { x, y } }, emit) {
    if (state.board[y][x]) return 'That square is taken.';
    state.board[y][x] = MARKS[seat];
    state.moves++;
    emit('mark', `${MARKS[seat]} takes ${x}, ${y}.`);
  },
  actions,
  waitingOn: ({ moves }) => [moves % 2],
  observe: ({ board, moves }, viewer) => ({ board, moves, yourMark: MARKS[viewer] }),
  isOver: ({ board, moves }) => moves === 9 || MARKS.some((mark) => hasLine(board, mark)),
  result({ board }, seat) {
    const won = hasLine(board, MARKS[seat]);
    return { won, score: Number(won) };
  },
  fingerprint: ({ board }) => board,
  bots: [
    {
      name: 'first',
      description: 'Takes the first free square',
      create: () => ({ decide: (view) => ({ action: actions(view)[0], reason: 'It is free.' }) }),
    },
  ],
};
