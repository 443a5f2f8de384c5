import type { Kind } from '../question.ts';
import { all } from './all.ts';
import { choice } from './choice.ts';
import type { Given, Keyed, KindRules } from './kind.ts';
import { match } from './match.ts';
import { number } from './number.ts';
import { order } from './order.ts';
import { text } from './text.ts';

const RULES: Record<Kind, KindRules> = { choice, all, text, number, order, match };

export function kindOf({ kind = 'choice' }: { kind?: Kind }): KindRules {
  return RULES[kind];
}

export function rightAnswerOf(question: Keyed): string {
  return kindOf(question).describeKey(question);
}

/** How many gave each choice, for the kinds in which that tells something. */
export function spreadOf({ kind, choices }: Keyed, answers: Given[]): number[] {
  if (kind && kind !== 'all') return [];
  const picked = answers.flatMap((answer) => answer.choices ?? answer.choice);
  return choices.map((_, index) => picked.filter((choice) => choice === index).length);
}

export interface AnswerGroup {
  /** As the first of them put it. */
  text: string;
  count: number;
  right: boolean;
}

/** Answers that count as one, commonest first. `right` overrules the key. */
export function groupAnswers(
  question: Keyed,
  answers: (Given & { right?: boolean })[],
): AnswerGroup[] {
  const kind = kindOf(question);
  const groups = new Map<string, AnswerGroup>();
  for (const answer of answers) {
    const id = kind.groupOf(question, answer);
    const group = groups.get(id) ?? {
      text: kind.describe(question, answer),
      count: 0,
      right: answer.right ?? kind.isRight(question, answer),
    };
    group.count++;
    groups.set(id, group);
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}
