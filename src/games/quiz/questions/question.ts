export type Level = 'easy' | 'medium' | 'hard';

export interface Question {
  text: string;
  choices: string[];
  /** Indexes into `choices`. */
  correct: number[];
  explanation?: string;
  seconds?: number;
  topic?: string;
  level?: Level;
}
