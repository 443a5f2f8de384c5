import { msg, type Text } from '../../../engine/messages.ts';
import { hasRepeats } from '../../../engine/parse.ts';
import { fold } from '../../../engine/text.ts';
import type { Question } from '../questions/question.ts';
import { anyOf, isTruthValue, WORD_END, WORD_START } from '../questions/vocabulary.ts';

const SHORTEST_GIVEAWAY = 4;
const LONG_CHOICE = 40;
const SPEAKS_OF_A_PICTURE = new RegExp(`${WORD_START}${anyOf('picture')}${WORD_END}`);

const WARNINGS = {
  allRight: msg('quiz.warning.allRight', 'every choice is right'),
  holdsAnswer: msg('quiz.warning.holdsAnswer', 'the question contains its answer'),
  longAnswer: msg('quiz.warning.longAnswer', 'the right choice is over twice as long as any other'),
  sameChoices: msg('quiz.warning.sameChoices', 'two choices read the same'),
  picture: msg('quiz.warning.picture', 'it mentions a picture'),
};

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

function giveawayIn({ kind, text, choices, correct }: Question): Text | undefined {
  if (kind) return undefined;
  const right = correct.map((index) => choices[index]);
  const wrong = choices.filter((_, index) => !correct.includes(index));
  if (wrong.length === 0) return WARNINGS.allRight;
  const asked = wordsOf(text);
  const isEchoed = (choice: string): boolean => asked.includes(wordsOf(choice));
  const isTelling = (choice: string): boolean =>
    choice.length >= SHORTEST_GIVEAWAY && !isTruthValue(choice) && isEchoed(choice);
  if (right.some(isTelling) && !wrong.some(isEchoed)) return WARNINGS.holdsAnswer;
  const longestWrong = Math.max(...wrong.map((choice) => choice.length));
  if (right.every(({ length }) => length >= LONG_CHOICE && length > 2 * longestWrong)) {
    return WARNINGS.longAnswer;
  }
  return undefined;
}

/** Looks over a bank's questions in order, for what a teacher would want to mend. */
export class QuestionChecker {
  private readonly seen = new Map<string, { where: Text; key: string }>();

  warningsFor(question: Question, where: Text): Text[] {
    const { choices } = question;
    const twins = hasRepeats(choices) ? WARNINGS.sameChoices : undefined;
    const warnings = [this.repeatOf(question, where), twins, giveawayIn(question)];
    if (!question.pictures && SPEAKS_OF_A_PICTURE.test(fold(question.text)))
      warnings.push(WARNINGS.picture);
    return warnings.filter((warning) => warning !== undefined);
  }

  /** "Which is a prime?" with other choices and another answer is another question. */
  private repeatOf(
    { text, choices, correct, prompts = [], pictures = [] }: Question,
    where: Text,
  ): Text | undefined {
    const joined = (texts: string[]): string =>
      [text, ...pictures.map(({ hash }) => hash), ...prompts, ...texts.toSorted()]
        .map(folded)
        .join('\n');
    const key = joined(correct.map((index) => choices[index]));
    const whole = joined(choices);
    const earlier = this.seen.get(whole) ?? this.seen.get(key);
    if (earlier) {
      const values = { where: earlier.where };
      return earlier.key === key
        ? msg('quiz.warning.repeats', 'it repeats {where}', values)
        : msg('quiz.warning.repeatsOtherwise', 'it repeats {where} with another answer', values);
    }
    this.seen.set(whole, { where, key }).set(key, { where, key });
    return undefined;
  }
}
