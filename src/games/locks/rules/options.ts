import {
  decodeText,
  InputError,
  msg,
  type OptionsSchema,
  type Text,
} from '../../../engine/authoring.ts';
import { LIMITS } from '../language/limits.ts';
import { LEVELS } from '../levels/index.ts';
import { offersIn } from './offers.ts';
import { layOut } from './original.ts';

export const NEXT_LEVEL = 'next';
export const ANY_LEVEL = 'random';

const LEVEL_CHOICES = [
  { value: NEXT_LEVEL, label: msg('locks.option.level.next', 'Next one') },
  ...LEVELS.map(({ id, title }, index) => ({
    value: id,
    label: msg('locks.option.level.numbered', '{number}. {title}', {
      number: index + 1,
      title,
    }),
  })),
  { value: ANY_LEVEL, label: msg('locks.option.level.random', 'Any level') },
];

/** A program file takes the place of every level. */
const OWN_PROGRAM = { value: NEXT_LEVEL, label: msg('locks.ownProgram', 'Your program') };

function levelByNumber(text: string): string {
  const level = /^\s*\d+\s*$/.test(text) ? LEVELS[Number(text) - 1] : undefined;
  if (level) return level.id;
  throw new InputError(
    msg(
      'locks.option.level.unknown',
      'A level is a number from 1 to {count}, next, random, or a name such as {example}.',
      { count: LEVELS.length, example: LEVELS[1].id },
    ),
  );
}

async function readProgram(bytes: Uint8Array): Promise<string> {
  const source = decodeText(bytes);
  // So that a mistake is reported as soon as the file is chosen.
  offersIn(source);
  layOut(source);
  return source;
}

export const options: OptionsSchema<Text> = {
  modes: [
    {
      value: 'course',
      label: msg('locks.mode.course', 'Break and fix'),
      help: msg('locks.mode.course.help', 'Find the schedule that breaks a program, then fix it'),
    },
    {
      value: 'break',
      label: msg('locks.mode.break', 'Break only'),
      help: msg('locks.mode.break.help', 'The game ends as soon as the program is broken'),
    },
  ],
  fields: [
    {
      kind: 'choice',
      key: 'level',
      label: msg('locks.option.level', 'Level'),
      help: msg('locks.option.level.help', 'Which program to break, by its number or its name'),
      choices: LEVEL_CHOICES,
      choicesFor: ({ file }) => (file === undefined ? LEVEL_CHOICES : [OWN_PROGRAM]),
      default: NEXT_LEVEL,
      parseOther: levelByNumber,
      featured: true,
    },
    {
      kind: 'file',
      key: 'file',
      label: msg('locks.option.file', 'Program file'),
      help: msg('locks.option.file.help', 'A program of your own to play in place of a level'),
      maxBytes: LIMITS.bytes,
      opens: true,
      read: readProgram,
    },
  ],
};
