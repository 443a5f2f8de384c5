import { InputError } from '../../engine/errors.ts';
import type { Field, OptionsSchema } from '../../engine/options.ts';
import type { Bank } from './formats/format.ts';
import { MAX_BANK_BYTES, MAX_LENGTH, MAX_SECONDS } from './limits.ts';
import type { Level } from './questions/question.ts';
import { TOPICS, type Topic } from './questions/topics.ts';

export type Pace = 'relaxed' | 'normal' | 'brisk';

export type QuizOptions = {
  mode: 'classic';
  opponent: 'computer' | 'human';
  accuracy: number;
  topic: Topic | 'all';
  level: Level | 'all';
  seconds: number;
  pace: Pace;
  name: string;
  opponentName: string;
};

export async function readPlayableBank(bytes: Uint8Array): Promise<Bank> {
  const { readBank } = await import('./formats/bank.ts');
  const bank = await readBank(bytes);
  if (bank.questions.length > 0) return bank;
  const [first] = bank.skipped;
  if (!first) throw new InputError('The bank holds no questions.');
  throw new InputError(`No question can be played. In ${first.where}, ${first.reason}.`);
}

const OPPONENT_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'opponent',
    label: 'Opponent',
    help: 'Who you race against',
    choices: [
      { value: 'computer', label: 'Computer', help: 'A simulated player of chosen accuracy' },
      { value: 'human', label: 'Human', help: 'Two players take turns at this screen' },
    ],
    default: 'computer',
    featured: true,
  },
  {
    kind: 'number',
    key: 'accuracy',
    label: 'Accuracy',
    help: 'How often the computer answers right',
    default: 70,
    min: 0,
    max: 100,
    step: 5,
    unit: '%',
    shown: (options) => options.opponent === 'computer',
    featured: true,
  },
];

const QUESTION_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'topic',
    label: 'Topic',
    help: 'What the built-in questions are about',
    choices: [{ value: 'all', label: 'All topics' }, ...TOPICS],
    default: 'all',
    featured: true,
  },
  {
    kind: 'choice',
    key: 'level',
    label: 'Level',
    help: 'How hard the built-in questions are',
    choices: [
      { value: 'all', label: 'All levels' },
      { value: 'easy', label: 'Easy' },
      { value: 'medium', label: 'Medium' },
      { value: 'hard', label: 'Hard' },
    ],
    default: 'all',
    featured: true,
  },
  {
    kind: 'file',
    key: 'bank',
    label: 'Question bank',
    help: 'Your own questions, in place of the built-in ones',
    maxBytes: MAX_BANK_BYTES,
    read: readPlayableBank,
  },
];

const TIME_FIELDS: Field[] = [
  {
    kind: 'number',
    key: 'seconds',
    label: 'Answer time',
    help: 'Seconds to answer, unless a question brings its own time',
    default: 30,
    min: 5,
    max: MAX_SECONDS,
    step: 5,
    unit: 's',
  },
  {
    kind: 'choice',
    key: 'pace',
    label: 'Pace',
    help: 'How long the die rolls and an answer stays on screen',
    choices: [
      { value: 'relaxed', label: 'Relaxed' },
      { value: 'normal', label: 'Normal' },
      { value: 'brisk', label: 'Brisk' },
    ],
    default: 'normal',
  },
];

function nameField(key: string, label: string, help: string): Field {
  return {
    kind: 'text',
    key,
    label,
    help,
    default: '',
    personal: true,
    maxLength: MAX_LENGTH.name,
  };
}

export const options: OptionsSchema = {
  modes: [{ value: 'classic', label: 'Classic', help: 'Two players race along 20 squares' }],
  fields: [
    ...OPPONENT_FIELDS,
    ...QUESTION_FIELDS,
    ...TIME_FIELDS,
    nameField('name', 'Your name', 'What player 1 is called'),
    nameField('opponentName', "Opponent's name", 'What player 2 is called'),
  ],
};
