// Quiz's bots. They know no facts: one judges the choices by their wording, and one guesses.

import type { Bot, Decision } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { kindOf } from '../questions/kinds/index.ts';
import { letterOf, MAX_CHOICES } from '../questions/question.ts';
import { NO_QUESTION } from '../rules/answers.ts';
import type { DuelAction } from '../rules/duel/types.ts';
import type { QuizTypes } from '../rules/modes.ts';
import type { QuestionView } from '../rules/types.ts';

/** A habit of question writers that makes a choice more likely, or less. */
interface Clue {
  weight: number;
  reason: Text;
  fits(choice: string, others: string[], text: string): boolean;
}

const AT_RANDOM = msg('quiz.bot.random', 'Chosen at random.');
const FILLER = /^(what|which|when|where|does|that|this|these|with|from|into|have|they|their)$/;

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];
  return words.filter((word) => !FILLER.test(word));
}

function sharedWords(choice: string, texts: string[]): number {
  const known = new Set(texts.flatMap(wordsOf));
  return wordsOf(choice).filter((word) => known.has(word)).length;
}

function isMiddleNumber(choice: string, others: string[]): boolean {
  const [own, ...rest] = [choice, ...others].map((text) => parseFloat(text.replaceAll(',', '')));
  return rest.some((number) => number < own) && rest.some((number) => number > own);
}

const CLUES: Clue[] = [
  {
    weight: 4,
    reason: msg('quiz.bot.allOfTheAbove', '"all of the above" is seldom offered unless it is true'),
    fits: (choice) => /\ball of (the above|these)\b/i.test(choice),
  },
  {
    weight: 3,
    reason: msg('quiz.bot.echoes', 'it echoes the question most'),
    fits: (choice, others, text) =>
      others.every((other) => sharedWords(other, [text]) < sharedWords(choice, [text])),
  },
  {
    weight: 2,
    reason: msg(
      'quiz.bot.middleNumber',
      'wrong numbers tend to lie on both sides of the right one',
    ),
    fits: isMiddleNumber,
  },
  {
    weight: 2,
    reason: msg('quiz.bot.longest', 'the longest choice is often the carefully worded one'),
    fits: (choice, others) => others.every((other) => other.length < choice.length),
  },
  {
    weight: 1,
    reason: msg('quiz.bot.variations', 'the other choices look like variations on it'),
    fits: (choice, others) => sharedWords(choice, others) > 0,
  },
  {
    weight: -3,
    reason: msg('quiz.bot.sweeping', 'claims with "always" or "never" are seldom true'),
    fits: (choice) => /\b(always|never|only|every|none)\b/i.test(choice),
  },
];

function blindGuess(question: QuestionView, random: Random): Decision<DuelAction> {
  return {
    action: { type: 'answer', ...kindOf(question).guess(question, random) },
    reason: AT_RANDOM,
  };
}

function guess(question: QuestionView, random: Random): Decision<DuelAction> {
  if (question.kind) return blindGuess(question, random);
  const { text, choices } = question;
  const rated = choices.map((wording, choice) => {
    const others = choices.toSpliced(choice, 1);
    const clues = CLUES.filter((clue) => clue.fits(wording, others, text));
    return { choice, clues, score: clues.reduce((sum, clue) => sum + clue.weight, 0) };
  });
  const top = Math.max(...rated.map(({ score }) => score));
  const { choice, clues } = random.pick(rated.filter(({ score }) => score === top));
  const why =
    clues.find(({ weight }) => weight > 0)?.reason ??
    msg('quiz.bot.guess', 'no clue favours it, so a guess');
  const reason = msg('quiz.bot.reason', '{letter}: {why}.', { letter: letterOf(choice), why });
  return { action: { type: 'answer', choice }, reason };
}

const NEXT: Decision<QuizTypes['action']> = { action: { type: 'next' }, reason: NO_QUESTION };

function mustAskForNext(view: QuizTypes['view']): boolean {
  return 'mode' in view && view.mode === 'self-paced' && view.phase !== 'question';
}

const testTaker: Bot<QuizTypes> = {
  name: 'test-taker',
  description: 'Knows no facts, and judges the choices by their wording',
  create: (random) => ({
    decide(view): Decision<QuizTypes['action']> {
      const { phase, question } = view;
      if (phase === 'question' && question) return guess(question, random);
      return mustAskForNext(view) ? NEXT : { action: 'wait', reason: NO_QUESTION };
    },
  }),
};

const randomBot: Bot<QuizTypes> = {
  name: 'random',
  description: 'Presses any key, even for a choice that is not there',
  create: (random) => ({
    decide(view): Decision<QuizTypes['action']> {
      const { question } = view;
      if (mustAskForNext(view)) return NEXT;
      if (random.chance(0.1)) return { action: { type: 'continue' }, reason: AT_RANDOM };
      if (question?.kind) return blindGuess(question, random);
      return { action: { type: 'answer', choice: random.below(MAX_CHOICES) }, reason: AT_RANDOM };
    },
  }),
};

export const bots = [testTaker, randomBot];
