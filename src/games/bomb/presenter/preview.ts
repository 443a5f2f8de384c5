import { minutesAndSeconds } from '../../../engine/text.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import { customLevel } from '../rules/modes/custom.ts';
import { typesIn } from '../rules/modes/levels.ts';
import { setupFor } from '../rules/setup.ts';
import type { BombOptions, Level, Twists } from '../rules/types.ts';

type Fact = [label: string, value: string | number];

const LABEL_WIDTH = 'Password  '.length;

function clockOf({ clockSeconds, hidesClock }: Level & Twists): string {
  if (clockSeconds === null) return 'none';
  return hidesClock ? 'hidden' : minutesAndSeconds(clockSeconds);
}

function numbersOf(level: Level & Twists): Fact[] {
  const { min, max } = level.workSeconds;
  return [
    ['Clock', clockOf(level)],
    ['Modules', `${level.modulesToWin}${level.endless ? ' and on' : ''}`],
    ['Tedax', level.tedax],
    ['Benches', level.benches],
    ['Work', min === max ? `${min} s` : `${min}–${max} s`],
  ];
}

function medalsOf({ challenge }: Twists): Fact[] {
  if (!challenge) return [];
  return [
    ['Gold', minutesAndSeconds(challenge.goldSeconds)],
    ['Silver', minutesAndSeconds(challenge.silverSeconds)],
  ];
}

/** Shares count against one another, so this says what they come to. */
function mixOf(level: Level & Twists): Fact[] {
  const total = Object.values(level.shares).reduce((sum, share) => sum + share, 0);
  return typesIn(level).map((name) => {
    const share = level.shares[name];
    return [MODULE_TYPES[name].title, share ? `${Math.round((100 * share) / total)}%` : 'recurs'];
  });
}

/** Custom numbers that make no sense are shown too, since the form says what is wrong with them. */
export function preview(options: BombOptions): string[] {
  const level =
    options.mode === 'custom'
      ? customLevel(options)
      : setupFor({ options, seed: 'preview', files: {} });
  const written = ([label, value]: Fact): string => `${label.padEnd(LABEL_WIDTH)}${value}`;
  const facts = [...numbersOf(level), ...medalsOf(level)];
  return [...facts.map(written), '', ...mixOf(level).map(written)];
}
