import type { Question } from '../questions/question.ts';

const SHORTEST_GIVEAWAY = 4;
const LONG_CHOICE = 40;
const SPEAKS_OF_A_PICTURE =
  /\b(this|following) (picture|image|photo|diagram)\b|\b(picture|image|photo|diagram|figure|graph) (above|below)\b/i;

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ');
}

/** Padded with spaces, so that only whole words match. */
function wordsOf(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[\s.,;:!?"“”()]+/g, ' ')
    .trim()} `;
}

function giveawayIn({ text, choices, correct }: Question): string | undefined {
  const right = correct.map((index) => choices[index]);
  const wrong = choices.filter((_, index) => !correct.includes(index));
  if (wrong.length === 0) return 'every choice is right';
  const asked = wordsOf(text);
  const isEchoed = (choice: string): boolean => asked.includes(wordsOf(choice));
  const isTelling = (choice: string): boolean =>
    choice.length >= SHORTEST_GIVEAWAY && !/^(true|false)$/i.test(choice) && isEchoed(choice);
  if (right.some(isTelling) && !wrong.some(isEchoed)) return 'the question contains its answer';
  const longestWrong = Math.max(...wrong.map((choice) => choice.length));
  if (right.every(({ length }) => length >= LONG_CHOICE && length > 2 * longestWrong)) {
    return 'the right choice is over twice as long as any other';
  }
  return undefined;
}

/** Looks over a bank's questions in order, for what a teacher would want to mend. */
export class QuestionChecker {
  private readonly seen = new Map<string, { where: string; key: string }>();

  warningsFor(question: Question, where: string): string[] {
    const { choices } = question;
    const twins = new Set(choices).size < choices.length ? 'two choices read the same' : undefined;
    const warnings = [this.repeatOf(question, where), twins, giveawayIn(question)];
    if (SPEAKS_OF_A_PICTURE.test(question.text)) warnings.push('it speaks of a picture');
    return warnings.filter((warning) => warning !== undefined);
  }

  /** "Which is a prime?" with other choices and another answer is another question. */
  private repeatOf({ text, choices, correct }: Question, where: string): string | undefined {
    const joined = (texts: string[]): string => [text, ...texts.toSorted()].map(folded).join('\n');
    const key = joined(correct.map((index) => choices[index]));
    const whole = joined(choices);
    const earlier = this.seen.get(whole) ?? this.seen.get(key);
    if (earlier) {
      return `it repeats ${earlier.where}${earlier.key === key ? '' : ' with another answer'}`;
    }
    this.seen.set(whole, { where, key }).set(key, { where, key });
    return undefined;
  }
}
