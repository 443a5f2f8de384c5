import { expect, onTestFinished, test, vi } from 'vitest';
import { arcadeIn } from './game.fixture.ts';
import { ARCADE_LAYOUTS } from './layouts.ts';
import { AppmanPresenter } from './presenter.ts';

/** A seat whose actions are still on their way to the server. */
function sitAt(seat) {
  const { match, run } = arcadeIn(ARCADE_LAYOUTS.mainframe, { ghostSeats: 4 });
  const sent = [];
  const presenter = new AppmanPresenter({
    view: () => match.observe(seat),
    company: () => [{ seat: seat === 0 ? 1 : 0, name: 'Ada' }],
    options: () => ({}),
    act: (action) => sent.push(action),
  });
  return { presenter, run, sent };
}

test('a ghost player sees which ghost is theirs, and a turn before the server does', () => {
  const { presenter, sent } = sitAt(2);
  presenter
    .commands()
    .find(({ id }) => id === 'left')
    .run();
  expect(sent).toEqual([{ type: 'steer', direction: 'left' }]);
  expect(presenter.scene()).toMatchObject({ wanted: 'left', focus: { name: 'Spam', note: 'YOU' } });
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
  expect(presenter.summary()).toMatchObject({ won, headline: 'The ghosts win' });
  expect(presenter.summary().facts[0].label).toBe(`App-Man (${seat ? 'Ada' : 'you'})`);
});
