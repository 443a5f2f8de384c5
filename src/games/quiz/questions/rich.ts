// Keeps a question's rich text in step with its plain parts.

import type { Question, RichText } from './question.ts';
import { isTyped } from './question.ts';

type Parts = (string | null)[];

function beside(plain: string[] | undefined, rich: Parts | undefined): Parts | undefined {
  const parts = plain?.map((_, index) => rich?.[index] || null);
  return parts?.some(Boolean) ? parts : undefined;
}

/** Without rich text that is empty, or that stands for no plain part. Typed answers have none. */
export function withTidyRich({ rich, ...question }: Question): Question {
  if (!rich) return question;
  const parts = Object.entries({
    text: rich.text,
    choices: isTyped(question) ? undefined : beside(question.choices, rich.choices),
    prompts: beside(question.prompts, rich.prompts),
    explanation: question.explanation && rich.explanation,
  }).filter(([, part]) => part);
  return parts.length > 0 ? { ...question, rich: Object.fromEntries(parts) } : question;
}

/** To spread into a question whose choices are put in this order. */
export function richInOrder({ rich }: Question, order: number[]): { rich?: RichText } {
  const choices = rich?.choices;
  return choices ? { rich: { ...rich, choices: order.map((index) => choices[index]) } } : {};
}

/** To spread into a view. The explanation waits for the reveal. */
export function richInView({ rich }: Question, isRevealed: boolean): { rich?: RichText } {
  if (!rich) return {};
  const { explanation, ...asked } = rich;
  return { rich: isRevealed ? rich : asked };
}
