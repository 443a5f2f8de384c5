import { listed } from '../../../engine/text.ts';

/** The letter that a choice goes by: A for the first. */
export function letterOf(choice: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + choice);
}

export function rightAnswerSentence({ correct }: { correct: number[] }): string {
  return `The answer is ${listed(correct.map(letterOf))}.`;
}
