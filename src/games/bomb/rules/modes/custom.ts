import { InputError } from '../../../../engine/errors.ts';
import type { Text } from '../../../../engine/messages.ts';
import { msg } from '../../../../engine/messages.ts';
import type { NumberField, OptionValues, ValueField } from '../../../../engine/options.ts';
import { MODULE_TYPES, type ModuleName } from '../../modules/index.ts';
import type { Range } from '../../modules/module.ts';
import type { Level, Twists } from '../types.ts';
import { COUNTED_NAMES, LEVELS, RECURRING } from './levels.ts';

const SECONDS = msg('bomb.unit.seconds', 's');

function shareKey(name: ModuleName): string {
  return `${name}Share`;
}

/** A level as option values, which makes each difficulty a starting point for a custom game. */
export function valuesOf(level: Level): OptionValues {
  return {
    tedax: level.tedax,
    benches: level.benches,
    modulesAtStart: level.modulesAtStart,
    modulesToWin: level.modulesToWin,
    clock: level.clockSeconds ?? 0,
    gap: level.gapSeconds,
    workMin: level.workSeconds.min,
    workMax: level.workSeconds.max,
    passwordMin: level.passwordLength.min,
    passwordMax: level.passwordLength.max,
    ...Object.fromEntries(COUNTED_NAMES.map((name) => [shareKey(name), level.shares[name] ?? 0])),
  };
}

function field(key: string, label: Text, help: Text, min: number, max: number): NumberField {
  const value = Number(valuesOf(LEVELS.easy)[key]);
  return { kind: 'number', key, label, help, min, max, default: value, modes: ['custom'] };
}

function shareField(name: ModuleName): NumberField {
  const { title, noun } = MODULE_TYPES[name];
  const label = msg('bomb.option.share', '{title} share', { title });
  const help = msg(
    'bomb.option.share.help',
    'How often a {noun} module comes, against the others',
    { noun },
  );
  return { ...field(shareKey(name), label, help, 0, 100), step: 10 };
}

export const CUSTOM_FIELDS: ValueField[] = [
  field(
    'tedax',
    msg('bomb.option.tedax', 'Tedax'),
    msg('bomb.option.tedax.help', 'Technicians in the crew'),
    1,
    4,
  ),
  field(
    'benches',
    msg('bomb.option.benches', 'Benches'),
    msg('bomb.option.benches.help', 'How many tedax can work at once'),
    1,
    4,
  ),
  field(
    'modulesAtStart',
    msg('bomb.option.modulesAtStart', 'Modules at start'),
    msg('bomb.option.modulesAtStart.help', 'On the board when the clock starts'),
    1,
    99,
  ),
  field(
    'modulesToWin',
    msg('bomb.option.modulesToWin', 'Modules to win'),
    msg('bomb.option.modulesToWin.help', 'How many must be defused'),
    1,
    99,
  ),
  {
    ...field(
      'clock',
      msg('bomb.option.clock', 'Clock'),
      msg('bomb.option.clock.help', 'Seconds until the bomb goes off'),
      1,
      3600,
    ),
    step: 10,
    unit: SECONDS,
  },
  {
    ...field(
      'gap',
      msg('bomb.option.gap', 'Gap'),
      msg('bomb.option.gap.help', 'Mean seconds between two modules'),
      1,
      600,
    ),
    unit: SECONDS,
  },
  {
    ...field(
      'workMin',
      msg('bomb.option.workMin', 'Shortest work'),
      msg('bomb.option.workMin.help', 'Seconds that a module takes, at least'),
      1,
      99,
    ),
    unit: SECONDS,
  },
  {
    ...field(
      'workMax',
      msg('bomb.option.workMax', 'Longest work'),
      msg('bomb.option.workMax.help', 'Seconds that a module takes, at most'),
      1,
      99,
    ),
    unit: SECONDS,
  },
  field(
    'passwordMin',
    msg('bomb.option.passwordMin', 'Shortest password'),
    msg('bomb.option.passwordMin.help', 'Letters in a password, at least'),
    1,
    9,
  ),
  field(
    'passwordMax',
    msg('bomb.option.passwordMax', 'Longest password'),
    msg('bomb.option.passwordMax.help', 'Letters in a password, at most'),
    1,
    9,
  ),
  ...COUNTED_NAMES.map(shareField),
  {
    kind: 'toggle',
    key: RECURRING.type,
    label: MODULE_TYPES[RECURRING.type].title,
    help: msg(
      'bomb.option.recurring.help',
      'Adds a module that keeps coming back, and bursts if it is left',
    ),
    default: false,
    modes: ['custom'],
  },
];

function rangeProblem(what: 'work' | 'password', { min, max }: Range): Text | undefined {
  if (min <= max) return undefined;
  return msg(
    'bomb.custom.range',
    'The shortest {what, select, work {work} other {password}} ({min}) ' +
      'is longer than the longest ({max}).',
    { what, min, max },
  );
}

function clockProblem(level: Level): Text | undefined {
  const { modulesToWin, clockSeconds, workSeconds } = level;
  const rounds = Math.ceil(modulesToWin / Math.min(level.tedax, level.benches));
  const least = rounds * workSeconds.min;
  if (clockSeconds === null || least <= clockSeconds) return undefined;
  return msg(
    'bomb.custom.clock',
    'Nobody could win: the work takes at least {least} s, and the clock has {clockSeconds}.',
    { least, clockSeconds },
  );
}

function problemWith(level: Level): Text | undefined {
  const { modulesAtStart, modulesToWin } = level;
  if (!Object.values(level.shares).some(Boolean)) {
    return msg(
      'bomb.custom.noShares',
      'The shares add up to nothing. Give at least one type of module a share.',
    );
  }
  if (modulesAtStart > modulesToWin) {
    return msg(
      'bomb.custom.start',
      'The bomb starts with {modulesAtStart, plural, one {# module} other {# modules}} ' +
        'but has only {modulesToWin} to win.',
      { modulesAtStart, modulesToWin },
    );
  }
  return (
    rangeProblem('work', level.workSeconds) ??
    rangeProblem('password', level.passwordLength) ??
    clockProblem(level)
  );
}

export function customLevel(values: OptionValues): Level & Twists {
  const level: Level = {
    tedax: Number(values.tedax),
    benches: Number(values.benches),
    modulesAtStart: Number(values.modulesAtStart),
    modulesToWin: Number(values.modulesToWin),
    clockSeconds: Number(values.clock),
    gapSeconds: Number(values.gap),
    workSeconds: { min: Number(values.workMin), max: Number(values.workMax) },
    passwordLength: { min: Number(values.passwordMin), max: Number(values.passwordMax) },
    shares: Object.fromEntries(COUNTED_NAMES.map((name) => [name, Number(values[shareKey(name)])])),
  };
  return values[RECURRING.type] ? { ...level, recurring: RECURRING } : level;
}

/** Throws `InputError` if the numbers make no sense together. */
export function checkedCustomLevel(values: OptionValues): Level & Twists {
  const level = customLevel(values);
  const problem = problemWith(level);
  if (problem) throw new InputError(problem);
  return level;
}
