import { setTimeout as sleep } from 'node:timers/promises';
import { clamp } from '../../engine/geometry.ts';
import { plainLine } from '../../engine/text.ts';

const CLEAR_BELOW = '\x1b[J';
const CLEAR_RIGHT = '\x1b[K';

/** The first row to show of a frame too tall for the window, so that what moves is in view. */
function scrolled(top: number, lines: string[], before: string[], rows: number): number {
  const changed = lines.findIndex((line, y) => line !== before[y]);
  const isInView = changed >= top && changed < top + rows - 2;
  if (before.length === 0 || changed < 0 || changed === lines.length - 1 || isInView) return top;
  return clamp(changed - (rows >> 1), 0, lines.length - rows);
}

/** Changes no mode of the terminal, so an interruption leaves nothing to restore. */
export async function animate(frames: Iterable<string>, frameMs: number): Promise<void> {
  const { stdout } = process;
  let lines: string[] = [];
  let [top, drawn] = [0, 0];
  const rewind = (): string => (drawn > 0 ? `\x1b[${drawn}A` : '');
  for (const frame of frames) {
    const before = lines;
    lines = frame.split('\n').map(plainLine);
    if (!stdout.isTTY) continue;
    top = scrolled(top, lines, before, stdout.rows - 1);
    const shown = lines.slice(top, top + stdout.rows - 1);
    const text = shown.map((line) => `${line.slice(0, stdout.columns - 1)}${CLEAR_RIGHT}\n`);
    stdout.write(rewind() + text.join(''));
    drawn = shown.length;
    await sleep(frameMs);
  }
  stdout.write(`${drawn > 0 ? rewind() + CLEAR_BELOW : ''}${lines.join('\n')}\n`);
}
