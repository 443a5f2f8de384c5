import { rightAnswerSentence } from '../questions/question.ts';
import type { Reveal, Standing } from '../rules/types.ts';

export function feedbackOf(reveal: Reveal): string {
  if (reveal.right) return 'Right!';
  const feedback = reveal.choice === null ? 'Time is up.' : 'Wrong.';
  // The predecessor's server never tells the key.
  return reveal.correct.length === 0 ? feedback : `${feedback} ${rightAnswerSentence(reveal)}`;
}

export function scoreOf({ right, asked }: Standing): string {
  return `${right} of ${asked} right`;
}

export function standingOf(standing: Standing): string {
  return `square ${standing.square}, ${scoreOf(standing)}`;
}
