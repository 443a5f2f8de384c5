import { expect, test } from 'vitest';
import { SharedCursors } from './shared-cursors.ts';

function sharedWithBo() {
  const sent = [];
  const members = [{ id: 7, name: 'Bo', seat: 1, bot: false, away: false }];
  const cursors = new SharedCursors({
    view: () => ({ width: 9, height: 9 }),
    viewer: () => 0,
    room: { others: () => members, signal: (_kind, point) => sent.push(point) },
  });
  const receive = (data) => cursors.receive({ from: 7, kind: 'cursor', data });
  return { cursors, sent, receive };
}

test('a sweep is thinned out, and ends where the cursor does', () => {
  const { cursors, sent } = sharedWithBo();
  for (let cell = 0; cell < 9; cell++) cursors.advance(10, cell);
  cursors.advance(100, 8);
  expect(sent.map(({ x }) => x)).toEqual([0, 8]);
});

test('a newcomer gets one reply, and a cursor off the board is not shown', () => {
  const { cursors, sent, receive } = sharedWithBo();
  cursors.advance(100, 0);
  for (const x of [1, 2]) {
    receive({ x, y: 1 });
    cursors.advance(100, 0);
  }
  expect(sent).toHaveLength(2);
  expect(cursors.others).toMatchObject([{ name: 'Bo', cell: 11 }]);
  receive({ x: 9, y: 1 });
  expect(cursors.others).toEqual([]);
});
