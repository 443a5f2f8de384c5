import fs from 'node:fs';
import path from 'node:path';
import { loadInternals } from '../internals.js';
import { BINARY, median, report, scratchFolder } from '../measure.js';
import { firstFrames } from '../pty.js';

const STORED_GAMES = 10_000;
const MODULES = ['engine/headless', 'engine/replay', 'engine/random', 'games/appman/rules/game'];

/** Half an hour of App-Man with four ghosts. No bot lives that long, so lives are plentiful. */
function halfHour({ appman, requestFor, startMatch, toReplay }) {
  const request = requestFor(appman, { options: { mode: 'classic' } });
  const setup = appman.setup(request);
  const match = startMatch({ ...appman, setup: () => ({ ...setup, lives: 10_000 }) }, request);
  while (match.ticks < 30 * 60 * match.rate && !match.isOver) {
    const direction = match.ticks % 60 ? 'left' : 'right';
    if (match.ticks % 30 === 0) match.act(0, { type: 'steer', direction });
    match.tick();
  }
  return toReplay(match, request.options);
}

async function seeking() {
  const engine = await loadInternals(MODULES);
  const replay = halfHour(engine);
  const opening = performance.now();
  const timeline = engine.verifyReplay({ ...engine.appman, parseSetup: (setup) => setup }, replay);
  const played = { name: 'playing it through', value: performance.now() - opening };
  const random = new engine.Random('seeks');
  const times = Array.from({ length: 300 }, () => {
    const started = performance.now();
    timeline.seek(random.below(timeline.length));
    return performance.now() - started;
  });
  report(
    `Slowest of 300 seeks in ${replay.ticks / 3600} minutes`,
    Math.max(...times),
    'ms',
    played,
  );
}

function fullHome() {
  const home = scratchFolder();
  const replay = fs.readFileSync('test/golden/1/mines-classic.json');
  for (const folder of ['records', 'replays']) fs.mkdirSync(path.join(home, folder));
  for (let index = 0; index < STORED_GAMES; index++) {
    const id = `20260101T${String(index).padStart(9, '0')}-mines-full`;
    const result = {
      at: new Date(index).toISOString(),
      won: true,
      score: 71,
      ms: index,
      marks: [],
    };
    const record = { version: 1, id, game: 'mines', options: { mode: 'classic' }, ...result };
    fs.writeFileSync(path.join(home, 'records', `${id}.json`), JSON.stringify(record));
    fs.writeFileSync(path.join(home, 'replays', `${id}.json`), replay);
  }
  return home;
}

export default async function archive() {
  await seeking();
  const launches = [{ args: [BINARY] }, { args: [BINARY], home: fullHome() }];
  const [empty, full] = (await firstFrames(launches, 31)).map(median);
  report(`Menu with ${STORED_GAMES} stored games`, full, 'ms', { name: 'with none', value: empty });
}
