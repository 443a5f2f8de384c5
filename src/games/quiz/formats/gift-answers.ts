// What stands between a GIFT question's braces.

import { type Draft, trueOrFalse } from './format.ts';
import { choiceKey, type MarkedAnswer, matchKey, numberKey, textKey } from './keys.ts';

interface GiftText {
  /** Text that is shown, and so may be marked up. */
  wordsOf(marked: string): string;
  /** Text that is typed, or picked from a list. */
  literal(marked: string): string;
}

const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;

function markOf(answer: string): number {
  const weight = WEIGHT.exec(answer.slice(1))?.[1];
  if (weight) return Number(weight.replace(',', '.'));
  return answer.startsWith('=') ? 100 : 0;
}

function isRight(answer: string): boolean {
  return markOf(answer) > 0;
}

/** Feedback, which follows a `#`, is dropped. */
function marked(answers: string[], read: (text: string) => string): MarkedAnswer[] {
  return answers.map((answer) => ({
    text: read(answer.slice(1).replace(WEIGHT, '').split('#')[0]),
    mark: markOf(answer),
  }));
}

function byLine(body: string): string[] {
  return body.split(/\n(?=[ \t]*[=~])/).map((answer) => answer.trim());
}

/** Gives nothing if an `=` could as well be part of a choice, as in `~2+2=5`. */
function splitChoices(body: string): string[] | undefined {
  const lines = byLine(body);
  const isOneALine = lines.length > 1 && lines.every((answer) => !answer.includes('~', 1));
  if (isOneALine && lines.some(isRight)) return lines;
  const answers = body.split(/(?=[=~])/);
  const hasRivals = answers.filter(isRight).length > 1;
  const isInAWord = /\S=/.test(body) && (hasRivals || /\s[~=]/.test(body));
  return isInAWord || (hasRivals && /\s=\s/.test(body)) ? undefined : answers;
}

/** As in Moodle, a question with no `=` takes several ticks. */
function choicesIn(body: string, { wordsOf }: GiftText): Draft {
  // Some authors start every choice with ~, and add = to the right one.
  const hasPlainKey = /(^|\s)=|~%/.test(body);
  const answers = splitChoices(hasPlainKey ? body : body.replace(/~=(?=[^~])/g, '~%100%'));
  if (!answers) {
    return { ...choiceKey(marked(body.split(/(?=~)/), wordsOf), 'choice'), fault: 'bareEquals' };
  }
  const isSingle = !hasPlainKey || answers.some((answer) => answer.startsWith('='));
  return choiceKey(marked(answers, wordsOf), isSingle ? 'choice' : 'all');
}

function splitAtEquals(body: string): string[] {
  const lines = byLine(body);
  return lines.length > 1 && !/\s=\S/.test(lines.join('')) ? lines : body.split(/(?==)/);
}

function pairsIn(body: string, { wordsOf, literal }: GiftText): Draft {
  const sides = splitAtEquals(body).map((pair) => pair.slice(1).split('->'));
  const key = matchKey(sides.map(([left, ...right]) => [wordsOf(left), literal(right.join('->'))]));
  return sides.every(({ length }) => length > 1) ? key : { ...key, fault: 'notPairs' };
}

/** `{=x = 2}` could be one answer or two. */
function typedIn(body: string, { literal }: GiftText): Draft {
  const answers = splitAtEquals(body);
  const isCut = body.split(/(?==)/).length === answers.length && answers.length > 1;
  const isUnclear = isCut && (/[^\s=]=/.test(body) || /^=\S[^\n]* = /.test(body));
  if (isUnclear) return { ...textKey(marked([body], literal)), fault: 'bareEquals' };
  return textKey(marked(answers, literal));
}

function numbersIn(body: string, { literal }: GiftText): Draft {
  const answers = (/^[=~]/.test(body) ? body : `=${body}`).split(/(?=[=~])/);
  return numberKey(marked(answers, literal));
}

export function giftKey(body: string, text: GiftText): Draft {
  if (body === '') return { kind: 'text', fault: 'essay' };
  const truth = /^(T|TRUE|F|FALSE)\s*(#|$)/i.exec(body)?.[1];
  if (truth) return trueOrFalse(/^t/i.test(truth));
  if (body.startsWith('#')) return numbersIn(body.slice(1).trim(), text);
  if (!/^[=~]/.test(body)) {
    // Moodle takes {Paris} as a short answer, but so it would the braces of code or a set.
    return { ...textKey(marked([`=${body}`], text.literal)), fault: 'noSign' };
  }
  if (body.includes('~')) return choicesIn(body, text);
  return body.includes('->') ? pairsIn(body, text) : typedIn(body, text);
}
