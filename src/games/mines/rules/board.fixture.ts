import { requestFor, startMatch } from '../../../engine/headless.ts';
import { mines } from './game.ts';

export function newMatch(options = {}, seed = 'test') {
  return startMatch(mines, requestFor(mines, { options, seed }));
}

/** A game under way on a drawn layout, where `*` is a mine. Nothing is open yet. */
export function matchOn(rows: string[], options = {}) {
  const layout = [...rows.join('')].map((mark) => (mark === '*' ? 1 : 0));
  const size = { width: rows[0].length, height: rows.length, mines: layout.filter(Boolean).length };
  const match = newMatch({ ...size, firstClick: 'safe', ...options });
  match.state.layout.set(layout);
  Object.assign(match.state.board, { status: 'playing', startedMs: 0 });
  return match;
}

/** The mines that a seed gives once the first cell is opened. */
export function layoutAfter(first: { x: number; y: number }, options = {}, seed = 'test') {
  const match = newMatch(options, seed);
  match.act(0, { type: 'open', ...first });
  const { width } = match.setup;
  const cells = [...match.state.layout].map((mined, cell) => ({
    cell,
    x: cell % width,
    y: Math.floor(cell / width),
    mined: mined === 1,
    covered: match.state.board.clues[cell] === null,
  }));
  return {
    mined: cells.filter(({ mined }) => mined),
    safe: cells.filter(({ mined, covered }) => !mined && covered),
  };
}
