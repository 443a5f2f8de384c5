import type { Random } from '../../../engine/random.ts';
import type { Question } from './question.ts';

// English and Portuguese, the language of the predecessor's banks.
const TRUTH_VALUE = /^(true|false|yes|no|verdadeir[oa]|fals[oa]|sim|não)\.?$/i;
const REFERENCES = [
  /\b(all|none|both|neither|any|either)\b.*\b(above|below|these|them|others|previous|listed)\b/i,
  /^(both|neither|all|ambas|ambos|todas|todos)\W*$/i,
  /\b(tod[ao]s|nenhuma?|amb[ao]s)\b.*\b(anteriores|acima|abaixo|alternativas|opções)/i,
  /^n\.?d\.?a\.?$/i,
  /\b[A-H]\)?(,| and| or| nor| &| e| ou) \(?[A-H]\b/,
  /^((both|neither|either|only) )?[a-h]( ?[,&+] ?| and | or | nor | e | ou )[a-h]\b/i,
  /^((only|apenas|somente) [a-h]|[a-h] only)\.?$/i,
];
const NAMES_A_LETTER =
  /\b([Oo]ptions?|[Cc]hoices?|[Aa]nswers?( is)?|[Aa]lternativas?|[Ll]etra) \(?[A-H]\b/;

/** True or false, or wording that points at a choice by its place, such as "A and B". */
export function orderMatters({ text, choices, explanation = '', keepOrder }: Question): boolean {
  return (
    keepOrder === true ||
    choices.every((choice) => TRUTH_VALUE.test(choice)) ||
    choices.some((choice) => REFERENCES.some((reference) => reference.test(choice))) ||
    [text, explanation, ...choices].some((words) => NAMES_A_LETTER.test(words))
  );
}

export function shuffleChoices(question: Question, random: Random): Question {
  const order = random.shuffled(question.choices.keys());
  return {
    ...question,
    choices: order.map((index) => question.choices[index]),
    correct: order.flatMap((index, place) => (question.correct.includes(index) ? [place] : [])),
  };
}
