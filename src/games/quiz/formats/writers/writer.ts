// What the writers of Moodle's two formats share.

import { msg } from '../../../../engine/messages.ts';
import { readingsOf } from '../../questions/kinds/numeral.ts';
import type { Question } from '../../questions/question.ts';

/** What a format may be unable to hold. The first three cost the whole question. */
export const LOSSES = {
  order: msg('quiz.loss.order', 'the question is left out, since this format has no ordering'),
  arrow: msg('quiz.loss.arrow', 'the question is left out, since its -> would be read as a match'),
  picture: msg('quiz.loss.picture', 'the question is left out, since it needs a picture'),
  explanationPicture: msg('quiz.loss.explanationPicture', "the explanation's picture is lost"),
  seconds: msg('quiz.loss.seconds', 'its own time is lost'),
  exact: msg('quiz.loss.exact', 'letter case will no longer count'),
  keepOrder: msg('quiz.loss.keepOrder', 'its choices may be shuffled'),
};

export type Loss = keyof typeof LOSSES;

export interface WrittenQuestion {
  /** Absent if the question is left out. */
  text?: string;
  losses: Loss[];
}

/** A Moodle path, in which a name's own slashes are doubled. */
export function categoryPath({ topic, level }: Question): string {
  const names = [topic?.replaceAll('/', '//').replaceAll('\n', ' '), level];
  return ['$course$', 'top', ...names].filter(Boolean).join('/');
}

/** Moodle takes only certain percentages, which have five decimals at most. */
export function markFor({ kind, correct }: Question, choice: number): number {
  if (kind !== 'all') return correct.includes(choice) ? 100 : 0;
  return correct.includes(choice) ? Number((100 / correct.length).toFixed(5)) : -100;
}

export function isTrueOrFalse({ kind, choices, correct }: Question): boolean {
  return !kind && correct.length === 1 && choices.join('\n') === 'True\nFalse';
}

/** Stars alone are stars to us, and would be wildcards to Moodle. */
export function acceptedAnswers({ choices, correct }: Question): string[] {
  return correct.map((index) =>
    choices[index].replace(/^\*+$/, (stars) => '\\*'.repeat(stars.length)),
  );
}

export function numberOf({ choices }: Question): number {
  return readingsOf(choices[0])[0];
}

/** The choices of a `match` that belong to no prompt. */
export function spareMatches({ choices, correct }: Question): string[] {
  return choices.filter((_, index) => !correct.includes(index));
}
