// What `--threads` shows: a line for the main thread, and one for each actor's.
import type { ThreadTimes } from '../../engine/actors.ts';
import { t } from '../language.ts';
import { textWidth, widest } from '../text-width.ts';
import type { Style } from './cells.ts';
import type { Panel } from './painter.ts';
import type { Surface } from './surface.ts';

/** A decision is over long before a frame is drawn, so it stays in sight for this long. */
const SHOWN_MS = 200;
const TIME_WIDTH = '999ms'.length;

interface Entry {
  name: string;
  doing: string;
  ms?: number;
  style: Style;
}

function duration(ms: number): string {
  const [us, whole] = [Math.round(ms * 1000), Math.round(ms)];
  if (us < 1000) return `${us}µs`;
  if (ms < 9.95) return t('threads.ms', '{ms, number, ::.0}ms', { ms });
  return whole < 1000 ? `${whole}ms` : `${Math.round(ms / 1000)}s`;
}

export function threadPanel({ barrierMs, actors }: ThreadTimes): Panel {
  const barrier = t('threads.barrier', 'barrier');
  const decided = t('threads.decided', 'decided');
  const asleep = t('threads.asleep', 'asleep');
  const entries: Entry[] = [
    { name: t('threads.main', 'main'), doing: barrier, ms: barrierMs, style: { fg: 'cyan' } },
    ...actors.map(({ name, decidedMs, asleepMs }): Entry => {
      if (decidedMs === undefined || asleepMs >= SHOWN_MS) {
        return { name, doing: asleep, ms: asleepMs, style: { fg: 'muted' } };
      }
      return { name, doing: decided, ms: decidedMs, style: { fg: 'good' } };
    }),
  ];
  const doingAt = widest(entries.map(({ name }) => name)) + 1;
  const end = doingAt + widest([barrier, decided, asleep]) + 1 + TIME_WIDTH;
  const across = (width: number): number =>
    Math.min(entries.length, Math.max(1, Math.floor(width / (end + 1))));

  const paint = (surface: Surface): void => {
    const count = across(surface.width);
    const pitch = Math.min(end + 4, Math.floor(surface.width / count));
    const left = (surface.width - (count - 1) * pitch - end) >> 1;
    surface.fill({ bg: 'panel' });
    entries.forEach(({ name, doing, ms, style }, index) => {
      const [x, y] = [left + (index % count) * pitch, Math.floor(index / count)];
      const time = ms === undefined ? '' : duration(ms);
      surface.text(x, y, name, { bold: true });
      surface.text(x + doingAt, y, doing, style);
      surface.text(x + end - textWidth(time), y, time, style);
    });
  };
  return { heightAt: (width) => Math.ceil(entries.length / across(width)), paint };
}
