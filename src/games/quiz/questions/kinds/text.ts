// A typed answer. In an accepted one, `*` stands for any text and `\*` for a star, as in Moodle.

import { msg } from '../../../../engine/messages.ts';
import { type Keyed, type KindRules, textsOf } from './kind.ts';

const TYPE_TEXT = msg('quiz.refusal.typeText', 'Type your answer.');
const WILDCARD = /(?<!\\)\*/;
/** "1 2" is not "12". */
const SPACE_THAT_DOES_NOT_COUNT = /(?<!\d) | (?!\d)/g;

/** A phone curls quotes unasked, so they never count. */
function fold(text: string, exact = false): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  if (exact) return straight.normalize('NFC');
  const visible = straight.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Down and up again, which also joins ß with ss, and İ and ı with i.
  const caseless = visible.toLowerCase().replaceAll('i\u0307', 'i').toUpperCase().normalize('NFC');
  return caseless.replace(/\s+/g, ' ').replace(SPACE_THAT_DOES_NOT_COUNT, '');
}

/** What stands between the wildcards. Stars alone are meant as stars: "Which sign multiplies?" */
function piecesOf(accepted: string): string[] {
  if (/^\*+$/.test(accepted)) return [accepted];
  return accepted.split(WILDCARD).map((piece) => piece.replaceAll('\\*', '*'));
}

/** Not a regular expression, which many stars would make slow. */
function fits(text: string, [first, ...rest]: string[]): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of rest) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.slice(from).endsWith(last);
}

function acceptedBy(question: Keyed): string[][] {
  return textsOf(question, question.correct).map(piecesOf);
}

export const text: KindRules = {
  whyNot: (_, { text = '' }) => (fold(text) === '' ? TYPE_TEXT : undefined),
  isRight(question, { text = '' }): boolean {
    const folded = (part: string): string => fold(part, question.exact);
    const typed = folded(text.trim());
    return acceptedBy(question).some((pieces) => fits(typed, pieces.map(folded)));
  },
  describe: (_, { text = '' }) => text.trim(),
  describeKey: (question) =>
    acceptedBy(question)
      .map((pieces) => pieces.join('*'))
      .join(' / '),
  groupOf: ({ exact }, { text = '' }) => fold(text.trim(), exact),
  rightAnswer: (question) => ({ text: acceptedBy(question)[0].join('') }),
  guess: () => ({ text: '?' }),
};
