import { expect, test } from 'vitest';
import { pattern, words } from '../../test/support/words.ts';
import { guess } from './guess.fixture.ts';
import { requestFor, startMatch } from './headless.ts';
import { BrokenReplay, parseReplay, toReplay, verifyReplay } from './replay.ts';
import { Timeline } from './timeline.ts';

/** Wrong guesses only, so it can be as long as a test needs. */
function played(moves) {
  const request = requestFor(guess, { seed: 'a' });
  const match = startMatch(guess, request);
  for (let move = 0; move < moves; move++) match.act(0, { number: 100 + move }, move);
  return { match, replay: toReplay(match, request.options) };
}

const reopen = (replay) => verifyReplay(guess, parseReplay(JSON.stringify(replay, null, 1)));

test.each([0, 1, 255, 256, 257, 600])(
  'a replay of %i moves holds, and can be carried on',
  (moves) => {
    const { replay } = played(moves);
    const carriedOn = reopen(replay).match.clone();
    carriedOn.act(0, { number: 100 + moves }, moves);
    expect(toReplay(carriedOn, { mode: 'classic' })).toEqual(played(moves + 1).replay);
  },
);

test.each([
  [
    'an action',
    (replay) => Object.assign(replay.actions[300][3], { number: -1 }),
    words('replay.differs', { action: 512 }),
  ],
  ['a time', (replay) => replay.actions[3][1]++, words('replay.edited')],
  ['a seat', (replay) => replay.actions[3][2]++, words('replay.impossible', { number: 4 })],
  ['the result', (replay) => replay.results[0].score++, words('replay.otherResult')],
  ['the tick count', (replay) => Object.assign(replay, { ticks: 9e6 }), pattern('replay.runsOn')],
  ['the last action', (replay) => replay.actions.pop(), words('replay.differs', { action: 599 })],
])('a replay does not hold once %s is altered', (_, alter, reason) => {
  const { replay } = played(600);
  alter(replay);
  expect(() => reopen(replay)).toThrow(BrokenReplay);
  expect(() => reopen(replay)).toThrow(reason);
});

test.each([
  ['# Tickcade', words('replay.notOne')],
  ['null', words('replay.notOne')],
  [JSON.stringify(played(9).replay).slice(0, 150), words('replay.damaged')],
  [JSON.stringify({ ...played(1).replay, version: 2 }), words('replay.newer', { version: 2 })],
  [
    JSON.stringify({ ...played(1).replay, ticks: 1e15 }),
    pattern('data.invalidAt', { place: 'ticks' }),
  ],
  [
    JSON.stringify({ ...played(1).replay, rulesVersion: 7 }),
    words('replay.otherRules', { version: 7 }),
  ],
])('unreadable file %# is explained', (text, reason) => {
  expect(() => verifyReplay(guess, parseReplay(text))).toThrow(reason);
});

test('the order of keys does not matter', () => {
  const { match } = played(3);
  const replay = toReplay(Object.assign(match, { setup: { a: 1, b: 2 } }), { mode: 'classic' });
  expect(reopen({ ...replay, setup: { b: 2, a: 1 } }).position).toBe(3);
});

test('seeking stays exact after the snapshots have been thinned out', () => {
  const counting = { ...guess, start: () => ({ tried: [], sum: 0 }) };
  counting.act = (state, { action }) => {
    state.sum += action.number;
  };
  const log = Array.from({ length: 20_000 }, (_, n) => ({
    tick: 0,
    ms: 0,
    seat: 0,
    action: { number: n },
  }));
  const timeline = new Timeline(counting, { setup: {}, seed: '', ticks: 0, log });
  for (const position of [20_000, 1, 8192, 8191, 19_999, 0, 16_385]) {
    timeline.seek(position);
    expect(timeline.match.state.sum).toBe(Math.abs((position * (position - 1)) / 2));
  }
});

test('a state keeps the same set-up through a seek, since games cache by it', () => {
  const game = { ...guess, start: (setup, seed) => ({ ...guess.start(setup, seed), setup }) };
  const { match } = played(200);
  const timeline = new Timeline(game, match);
  for (const position of [200, 100, 0]) {
    timeline.seek(position);
    expect(timeline.match.state.setup).toBe(match.setup);
  }
});
