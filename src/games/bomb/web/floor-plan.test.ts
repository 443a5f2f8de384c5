import { expect, test } from 'vitest';
import { hardGame, pass, type } from '../rules/game.fixture.ts';
import { benchPlace, tedaxPlace } from './floor-plan.ts';

test('tedax queue in order behind the one at the bench, move up, and go back', () => {
  const match = hardGame();
  const places = () => match.observe(0).tedax.map((one) => tedaxPlace(match.observe(0), one));
  const [bench, homes] = [benchPlace(match.observe(0), 2), places()];
  for (const line of ['T1B2:x', 'T3B2:x', 'T2B2:x']) type(match, line);
  const [working, second, first, free] = places();
  expect([working, free]).toEqual([bench, homes[3]]);
  expect([free < second, second < first, first < bench]).toEqual([true, true, true]);
  pass(match, 5.1);
  expect(places()).toEqual([homes[0], first, bench, homes[3]]);
});
