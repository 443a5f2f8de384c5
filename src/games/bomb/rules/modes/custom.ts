import { InputError } from '../../../../engine/errors.ts';
import type { NumberField, OptionValues, ValueField } from '../../../../engine/options.ts';
import { MODULE_TYPES, type ModuleName } from '../../modules/index.ts';
import type { Range } from '../../modules/module.ts';
import type { Level, Twists } from '../types.ts';
import { COUNTED_NAMES, LEVELS, RECURRING } from './levels.ts';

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

function field(key: string, label: string, help: string, min: number, max: number): NumberField {
  const value = Number(valuesOf(LEVELS.easy)[key]);
  return { kind: 'number', key, label, help, min, max, default: value, modes: ['custom'] };
}

function shareField(name: ModuleName): NumberField {
  const label = `${MODULE_TYPES[name].title} share`;
  const help = `How often a ${name} module comes, against the others`;
  return { ...field(shareKey(name), label, help, 0, 100), step: 10 };
}

export const CUSTOM_FIELDS: ValueField[] = [
  field('tedax', 'Tedax', 'Technicians in the crew', 1, 4),
  field('benches', 'Benches', 'How many tedax can work at once', 1, 4),
  field('modulesAtStart', 'Modules at start', 'On the board when the clock starts', 1, 99),
  field('modulesToWin', 'Modules to win', 'How many must be defused', 1, 99),
  { ...field('clock', 'Clock', 'Seconds until the bomb goes off', 1, 3600), step: 10, unit: 's' },
  { ...field('gap', 'Gap', 'Mean seconds between two modules', 1, 600), unit: 's' },
  {
    ...field('workMin', 'Shortest work', 'Seconds that a module takes, at least', 1, 99),
    unit: 's',
  },
  { ...field('workMax', 'Longest work', 'Seconds that a module takes, at most', 1, 99), unit: 's' },
  field('passwordMin', 'Shortest password', 'Letters in a password, at least', 1, 9),
  field('passwordMax', 'Longest password', 'Letters in a password, at most', 1, 9),
  ...COUNTED_NAMES.map(shareField),
  {
    kind: 'toggle',
    key: RECURRING.type,
    label: MODULE_TYPES[RECURRING.type].title,
    help: 'Adds a module that keeps coming back, and bursts if it is left',
    default: false,
    modes: ['custom'],
  },
];

function rangeProblem(what: string, { min, max }: Range): string | undefined {
  if (min <= max) return undefined;
  return `The shortest ${what} (${min}) is longer than the longest (${max}).`;
}

function clockProblem(level: Level): string | undefined {
  const { modulesToWin, clockSeconds, workSeconds } = level;
  const rounds = Math.ceil(modulesToWin / Math.min(level.tedax, level.benches));
  const least = rounds * workSeconds.min;
  if (clockSeconds === null || least <= clockSeconds) return undefined;
  return `Nobody could win: the work takes at least ${least} s, and the clock has ${clockSeconds}.`;
}

function problemWith(level: Level): string | undefined {
  const { modulesAtStart, modulesToWin } = level;
  if (!Object.values(level.shares).some(Boolean)) {
    return 'The shares add up to nothing. Give at least one type of module a share.';
  }
  if (modulesAtStart > modulesToWin) {
    return `The bomb starts with ${modulesAtStart} modules but has only ${modulesToWin} to win.`;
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
