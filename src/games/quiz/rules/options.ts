// What a player or a host can choose before a game.
import type { Field, OptionsSchema } from '../../../engine/options.ts';
import type { Bank } from '../formats/format.ts';
import { readPlayableBank } from '../formats/load.ts';
import { describeBank } from '../formats/preview.ts';
import { TEMPLATE_CSV } from '../formats/template.ts';
import { ID_LENGTH, MOST_BROUGHT_BACK } from '../questions/missed.ts';
import type { Level } from '../questions/question.ts';
import { MAX_BANK_BYTES, MAX_LENGTH, MAX_SECONDS } from '../questions/question.ts';
import {
  LEVEL_CHOICES,
  levelChoices,
  TOPIC_CHOICES,
  topicChoices,
  topicKey,
} from '../questions/selection.ts';
import { MOST_QUESTIONS } from './party/types.ts';

export type Pace = 'relaxed' | 'normal' | 'brisk';

export type QuizOptions = {
  mode: 'classic' | 'party';
  questions: number;
  rivals: number;
  moveOn: 'host' | 'timer';
  opponent: 'computer' | 'human';
  accuracy: number;
  topic: string;
  level: Level | 'all';
  seconds: number;
  pace: Pace;
  name: string;
  opponentName: string;
  practice: boolean;
  missed: string;
};

const NAME = { kind: 'text', default: '', personal: true, maxLength: MAX_LENGTH.name } as const;

const fields: Field[] = [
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
  {
    kind: 'choice',
    key: 'topic',
    label: 'Topic',
    help: 'What the questions are about',
    choices: TOPIC_CHOICES,
    choicesFor: topicChoices,
    parseOther: topicKey,
    default: 'all',
    featured: true,
  },
  {
    kind: 'choice',
    key: 'level',
    label: 'Level',
    help: 'How hard the questions are',
    choices: LEVEL_CHOICES,
    choicesFor: levelChoices,
    default: 'all',
    featured: true,
  },
  {
    kind: 'file',
    key: 'bank',
    label: 'Question bank',
    help: 'Your own questions: a spreadsheet, a Moodle file or text',
    maxBytes: MAX_BANK_BYTES,
    read: readPlayableBank,
    template: { label: 'CSV template', name: 'quiz-template.csv', make: async () => TEMPLATE_CSV },
    describe: (bank) => describeBank(bank as Bank),
    featured: true,
  },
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
  {
    kind: 'toggle',
    key: 'practice',
    label: 'Practice',
    help: 'When you play alone, questions that you missed come back until you get them right',
    default: true,
    personal: true,
  },
  {
    kind: 'text',
    key: 'missed',
    label: 'Missed questions',
    help: 'Set by practice: the ids of the questions that this game brings back',
    default: '',
    maxLength: MOST_BROUGHT_BACK * (ID_LENGTH + 1),
    shown: () => false,
    personal: true,
  },
  { ...NAME, key: 'name', label: 'Your name', help: 'What player 1 is called' },
  {
    ...NAME,
    key: 'opponentName',
    label: "Opponent's name",
    help: 'What player 2 is called',
    modes: ['classic'],
  },
];

export const options: OptionsSchema = {
  modes: [
    { value: 'classic', label: 'Classic', help: 'Two players race along 20 squares' },
    { value: 'party', label: 'Party', help: 'Up to 200 players answer the same question at once' },
  ],
  fields,
};
