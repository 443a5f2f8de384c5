import { msg, orList, type Text } from '../../../engine/messages.ts';
import type { QuestionPicture } from './picture.ts';

export const KINDS = ['choice', 'all', 'text', 'number', 'order', 'match'] as const;
export type Kind = (typeof KINDS)[number];

/** Markdown for the parts of a question that are marked up. Each stands for the plain part. */
export interface RichText {
  text?: string;
  choices?: (string | null)[];
  prompts?: (string | null)[];
  explanation?: string;
}

export interface Question {
  /** A question without one is a `choice`. */
  kind?: Kind;
  text: string;
  /** Also the accepted answers of a `text`, and the value of a `number`. */
  choices: string[];
  /**
   * Indexes into `choices`. Any one scores in a `choice` or a `text`. An `all` needs them all, an
   * `order` needs them in this order, and a `match` has one for each prompt.
   */
  correct: number[];
  /** The left-hand sides of a `match`. */
  prompts?: string[];
  /** How far from its value the answer to a `number` may be. */
  tolerance?: number;
  /** Letter case and spacing count in a `text`. */
  exact?: boolean;
  explanation?: string;
  pictures?: QuestionPicture[];
  seconds?: number;
  topic?: string;
  level?: 'easy' | 'medium' | 'hard';
  /** The choices are never shuffled. */
  keepOrder?: boolean;
  rich?: RichText;
}

export type Level = NonNullable<Question['level']>;

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

export const MIN_CHOICES = 2;
export const MAX_CHOICES = 8;
/** Accepted answers of a `text`. */
export const MAX_ACCEPTED = 50;
export const MAX_SECONDS = 600;
/** With its pictures. */
export const MAX_BANK_BYTES = 256 * 1024 * 1024;

/** In characters. */
export const MAX_LENGTH = { text: 2000, choice: 500, explanation: 2000, topic: 100 };
export const MAX_RICH_LENGTH = { text: 6000, choice: 1500, explanation: 6000 };

/** Its answer is typed, so its `choices` are its key. */
export function isTyped({ kind }: Pick<Question, 'kind'>): boolean {
  return kind === 'text' || kind === 'number';
}

/** The letter that a choice goes by: A for the first. */
export function letterOf(choice: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + choice);
}

export function rightAnswerSentence({ correct }: { correct: number[] }): Text {
  const letters = orList(correct.map(letterOf));
  return msg('quiz.answerIs', 'The answer is {letters}.', { letters });
}
