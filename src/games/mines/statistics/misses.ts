// The kinds of deduction that the player has missed lately, and the way to try one again.
import { msg, type Text } from '../../../engine/messages.ts';
import { describeTime } from '../../../storage/time-text.ts';
import { t } from '../../../ui/language.ts';
import type { StatisticsHost } from '../../../ui/statistics.ts';
import type { Bar } from '../../../ui/widgets/figures.ts';
import { type ButtonItem, button, type PageSection } from '../../../ui/widgets/menu.ts';
import { DEDUCTION_NAMES, DEDUCTIONS } from '../hints/deductions.ts';
import type { DatedMiss, Findings } from './findings.ts';

const HEADING = msg('mines.statistics.misses', 'Deductions that you missed');

function byKind(misses: DatedMiss[]): DatedMiss[][] {
  return DEDUCTIONS.map((kind) => misses.filter(({ deduction }) => deduction === kind));
}

/** In a tie, the easier kind. */
function commonest(misses: DatedMiss[]): DatedMiss[] {
  return byKind(misses).reduce((most, kind) => (kind.length > most.length ? kind : most));
}

function noMissText({ waiting, reviewed }: Findings): Text {
  if (waiting > 0) return msg('mines.statistics.looking', 'Looking through your replays…');
  return msg(
    'mines.statistics.noMiss',
    '{reviewed, plural, =0 {There is no replay to look through.} ' +
      'one {In your last game you never guessed while a cell was safe.} ' +
      'other {In your last # games you never guessed while a cell was safe.}}',
    { reviewed },
  );
}

export function missSection(findings: Findings): PageSection {
  const { misses, reviewed } = findings;
  if (misses.length === 0) return { heading: HEADING, paragraphs: [noMissText(findings)] };
  const most = commonest(misses);
  const summary = msg(
    'mines.statistics.missed',
    'In your last {reviewed, plural, one {game} other {# games}} you guessed ' +
      '{count, plural, one {once} other {# times}} while a cell was safe. Missed most: {kind}.',
    { reviewed, count: misses.length, kind: DEDUCTION_NAMES[most[0].deduction] },
  );
  const bars = byKind(misses).map(
    ({ length }, index): Bar => ({
      label: DEDUCTION_NAMES[DEDUCTIONS[index]],
      share: length / misses.length,
      text: String(length),
      colour: DEDUCTIONS[index] === most[0].deduction ? 'accent' : 'muted',
    }),
  );
  return { heading: HEADING, paragraphs: [summary], plot: { kind: 'bars', bars } };
}

/** `draw` is from 0 to 1, and picks among the positions of the kind that is missed most. */
export function retryButtons(
  host: StatisticsHost,
  { misses }: Findings,
  draw: number,
): ButtonItem[] {
  const most = commonest(misses);
  if (most.length === 0) return [];
  const { record, position, deduction } = most[Math.floor(draw * most.length)];
  const kind = DEDUCTION_NAMES[deduction];
  const prompt = t('mines.statistics.prompt', 'A cell can be proved safe. Deduction: {kind}.', {
    kind,
  });
  const help = t('mines.statistics.retryHelp', 'From your game of {time}. It sets no record', {
    time: describeTime(record.at),
  });
  const label = t('mines.statistics.retry', 'Try a missed position');
  const retry = (): Promise<void> => host.takeOver(record.id, position, prompt);
  return [button(label, retry, { key: 't', help })];
}
