// What the user may say about a bank's file, as flags and as a form.

import { ENCODINGS } from '../../../engine/documents/encodings.ts';
import { msg } from '../../../engine/messages.ts';
import {
  type ChoiceField,
  type NumberField,
  type OptionValues,
  type SettingControl,
  settingControl,
  type TextField,
} from '../../../engine/options.ts';
import type { KeptBank, Outline } from './format.ts';
import { parseRoles, ROLES } from './roles.ts';

const AUTOMATIC = msg('quiz.setting.auto', 'Automatic');

function encodingChoice(name: string): ChoiceField['choices'][number] {
  const label = msg(
    'quiz.setting.encodingName',
    '{key, select, windows1252 {Western} macintosh {Western, Mac} windows1250 {Central European} ' +
      'windows1251 {Cyrillic} windows1253 {Greek} windows1254 {Turkish} windows1255 {Hebrew} ' +
      'windows1256 {Arabic} windows1257 {Baltic} windows874 {Thai} gb18030 {Simplified Chinese} ' +
      'big5 {Traditional Chinese} shiftjis {Japanese} euckr {Korean} other {{name}}}',
    { key: name.replace(/[-_]/g, ''), name },
  );
  return { value: name, label };
}

function choicesOf(labels: Record<string, ChoiceField['label']>): ChoiceField['choices'] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

const COLUMNS: TextField = {
  kind: 'text',
  key: 'columns',
  label: msg('quiz.setting.columns', 'Columns'),
  help: msg(
    'quiz.setting.columnsHelp',
    "What the bank's columns hold, such as question,choice,choice,correct or term,meaning",
  ),
  default: '',
  maxLength: 500,
};

const FIRST_ROW: NumberField = {
  kind: 'number',
  key: 'firstRow',
  label: msg('quiz.setting.firstRow', 'First row'),
  help: msg('quiz.setting.firstRowHelp', 'The row of the first question, or 0 to find it'),
  default: 0,
  min: 0,
  max: 1000,
};

const KEYS: ChoiceField = {
  kind: 'choice',
  key: 'keys',
  label: msg('quiz.setting.keys', 'Right answers'),
  help: msg('quiz.setting.keysHelp', 'How the bank names the right choice'),
  choices: choicesOf({
    auto: AUTOMATIC,
    'from-0': msg('quiz.keys.fromZero', 'Counted from 0'),
    'from-1': msg('quiz.keys.fromOne', 'Counted from 1'),
    text: msg('quiz.keys.text', 'Written out'),
  }),
  default: 'auto',
};

const ANSWERS: ChoiceField = {
  kind: 'choice',
  key: 'answers',
  label: msg('quiz.setting.answers', 'Without choices'),
  help: msg(
    'quiz.setting.answersHelp',
    'Whether a lone answer is typed, or picked from the others',
  ),
  choices: choicesOf({
    auto: AUTOMATIC,
    typed: msg('quiz.answers.typed', 'Type the answer'),
    flashcards: msg('quiz.answers.flashcards', 'Flashcards'),
  }),
  default: 'auto',
};

const SEVERAL: ChoiceField = {
  kind: 'choice',
  key: 'several',
  label: msg('quiz.setting.several', 'Several right'),
  help: msg(
    'quiz.setting.severalHelp',
    'What several right choices mean, if the bank does not say',
  ),
  choices: choicesOf({
    auto: AUTOMATIC,
    any: msg('quiz.several.any', 'Any one scores'),
    all: msg('quiz.several.all', 'All are needed'),
  }),
  default: 'auto',
};

/** Moodle's formats and our own leave no doubt about several right choices. */
const SAYS_ITS_KINDS = ['gift', 'moodle-xml', 'tickcade'];

const ENCODING: ChoiceField = {
  kind: 'choice',
  key: 'encoding',
  label: msg('quiz.setting.encoding', 'Encoding'),
  help: msg('quiz.setting.encodingHelp', "The bank's encoding, if its letters look wrong"),
  choices: [{ value: 'auto', label: AUTOMATIC }, ...Object.keys(ENCODINGS).map(encodingChoice)],
  parseOther: (text) => text.trim().slice(0, 40),
  default: 'auto',
};

export const BANK_SETTINGS = [COLUMNS, FIRST_ROW, KEYS, ANSWERS, SEVERAL, ENCODING];

function columnControls({ columns }: Outline, settings: OptionValues): SettingControl[] {
  const picked = settings.columns ? parseRoles(String(settings.columns)) : undefined;
  const roles = columns.map(({ role }, at) => (picked ? (picked[at] ?? 'skip') : role));
  return columns.map(({ cells: [first = '', ...more] }, column) => ({
    field: {
      kind: 'choice',
      key: `column${column}`,
      label: msg('quiz.setting.column', '{number}. {start}', {
        number: column + 1,
        start: first.length > 24 ? `${first.slice(0, 23)}…` : first,
      }),
      help: more.join(' · '),
      choices: choicesOf(ROLES),
      default: 'skip',
    },
    value: roles[column],
    changes: (role) => ({ columns: roles.with(column, String(role)).join() }),
  }));
}

export function bankControls(found: unknown, settings: OptionValues): SettingControl[] {
  const { outline, format = '' } = found as Partial<KeptBank>;
  const encoding = settingControl({ ...ENCODING, parseOther: undefined }, settings);
  const [keys, answers, several] = [KEYS, ANSWERS, SEVERAL].map((one) =>
    settingControl(one, settings),
  );
  if (format === 'json') return [answers, keys, several, encoding];
  if (!outline) return SAYS_ITS_KINDS.includes(format) ? [encoding] : [several, encoding];
  const firstRow = settingControl(
    {
      ...FIRST_ROW,
      help: msg('quiz.setting.firstRowFormHelp', 'The row of the first question, below any titles'),
      min: 1,
      default: outline.firstRow,
    },
    settings,
  );
  const layout = [...columnControls(outline, settings), firstRow, keys];
  const roles = outline.columns.map(({ role }) => role);
  const hasOnlyAnswers =
    roles.includes('correct') && !roles.some((role) => /choice|wrong/.test(role));
  return hasOnlyAnswers ? [answers, ...layout, encoding] : [...layout, answers, several, encoding];
}
