import { expect, test } from 'vitest';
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
  ['You', 0, { viewer: 0, inRoom: true }],
  ['Bo', 1, { viewer: 0, inRoom: true }],
  ['Bo', 1, { viewer: 'spectator', inRoom: true }],
  ['Someone', 0, { viewer: 0, inRoom: false }],
])('on a shared board, %s hit the mine (seat %i, %j)', (name, seat, watching) => {
  expect(lostBy(seat, watching).summary().headline).toBe(`${name} hit a mine`);
});
