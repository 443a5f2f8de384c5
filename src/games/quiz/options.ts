import { InputError } from '../../engine/errors.ts';
import type { Field, OptionsSchema } from '../../engine/options.ts';
import type { Bank } from './formats/format.ts';
import { MAX_BANK_BYTES, MAX_LENGTH, MAX_SECONDS } from './limits.ts';
import { MOST_QUESTIONS } from './party/types.ts';
import type { Level } from './questions/question.ts';
import { TOPICS, type Topic } from './questions/topics.ts';

export type Pace = 'relaxed' | 'normal' | 'brisk';

export type QuizOptions = {
  mode: 'classic' | 'party';
  questions: number;
  rivals: number;
  moveOn: 'host' | 'timer';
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
    modes: ['classic'],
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
    shown: (options) => options.mode === 'party' || options.opponent === 'computer',
    featured: true,
  },
];

const PARTY_FIELDS: Field[] = [
  {
    kind: 'number',
    key: 'questions',
    label: 'Questions',
    help: 'How many are asked. The length of the board follows',
    default: 10,
    min: 1,
    max: MOST_QUESTIONS,
    modes: ['party'],
    featured: true,
  },
  {
    kind: 'number',
    key: 'rivals',
    label: 'Rivals',
    help: 'How many simulated players you race when you play alone',
    default: 5,
    min: 0,
    max: 9,
    modes: ['party'],
  },
  {
    kind: 'choice',
    key: 'moveOn',
    label: 'Move on',
    help: 'What brings the next question in a room',
    choices: [
      { value: 'host', label: 'By the host', help: 'The answer stays until the host is ready' },
      { value: 'timer', label: 'By timer', help: 'The answer stays long enough to read' },
    ],
    default: 'host',
    modes: ['party'],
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
  modes: [
    { value: 'classic', label: 'Classic', help: 'Two players race along 20 squares' },
    { value: 'party', label: 'Party', help: 'Up to 200 players answer the same question at once' },
  ],
  fields: [
    ...OPPONENT_FIELDS,
    ...PARTY_FIELDS,
    ...QUESTION_FIELDS,
    ...TIME_FIELDS,
    nameField('name', 'Your name', 'What player 1 is called'),
    {
      ...nameField('opponentName', "Opponent's name", 'What player 2 is called'),
      modes: ['classic'],
    },
  ],
};
