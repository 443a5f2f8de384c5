import type { Random } from '../../../engine/random.ts';
import { fold, withoutAccents } from '../../../engine/text.ts';
import { letterOf, type Question } from './question.ts';
import { richInOrder } from './rich.ts';
import { anyOf, matcherFor, WORD_END, WORD_START } from './vocabulary.ts';

const isTwoWay = matcherFor('true', 'false', 'yesOrNo');
const word = (source: string): string => `${WORD_START}${source}${WORD_END}`;
const JOINER = `(?: ?[,&+] ?| ${anyOf('and')} | ?(?![a-z])${anyOf('and')} ?)`;
/** Over folded text. */
const REFERENCES = [
  `${word(anyOf('allOrNone'))}.*${word(anyOf('theOthers'))}`,
  `^${anyOf('allAlone')}[ .!。]*$`,
  `^(${anyOf('only')} ?)?[a-h]${JOINER}[a-h]\\b`,
  `^(${anyOf('only')} ?[a-h]|[a-h] ${anyOf('only')})\\.?$`,
].map((source) => new RegExp(source));
/** Only a capital tells the letter A from the word "a". */
const JOINED_LETTERS = new RegExp(`\\b[A-H]\\)?${JOINER}\\(?[A-H]\\b`);
const NAMED_LETTER = new RegExp(`${WORD_START}${anyOf('choiceNamed')} ?\\(?\\b([a-h])\\b`, 'gi');
const OWN_LABEL = /^\(?([a-h1-8])(?:[)、:]|\.(?!\d)| - )/;

function pointsAtOthers(choice: string): boolean {
  const folded = fold(choice);
  return REFERENCES.some((one) => one.test(folded)) || JOINED_LETTERS.test(withoutAccents(choice));
}

function namesALetter(text: string): boolean {
  const mentions = [...withoutAccents(text).matchAll(NAMED_LETTER)];
  return mentions.some(([, letter]) => letter === letter.toUpperCase());
}

/** "A) Mars", "B) Venus", or a bare A and B that the question explains. */
function carriesItsLabel(choice: string, place: number): boolean {
  const label = OWN_LABEL.exec(fold(choice))?.[1] ?? choice;
  return [letterOf(place), String(place + 1)].includes(label.toUpperCase()) && !/^\d$/.test(choice);
}

/** The bank says so, it is true or false, or some wording names a choice by its place. */
export function orderMatters({ text, choices, explanation = '', keepOrder }: Question): boolean {
  return (
    keepOrder === true ||
    choices.every(isTwoWay) ||
    choices.every(carriesItsLabel) ||
    choices.some(pointsAtOthers) ||
    [text, explanation, ...choices].some(namesALetter)
  );
}

/** In the file's order, its choices would give the answer away. */
export function isSequence({ kind }: Question): boolean {
  return kind === 'order' || kind === 'match';
}

/** An order is not dealt solved, unless it has two items: they would then always be reversed. */
function dealtOrder({ kind, choices, correct }: Question, random: Random): number[] {
  const avoided = kind === 'order' && choices.length > 2 ? correct.join() : undefined;
  for (;;) {
    const order = random.shuffled(choices.keys());
    if (order.join() !== avoided) return order;
  }
}

export function shuffleChoices(question: Question, random: Random): Question {
  const order = dealtOrder(question, random);
  const correct = question.correct.map((index) => order.indexOf(index));
  return {
    ...question,
    ...richInOrder(question, order),
    choices: order.map((index) => question.choices[index]),
    correct: isSequence(question) ? correct : correct.sort((one, other) => one - other),
  };
}
