import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { matchOn } from '../rules/board.fixture.ts';
import { MinesPresenter } from './presenter.ts';

function lostBy(seat, { viewer, inRoom }) {
  const match = matchOn(['*..', '...']);
  const view = () => ({ ...match.observe(0), seats: 8, lastSeat: seat });
  match.act(0, { type: 'open', x: 0, y: 0 });
  return new MinesPresenter({
    view,
    viewer: () => viewer,
    room: inRoom ? { others: () => [{ id: 7, name: 'Bo', seat: 1 }] } : undefined,
  });
}

test.each([
  [{ who: 'you' }, 0, { viewer: 0, inRoom: true }],
  [{ who: 'named', name: 'Bo' }, 1, { viewer: 0, inRoom: true }],
  [{ who: 'named', name: 'Bo' }, 1, { viewer: 'spectator', inRoom: true }],
  [{ who: 'someone' }, 0, { viewer: 0, inRoom: false }],
])('on a shared board, %j hit the mine (seat %i, %j)', (player, seat, watching) => {
  expect(lostBy(seat, watching).summary().headline).toBe(words('mines.result.lost', player));
});
