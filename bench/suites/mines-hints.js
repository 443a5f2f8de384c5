import { loadInternals } from '../internals.js';
import { median, percentile, report } from '../measure.js';

const GAMES = 30;
const MODULES = ['engine/headless', 'games/mines/rules/game', 'games/mines/hints/hint'];

/** Plays by hints alone, and returns the time that each took. */
function timeHints({ mines, hintFor, requestFor, startMatch }, options, seed, most) {
  const match = startMatch(mines, requestFor(mines, { options, seed }));
  const { width } = match.setup;
  const act = (type, cell) => match.act(0, { type, x: cell % width, y: Math.floor(cell / width) });
  const times = [];
  while (!match.isOver && times.length < most) {
    const started = performance.now();
    const hint = hintFor({ position: match.observe(0), near: 0, hintedMines: [] });
    times.push(performance.now() - started);
    for (const cell of hint.mines) act('flag', cell);
    for (const cell of hint.guess === undefined ? hint.safe : [hint.guess]) act('open', cell);
  }
  return times;
}

export default async function minesHints() {
  const engine = await loadInternals(MODULES);
  const expert = { size: 'expert', firstClick: 'fixed' };
  const times = Array.from({ length: GAMES }, (_, game) =>
    timeHints(engine, expert, `${game}`, Infinity),
  ).flat();
  report(`Median of ${times.length} hints on expert`, median(times), 'ms');
  report('99th percentile', percentile(times, 0.99), 'ms');
  report('Slowest', Math.max(...times), 'ms');
  const huge = { width: 200, height: 200, mines: 4000, firstClick: 'fixed' };
  report('Slowest of 30 hints on 200×200', Math.max(...timeHints(engine, huge, 'a', 30)), 'ms');
}
