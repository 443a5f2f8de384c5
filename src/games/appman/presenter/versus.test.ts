import { expect, onTestFinished, test, vi } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
import { CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import { sitAt } from './seat.fixture.ts';

test('a ghost player sees which ghost is theirs, and a turn before the server does', () => {
  const { presenter, sent, press } = sitAt(2);
  press('left');
  expect(sent).toEqual([{ type: 'steer', direction: 'left' }]);
  expect(presenter.scene()).toMatchObject({
    wanted: 'left',
    focus: { name: 'Spam', note: { id: 'appman.note.you' } },
  });
});

test.each([
  ['in the open', ['#####', '#...#', '#.G.#', '#P..#', '#####'], 2],
  ['under App-Man', ['#####', '#.P.#', '#.G.#', '#...#', '#####'], 1],
])(
  "a terminal names App-Man's player, and labels a ghost %s if there is room",
  (_, maze, labels) => {
    const text = sitAt(1, maze).text(40, 12);
    expect(text).toContain(words('appman.panel.player', { name: 'Ada' }));
    expect(text.split(words('appman.note.you'))).toHaveLength(labels + 1);
  },
);

test('a seat beyond the ghosts of a small maze is told that it only watches', () => {
  const { presenter, sent, press } = sitAt(3, CLASSIC_LAYOUTS.pocket);
  press('left');
  expect(sent).toEqual([]);
  expect(presenter.message().text).toBe(words('appman.notice.noGhost'));
});

test('figures move on between updates, but not past the next tile', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { presenter, run } = sitAt(1);
  for (const ticks of [2, 2]) {
    run(ticks);
    presenter.changed();
  }
  const gone = () => Math.abs(presenter.scene().focus.x - 12);
  const reported = gone();
  vi.advanceTimersByTime(16);
  expect(gone()).toBeGreaterThan(reported);
  vi.advanceTimersByTime(5000);
  expect(gone()).toBe(1);
});

test.each([
  [0, false],
  [1, true],
])('when the ghosts win, seat %i has won: %s', (seat, won) => {
  const { presenter, run } = sitAt(seat);
  run(20_000);
  expect(presenter.summary()).toMatchObject({ won, headline: words('appman.result.ghostsWin') });
  const label = words(seat ? 'appman.result.player' : 'appman.result.you', {
    role: 'App-Man',
    name: 'Ada',
  });
  expect(presenter.summary().facts[0].label).toBe(label);
});

test("with ghost seats, a lone screen stays in App-Man's, in play and in the replay", async () => {
  const game = await openGame('appman', { options: { ghostSeats: 4 } });
  const seatsSeen = async () => {
    const seats = new Set();
    for (let frame = 0; frame < 100; frame++) {
      await game.wait(33);
      seats.add(game.view().seat);
    }
    return [...seats];
  };
  game.press('left');
  expect(await seatsSeen()).toEqual([0]);
  game.press('escape', 'r');
  await game.wait();
  game.press('home', 'space');
  expect(await seatsSeen()).toEqual([0]);
  expect(game.view().phase).toBe('playing');
});

test.each([0, 1])('seat %i is told when App-Man has won, and for the rest of the game', (seat) => {
  const { presenter, match, run } = sitAt(seat, ['#######', '#P.#G##', '#######']);
  const winner = () =>
    presenter.status().find(({ label }) => label === words('appman.status.winner'));
  expect(winner()).toBeUndefined();
  match.act(0, { type: 'steer', direction: 'right' });
  run(30);
  expect(presenter.message().text).toBe(words('appman.notice.winsAndGoesOn'));
  run(1000);
  expect(match.observe(seat).level).toBe(2);
  expect(winner().value).toBe('App-Man');
});

test('New game asks before it ends a game that has points', async () => {
  const game = await openGame('appman', { options: { ghosts: 0 } });
  game.press('left');
  await game.wait(4000);
  game.press('escape', 'n');
  await game.wait();
  expect(game.menu().text).toBe(words('appman.atStake', { score: game.view().score }));
});
