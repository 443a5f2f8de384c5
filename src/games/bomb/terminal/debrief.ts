import { minutesAndSeconds } from '../../../engine/text.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, wrap } from '../../../ui/text-width.ts';
import {
  BAR_KINDS,
  type BarKind,
  type DebriefScene,
  explainMistake,
  type Lane,
} from '../presenter/debrief.ts';
import type { Mistake } from '../rules/types.ts';
import { columns, panel, rows } from './panel.ts';

const NAME_WIDTH = 'T1 '.length;
const PERCENT_WIDTH = ' 100%'.length;
const TIME_WIDTH = '10:00 '.length;
/** They differ in shape, so that the timeline can be read without colour. */
const GLYPHS: Readonly<Record<BarKind, string>> = { working: ' ', error: 'x', waiting: '~' };

function paintBar(track: Surface, { from, to, kind, module }: Lane['bars'][number]): void {
  const start = Math.min(Math.round(from * track.width), track.width - 1);
  const width = Math.max(1, Math.round(to * track.width) - start);
  const style = { fg: BAR_KINDS[kind].colour, inverse: kind !== 'waiting' };
  const bar = columns(track, start, width);
  bar.fill(style, GLYPHS[kind]);
  if (style.inverse && `M${module}`.length <= width) bar.text(0, 0, `M${module}`, style);
}

function paintLane(row: Surface, { name, bars, busyPercent }: Lane): void {
  const track = columns(row, NAME_WIDTH, row.width - NAME_WIDTH - PERCENT_WIDTH);
  row.text(0, 0, name, { bold: true });
  track.fill({ fg: 'faint' }, '·');
  for (const bar of bars) paintBar(track, bar);
  row.text(row.width - PERCENT_WIDTH, 0, `${busyPercent}%`.padStart(PERCENT_WIDTH));
}

function paintLegend(row: Surface, { length }: DebriefScene): void {
  let x = row.text(NAME_WIDTH, 0, '0:00', { fg: 'muted' }) + 4;
  for (const kind of Object.keys(BAR_KINDS) as BarKind[]) {
    const style = { fg: BAR_KINDS[kind].colour, inverse: kind !== 'waiting' };
    x = row.text(x, 0, GLYPHS[kind], style);
    x = row.text(x, 0, ` ${translate(BAR_KINDS[kind].label)}  `, { fg: 'muted' });
  }
  row.text(x, 0, `· ${t('bomb.debrief.idle', 'idle')}`, { fg: 'muted' });
  const end = `${length} ${t('bomb.debrief.busy', 'busy')}`;
  row.text(row.width - textWidth(end), 0, end, { fg: 'muted' });
}

/** Returns the row after it. */
function paintMistake(area: Surface, top: number, mistake: Mistake): number {
  const { headline, why } = explainMistake(mistake);
  let y = top;
  for (const line of wrap(headline, area.width)) area.text(0, y++, line, { bold: true });
  for (const line of wrap(why, area.width)) area.text(0, y++, line, { fg: 'muted' });
  return y;
}

function paintMistakes(area: Surface, { mistakes, mistakesTitle }: DebriefScene): void {
  const inside = panel(area, mistakesTitle);
  const words = columns(inside, TIME_WIDTH, inside.width - TIME_WIDTH);
  let y = 0;
  for (const mistake of mistakes.slice(0, inside.height)) {
    inside.text(0, y, minutesAndSeconds(mistake.at), { fg: 'bad' });
    y = paintMistake(words, y, mistake);
  }
}

export function paintDebrief(area: Surface, debrief: DebriefScene): void {
  const { facts, lanes } = debrief;
  const valueAt = 4 + Math.max(...facts.map(({ label }) => textWidth(label)));
  facts.forEach(({ label, value, colour }, y) => {
    area.text(2, y, label, { fg: 'muted' });
    area.text(valueAt, y, value, { fg: colour, bold: true });
  });
  const frame = rows(area, facts.length, lanes.length + 3);
  const timeline = panel(frame, t('bomb.debrief.timelineTitle', 'Debrief: tedax and benches'));
  lanes.forEach((lane, y) => {
    paintLane(rows(timeline, y), lane);
  });
  paintLegend(rows(timeline, lanes.length), debrief);
  const top = facts.length + frame.height;
  paintMistakes(rows(area, top, area.height - top), debrief);
}

export const LESSON_HEIGHT = 8;

export function paintLesson(area: Surface, lesson: Mistake): void {
  paintMistake(panel(area, t('bomb.lesson', 'Why that was wrong'), { fg: 'bad' }), 0, lesson);
}
