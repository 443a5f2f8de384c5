import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { bots } from './index.ts';

test.each([
  [
    'Which are fruit?',
    ['Apples', 'All of the above', 'Pears that are ripe and sweet'],
    1,
    'allOfTheAbove',
  ],
  ['What guards a network?', ['An anti-static mat', 'A network wall', 'A fuse'], 1, 'echoes'],
  ['How many?', ['10', '90', '40'], 2, 'middleNumber'],
  ['What is it?', ['It is always slow, come what may', 'Quick'], 1, 'guess'],
])('the test-taker reasons about "%s"', (text, choices, choice, why) => {
  const view = { phase: 'question', question: { text, choices } };
  const { action, reason } = bots[0].create(new Random('a')).decide(view);
  expect(action).toEqual({ type: 'answer', choice });
  expect(reason.values).toMatchObject({ letter: 'ABC'[choice], why: { id: `quiz.bot.${why}` } });
});
