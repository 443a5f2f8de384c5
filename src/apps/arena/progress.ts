import { minutesAndSeconds } from '../../engine/text.ts';

const REDRAW_MS = 200;
const BAR_CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Draws a bar on stderr until the returned function is called. */
export function showProgress(total: number, done: () => number): () => void {
  const started = performance.now();
  const timer = setInterval(() => {
    const share = done() / total;
    const bar = '#'.repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
    const seconds = (performance.now() - started) / 1000;
    const left = share > 0 ? `, ${minutesAndSeconds(seconds / share - seconds)} left` : '';
    const line = `[${bar}] ${done()} of ${total}${left}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  };
}
