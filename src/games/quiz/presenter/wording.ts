// What every mode says about a player and an answer.

import { msg, type Text } from '../../../engine/messages.ts';
import { nameText } from '../../../ui/player-names.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { rightAnswerSentence } from '../questions/question.ts';
import { leftOutNotice } from '../rules/setup.ts';
import type { QuestionView, Reveal, SharedView, Standing } from '../rules/types.ts';

/** The line under the board, before it is translated. */
export type NoticeText = Omit<Notice, 'text'> & { text: Text };

export const YOUR_ANSWER = msg('quiz.party.yourAnswer', 'Your answer?');
export const TIME_IS_UP = msg('quiz.feedback.late', 'Time is up.');
export const SENDING = msg('quiz.party.sending', 'Sending your answer…');

export function questionTitle({ turn, questions }: { turn: number; questions: number }): Text {
  return msg('quiz.party.title', 'Question {turn} of {questions}', { turn, questions });
}

/** Set-ups and views keep the default names in English. */
export function nameOf({ name }: { name: string }): Text {
  return name === 'Computer' ? msg('quiz.name.computer', 'Computer') : nameText(name);
}

export function feedbackOf(reveal: Reveal, question?: QuestionView | null): Text {
  if (reveal.right) return msg('quiz.feedback.right', 'Right!');
  const outcome =
    reveal.choice === null && !reveal.given ? TIME_IS_UP : msg('quiz.feedback.wrong', 'Wrong.');
  // The predecessor's server never tells the key, and only a plain choice's key is a letter.
  if (reveal.correct.length === 0 || question?.kind) return outcome;
  const answer = rightAnswerSentence(reveal);
  return msg('quiz.feedback.withAnswer', '{outcome} {answer}', { outcome, answer });
}

export function scoreOf({ right, asked }: Omit<Standing, 'square'>): Text {
  return msg('quiz.score', '{right} of {asked} right', { right, asked });
}

export function standingOf({ square, right, asked }: Standing): Text {
  const values = { square, right, asked };
  return msg('quiz.standing', 'square {square}, {right} of {asked} right', values);
}

export function winnerText(winner: { name: string }): Text {
  return msg('quiz.wins', '{name} wins!', { name: nameOf(winner) });
}

/** During the first question: what the bank left out. */
export function openingNotice(
  view: Pick<SharedView, 'turn' | 'notice' | 'leftOut'>,
): NoticeText | undefined {
  const { turn, notice, leftOut } = view;
  if (!notice || turn !== 1) return undefined;
  return { text: leftOut ? leftOutNotice(leftOut) : notice, colour: 'accent' };
}
