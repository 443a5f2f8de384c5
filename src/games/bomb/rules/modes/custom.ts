import { InputError } from '../../../../engine/errors.ts';
import { msg, type Text } from '../../../../engine/messages.ts';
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

type CustomNumber = Omit<NumberField, 'kind' | 'default' | 'min'> & { min?: number };

function numberField(field: CustomNumber): NumberField {
  const value = Number(valuesOf(LEVELS.easy)[field.key]);
  return { kind: 'number', min: 1, ...field, default: value, modes: ['custom'] };
}

function shareOf(name: ModuleName): CustomNumber {
  const { title, noun } = MODULE_TYPES[name];
  const label = msg('bomb.option.share', '{title} share', { title });
  const help = msg(
    'bomb.option.share.help',
    'How often a {noun} module comes, compared with the others',
    { noun },
  );
  return { key: shareKey(name), label, help, min: 0, max: 100, step: 10 };
}

const NUMBERS: CustomNumber[] = [
  {
    key: 'tedax',
    label: msg('bomb.option.tedax', 'Tedax'),
    help: msg('bomb.option.tedax.help', 'Technicians in the crew'),
    max: 4,
  },
  {
    key: 'benches',
    label: msg('bomb.option.benches', 'Benches'),
    help: msg('bomb.option.benches.help', 'How many tedax can work at once'),
    max: 4,
  },
  {
    key: 'modulesAtStart',
    label: msg('bomb.option.modulesAtStart', 'Modules at start'),
    help: msg('bomb.option.modulesAtStart.help', 'On the board when the clock starts'),
    max: 99,
  },
  {
    key: 'modulesToWin',
    label: msg('bomb.option.modulesToWin', 'Modules to win'),
    help: msg('bomb.option.modulesToWin.help', 'How many must be defused'),
    max: 99,
  },
  {
    key: 'clock',
    label: msg('bomb.option.clock', 'Clock'),
    help: msg('bomb.option.clock.help', 'Seconds until the bomb goes off'),
    max: 3600,
    step: 10,
    unit: SECONDS,
  },
  {
    key: 'gap',
    label: msg('bomb.option.gap', 'Gap'),
    help: msg('bomb.option.gap.help', 'Mean seconds between two modules'),
    max: 600,
    unit: SECONDS,
  },
  {
    key: 'workMin',
    label: msg('bomb.option.workMin', 'Shortest work'),
    help: msg('bomb.option.workMin.help', 'Seconds that a module takes, at least'),
    max: 99,
    unit: SECONDS,
  },
  {
    key: 'workMax',
    label: msg('bomb.option.workMax', 'Longest work'),
    help: msg('bomb.option.workMax.help', 'Seconds that a module takes, at most'),
    max: 99,
    unit: SECONDS,
  },
  {
    key: 'passwordMin',
    label: msg('bomb.option.passwordMin', 'Shortest password'),
    help: msg('bomb.option.passwordMin.help', 'Letters in a password, at least'),
    max: 9,
  },
  {
    key: 'passwordMax',
    label: msg('bomb.option.passwordMax', 'Longest password'),
    help: msg('bomb.option.passwordMax.help', 'Letters in a password, at most'),
    max: 9,
  },
  ...COUNTED_NAMES.map(shareOf),
];

export const CUSTOM_FIELDS: ValueField[] = [
  ...NUMBERS.map(numberField),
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
      'All the shares are 0. Give at least one type of module a share.',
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
