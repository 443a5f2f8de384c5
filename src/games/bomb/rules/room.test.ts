import { expect, test } from 'vitest';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Match } from '../../../engine/match.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../engine/replay.ts';
import { pass } from './game.fixture.ts';
import { bomb } from './game.ts';

const SEND = { type: 'send', instruction: 'p' };

function room(names, speed = 1) {
  const request = { ...requestFor(bomb, { options: { mode: 'coop', speed } }), names };
  const match = startMatch(bomb, request);
  return {
    match,
    tell: (type, seat) => match.act(HOUSE, bomb.parseAction({ type, seat })),
    roles: () => match.seats.map((seat) => match.observe(seat).role),
    replay: () => parseReplay(JSON.stringify(toReplay(match, request.options))),
  };
}

test('the first reader takes over from a coordinator who leaves, and gives up the manual', () => {
  const { match, tell, roles, replay } = room(['Ada', 'Bo', 'Cy']);
  tell('leave', 0);
  expect(roles().slice(1)).toEqual(['coordinator', 'reader']);
  expect(match.observe(1).rules).toBeNull();
  expect(match.act(2, SEND)).toMatchObject({ id: 'bomb.refusal.notCoordinator' });
  expect(match.act(1, SEND)).toBeUndefined();
  expect(verifyReplay(bomb, replay()).match.waitingOn()).toEqual([1]);
});

test.each([0, 1])('when seat %i of two leaves, the other has the bomb and the manual', (gone) => {
  const { match, tell } = room(['Ada', 'Bo']);
  tell('leave', gone);
  const { modules, rules } = match.observe(1 - gone);
  expect(modules).toHaveLength(2);
  expect(rules).toEqual(match.setup.rules);
});

test.each([1, 4])('at speed %i, a coordinator has 15 real seconds to come back', (speed) => {
  const { match, tell, roles } = room(['Ada', 'Bo'], speed);
  tell('away', 0);
  pass(match, 15 * speed - 0.1);
  tell('back', 0);
  pass(match, 1);
  expect(roles()).toEqual(['coordinator', 'reader']);
  tell('away', 0);
  pass(match, 15 * speed);
  expect(roles()).toEqual(['reader', 'solo']);
  tell('back', 0);
  expect(roles()).toEqual(['reader', 'coordinator']);
});

test('the bomb waits for a reader who is here', () => {
  const { tell, roles } = room(['Ada', 'Bo', 'Cy']);
  for (const seat of [1, 2]) tell('away', seat);
  tell('leave', 0);
  expect(roles().slice(1)).toEqual(['reader', 'reader']);
  tell('back', 2);
  expect(roles().slice(1)).toEqual(['reader', 'coordinator']);
});

test('only the house says who has gone, and only what is news', () => {
  const { match, tell } = room(['Ada', 'Bo']);
  expect(match.act(1, { type: 'leave', seat: 0 })).toMatch('Only the house');
  expect(tell('leave', 2)).toMatch('no seat 2');
  expect(tell('back', 0)).toMatch('known already');
  expect(match.state).toEqual(new Match(bomb, match.setup, match.seed).state);
});
