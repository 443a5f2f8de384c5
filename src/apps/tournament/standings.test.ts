import { expect, test } from 'vitest';
import { Scorecard, standingsOf } from './standings.ts';

function card(name, scores, { wins = 0, kind = 'exec' } = {}) {
  const made = new Scorecard({ name, revision: '', player: { kind } });
  for (const [index, score] of scores.entries()) {
    made.add({ number: index + 1, won: index < wins, score, replay: {} });
  }
  return made;
}

const ranks = (cards, by) => standingsOf(cards, by).map(({ name, rank }) => `${rank} ${name}`);

test('equal results share a rank, in whatever order they came, and a baseline takes none', () => {
  const cards = [
    card('last', [0, 0, 0]),
    card('up', [0.1, 0.2, 0.7]),
    card('down', [0.7, 0.2, 0.1]),
    card('bot', [9, 9, 9], { kind: 'bot' }),
  ];
  expect(ranks(cards, 'score')).toEqual(['1 bot', '1 up', '1 down', '3 last']);
});

test('either figure can count first, and the other breaks ties', () => {
  const cards = [card('a', [5, 5]), card('b', [1, 1], { wins: 2 }), card('c', [5, 5], { wins: 1 })];
  expect(ranks(cards, 'score')).toEqual(['1 c', '2 a', '3 b']);
  expect(ranks(cards, 'wins')).toEqual(['1 b', '2 c', '3 a']);
});

test("a row has Student's and Wilson's intervals", () => {
  const [row] = standingsOf([card('a', [1, 2, 3], { wins: 1 })], 'score');
  expect(row.meanScoreInterval).toEqual([expect.closeTo(-0.484), expect.closeTo(4.484)]);
  expect(row.winRateInterval).toEqual([expect.closeTo(0.0615), expect.closeTo(0.7923)]);
});

test('only the three best and the three worst games keep their replays', () => {
  const scores = card('a', [5, 9, 1, 4, 8, 2, 7, 6, 3]);
  scores.add({ number: 10, won: false, score: 99, error: 'It broke.', replay: {} });
  expect(scores.best.map(({ score }) => score)).toEqual([9, 8, 7]);
  expect(scores.worst.map(({ score }) => score)).toEqual([99, 1, 2]);
  expect(scores.games.filter(({ replay }) => replay)).toHaveLength(6);
});
