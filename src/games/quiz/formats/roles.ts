// What a column of a sheet can hold, as `--columns` and the preview name it.
import { msg } from '../../../engine/messages.ts';
import { unknownName } from '../../../engine/suggestions.ts';

export const ROLES = {
  skip: msg('quiz.role.skip', 'Not used'),
  question: msg('quiz.role.question', 'Question'),
  choice: msg('quiz.role.choice', 'A choice'),
  correct: msg('quiz.role.correct', 'Right answer'),
  wrong: msg('quiz.role.wrong', 'A wrong answer'),
  choices: msg('quiz.role.choices', 'All the choices'),
  term: msg('quiz.role.term', 'Term'),
  meaning: msg('quiz.role.meaning', 'Meaning'),
  explanation: msg('quiz.role.explanation', 'Explanation'),
  passage: msg('quiz.role.passage', 'Passage'),
  code: msg('quiz.role.code', 'Code'),
  topic: msg('quiz.role.topic', 'Topic'),
  level: msg('quiz.role.level', 'Level'),
  seconds: msg('quiz.role.seconds', 'Seconds'),
  type: msg('quiz.role.type', 'Kind of question'),
  tolerance: msg('quiz.role.tolerance', 'Tolerance'),
  media: msg('quiz.role.media', 'Picture or sound'),
};

export type Role = keyof typeof ROLES;

const NAMES = Object.keys(ROLES) as Role[];
const ALIASES = new Map(
  Object.entries({ '': 'skip', '-': 'skip', answer: 'correct', key: 'correct', option: 'choice' }),
);

/** Throws `InputError`. */
export function parseRoles(columns: string): Role[] {
  return columns.split(',').map((typed) => {
    const name = typed.trim().toLowerCase();
    const role = NAMES.find((one) => one === (ALIASES.get(name) ?? name));
    if (role) return role;
    throw unknownName(msg('quiz.name.column', 'column'), typed, NAMES);
  });
}
