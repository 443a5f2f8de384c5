import { msg, orList, type Text } from '../../../engine/messages.ts';

export interface Question {
  text: string;
  choices: string[];
  /** Indexes into `choices`. Any one of them scores. */
  correct: number[];
  explanation?: string;
  seconds?: number;
  topic?: string;
  level?: 'easy' | 'medium' | 'hard';
  /** The choices are never shuffled. */
  keepOrder?: boolean;
}

export type Level = NonNullable<Question['level']>;

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

export const MIN_CHOICES = 2;
export const MAX_CHOICES = 8;
export const MAX_SECONDS = 600;
export const MAX_BANK_BYTES = 32 * 1024 * 1024;

/** In characters. */
export const MAX_LENGTH = { text: 2000, choice: 500, explanation: 2000, topic: 100 };

/** The letter that a choice goes by: A for the first. */
export function letterOf(choice: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + choice);
}

export function rightAnswerSentence({ correct }: { correct: number[] }): Text {
  const letters = orList(correct.map(letterOf));
  return msg('quiz.answerIs', 'The answer is {letters}.', { letters });
}
