import { percentText } from '../../../engine/messages.ts';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { t, translate } from '../../../ui/language.ts';
import { padded, textWidth } from '../../../ui/text-width.ts';
import { titleWidth } from '../manual/text.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import { customLevel } from '../rules/modes/custom.ts';
import { typesIn } from '../rules/modes/levels.ts';
import { setupFor } from '../rules/setup.ts';
import type { BombOptions, Level, Twists } from '../rules/types.ts';
import { MEDALS } from './status.ts';

type Fact = [label: string, value: string | number];

function clockOf({ clockSeconds, hidesClock }: Level & Twists): string {
  if (clockSeconds === null) return t('bomb.preview.noClock', 'none');
  return hidesClock ? t('bomb.preview.hiddenClock', 'hidden') : minutesAndSeconds(clockSeconds);
}

function numbersOf(level: Level & Twists): Fact[] {
  const { min, max } = level.workSeconds;
  const count = level.modulesToWin;
  const seconds = min === max ? min : `${min}–${max}`;
  return [
    [t('bomb.option.clock', 'Clock'), clockOf(level)],
    [
      t('bomb.modules', 'Modules'),
      level.endless ? t('bomb.preview.endless', '{count} and on', { count }) : count,
    ],
    [t('bomb.option.tedax', 'Tedax'), level.tedax],
    [t('bomb.option.benches', 'Benches'), level.benches],
    [t('bomb.preview.work', 'Work'), t('bomb.preview.seconds', '{seconds} s', { seconds })],
  ];
}

function medalsOf({ challenge }: Twists): Fact[] {
  if (!challenge) return [];
  return [
    [translate(MEDALS.gold.label), minutesAndSeconds(challenge.goldSeconds)],
    [translate(MEDALS.silver.label), minutesAndSeconds(challenge.silverSeconds)],
  ];
}

/** Shares count against one another, so this says what they come to. */
function mixOf(level: Level & Twists): Fact[] {
  const total = Object.values(level.shares).reduce((sum, share) => sum + share, 0);
  return typesIn(level).map((name) => {
    const share = level.shares[name];
    return [
      translate(MODULE_TYPES[name].title),
      share
        ? translate(percentText(Math.round((100 * share) / total)))
        : t('bomb.preview.recurs', 'recurs'),
    ];
  });
}

/** Custom numbers that make no sense are shown too, since the form says what is wrong with them. */
export function preview(options: BombOptions): string[] {
  const level =
    options.mode === 'custom'
      ? customLevel(options)
      : setupFor({ options, seed: 'preview', files: {} });
  const facts = [...numbersOf(level), ...medalsOf(level)];
  // Wide enough for any type, so that the column stays put as the options change.
  const width = Math.max(titleWidth(), ...facts.map(([label]) => textWidth(label))) + 2;
  const written = ([label, value]: Fact): string => padded(label, width) + value;
  return [...facts.map(written), '', ...mixOf(level).map(written)];
}
