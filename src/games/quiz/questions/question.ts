export interface Question {
  text: string;
  choices: string[];
  /** Indexes into `choices`. Any one of them scores. */
  correct: number[];
  explanation?: string;
  seconds?: number;
  topic?: string;
  level?: 'easy' | 'medium' | 'hard';
}

export type Level = NonNullable<Question['level']>;

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];
