// What a player or a host can choose before a game.

import { msg } from '../../../engine/messages.ts';
import type { Field, OptionsSchema } from '../../../engine/options.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import type { Bank } from '../formats/format.ts';
import { readPlayableBank, repackBank } from '../formats/load.ts';
import { describeBank } from '../formats/preview.ts';
import { BANK_SETTINGS, bankControls } from '../formats/settings.ts';
import { ID_LENGTH, MOST_BROUGHT_BACK } from '../questions/missed.ts';
import { type Level, MAX_BANK_BYTES, MAX_SECONDS } from '../questions/question.ts';
import {
  LEVEL_CHOICES,
  levelChoices,
  TOPIC_CHOICES,
  topicChoices,
  topicKey,
} from '../questions/selection.ts';
import { PARTY_FIELDS } from './party/options.ts';
import { type KeyTime, PACED_FIELDS, PACED_MODE } from './self-paced/options.ts';
import { summary } from './summary.ts';

export const MOST_QUESTIONS = 100;
export type Pace = 'relaxed' | 'normal' | 'brisk';

export type QuizOptions = {
  mode: 'classic' | 'party' | 'self-paced';
  questions: number;
  rivals: number;
  moveOn: 'host' | 'timer';
  scoring: 'steady' | 'chase';
  teams: number;
  teamChoice: 'dealt' | 'chosen';
  reveal: KeyTime;
  timer: boolean;
  opponent: 'computer' | 'human';
  accuracy: number;
  topic: string;
  level: Level | 'all';
  seconds: number;
  pace: Pace;
  name: string;
  opponentName: string;
  order: 'shuffled' | 'file';
  shuffle: boolean;
  practice: boolean;
  missed: string;
};

const NAME = { kind: 'text', default: '', personal: true, maxLength: MOST_NAME_LENGTH } as const;

const fields: Field[] = [
  {
    kind: 'choice',
    key: 'opponent',
    label: msg('quiz.option.opponent', 'Opponent'),
    help: msg('quiz.option.opponentHelp', 'Who you race against'),
    choices: [
      {
        value: 'computer',
        label: msg('quiz.opponent.computer', 'Computer'),
        help: msg('quiz.opponent.computerHelp', 'A simulated player of chosen accuracy'),
      },
      {
        value: 'human',
        label: msg('quiz.opponent.human', 'Human'),
        help: msg('quiz.opponent.humanHelp', 'Two players take turns at this screen'),
      },
    ],
    default: 'computer',
    modes: ['classic'],
    featured: true,
  },
  {
    kind: 'number',
    key: 'accuracy',
    label: msg('quiz.option.accuracy', 'Accuracy'),
    help: msg('quiz.option.accuracyHelp', 'How often the computer answers right'),
    default: 70,
    min: 0,
    max: 100,
    step: 5,
    unit: '%',
    modes: ['classic', 'party'],
    shown: (options) => options.mode === 'party' || options.opponent === 'computer',
    featured: true,
  },
  {
    kind: 'number',
    key: 'questions',
    label: msg('quiz.option.questions', 'Questions'),
    help: msg('quiz.option.questionsHelp', 'How many are asked'),
    default: 10,
    min: 1,
    max: MOST_QUESTIONS,
    modes: ['party', 'self-paced'],
    featured: true,
  },
  ...PARTY_FIELDS,
  {
    kind: 'number',
    key: 'rivals',
    label: msg('quiz.option.rivals', 'Rivals'),
    help: msg('quiz.option.rivalsHelp', 'How many simulated players you race when you play alone'),
    default: 5,
    min: 0,
    max: 9,
    modes: ['party'],
  },
  {
    kind: 'choice',
    key: 'moveOn',
    label: msg('quiz.option.moveOn', 'Move on'),
    help: msg('quiz.option.moveOnHelp', 'What brings the next question in a room'),
    choices: [
      {
        value: 'host',
        label: msg('quiz.moveOn.host', 'By the host'),
        help: msg('quiz.moveOn.hostHelp', 'The answer stays until the host is ready'),
      },
      {
        value: 'timer',
        label: msg('quiz.moveOn.timer', 'By timer'),
        help: msg('quiz.moveOn.timerHelp', 'The answer stays long enough to read'),
      },
    ],
    default: 'host',
    modes: ['party'],
  },
  {
    kind: 'choice',
    key: 'topic',
    label: msg('quiz.option.topic', 'Topic'),
    help: msg('quiz.option.topicHelp', 'What the questions are about'),
    choices: TOPIC_CHOICES,
    choicesFor: topicChoices,
    parseOther: topicKey,
    default: 'all',
    featured: true,
  },
  {
    kind: 'choice',
    key: 'level',
    label: msg('quiz.option.level', 'Level'),
    help: msg('quiz.option.levelHelp', 'How hard the questions are'),
    choices: LEVEL_CHOICES,
    choicesFor: levelChoices,
    default: 'all',
    featured: true,
  },
  {
    kind: 'file',
    key: 'bank',
    label: msg('quiz.option.bank', 'Question bank'),
    help: msg('quiz.option.bankHelp', 'Your own questions: a spreadsheet, a Moodle file or text'),
    maxBytes: MAX_BANK_BYTES,
    read: readPlayableBank,
    repack: (bank) => repackBank(bank as Bank),
    settings: BANK_SETTINGS,
    controls: bankControls,
    template: {
      label: msg('quiz.template.label', 'CSV template'),
      name: 'quiz-template.csv',
      make: async (language) => (await import('../formats/template.ts')).templateCsv(language),
    },
    otherTemplates: [
      {
        label: msg('quiz.template.workbook', 'Excel template'),
        name: 'quiz-template.xlsx',
        make: async (language) =>
          (await import('../formats/template.ts')).templateWorkbook(language),
      },
    ],
    describe: (bank) => describeBank(bank as Bank),
    featured: true,
  },
  ...PACED_FIELDS,
  {
    kind: 'number',
    key: 'seconds',
    label: msg('quiz.option.seconds', 'Answer time'),
    help: msg(
      'quiz.option.secondsHelp',
      'Seconds to answer, unless a question brings its own time',
    ),
    default: 30,
    min: 5,
    max: MAX_SECONDS,
    step: 5,
    unit: msg('quiz.option.secondsUnit', 's'),
    shown: (options) => options.mode !== 'self-paced' || options.timer === true,
  },
  {
    kind: 'choice',
    key: 'pace',
    label: msg('quiz.option.pace', 'Pace'),
    help: msg('quiz.option.paceHelp', 'How long the die rolls and an answer stays on screen'),
    choices: [
      { value: 'relaxed', label: msg('quiz.pace.relaxed', 'Relaxed') },
      { value: 'normal', label: msg('quiz.pace.normal', 'Normal') },
      { value: 'brisk', label: msg('quiz.pace.brisk', 'Brisk') },
    ],
    default: 'normal',
    modes: ['classic', 'party'],
  },
  {
    kind: 'choice',
    key: 'order',
    label: msg('quiz.option.order', 'Question order'),
    help: msg(
      'quiz.option.orderHelp',
      'Whether questions are shuffled, or asked as the bank lists them',
    ),
    choices: [
      { value: 'shuffled', label: msg('quiz.order.shuffled', 'Shuffled') },
      { value: 'file', label: msg('quiz.order.file', 'As in the file') },
    ],
    default: 'shuffled',
  },
  {
    kind: 'toggle',
    key: 'shuffle',
    label: msg('quiz.option.shuffle', 'Shuffle choices'),
    help: msg('quiz.option.shuffleHelp', "Your own bank's choices come in a new order each time"),
    default: true,
    personal: true,
  },
  {
    kind: 'toggle',
    key: 'practice',
    label: msg('quiz.option.practice', 'Practice'),
    help: msg(
      'quiz.option.practiceHelp',
      'When you play alone, questions that you missed come back until you get them right',
    ),
    default: true,
    personal: true,
  },
  {
    kind: 'text',
    key: 'missed',
    label: msg('quiz.option.missed', 'Missed questions'),
    help: msg(
      'quiz.option.missedHelp',
      'Set by practice: the ids of the questions that this game brings back',
    ),
    default: '',
    maxLength: MOST_BROUGHT_BACK * (ID_LENGTH + 1),
    shown: () => false,
    personal: true,
  },
  {
    ...NAME,
    key: 'name',
    label: msg('quiz.option.name', 'Your name'),
    help: msg('quiz.option.nameHelp', 'What player 1 is called'),
  },
  {
    ...NAME,
    key: 'opponentName',
    label: msg('quiz.option.opponentName', "Opponent's name"),
    help: msg('quiz.option.opponentNameHelp', 'What player 2 is called'),
    modes: ['classic'],
  },
];

export const options: OptionsSchema = {
  modes: [
    {
      value: 'classic',
      label: msg('quiz.mode.classic', 'Classic'),
      help: msg('quiz.mode.classicHelp', 'Two players race along 20 squares'),
    },
    {
      value: 'party',
      label: msg('quiz.mode.party', 'Party'),
      help: msg('quiz.mode.partyHelp', 'Up to 200 players answer the same question at once'),
    },
    PACED_MODE,
  ],
  fields,
  summary,
};
