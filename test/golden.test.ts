// Stored replays of every game and mode. They stand for what users have stored, so a file here is
// never regenerated. `npm run golden` adds those that are missing.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { botController, playOut, requestFor, startMatch } from '../src/engine/headless.ts';
import { parseReplay, toReplay, verifyReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';

const FOLDER = 'test/golden';
const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const MODES = GAMES.flatMap((game) =>
  game.options.modes.map(({ value: mode }) => ({ game, mode })),
);

/** The numbered folders have been released, so a new game or mode gets a folder of its own. */
function fileOf({ game: { id, rulesVersion }, mode }) {
  const released = `${FOLDER}/${rulesVersion}/${id}-${mode}.json`;
  return fs.existsSync(released) ? released : `${FOLDER}/${id}-${rulesVersion}/${id}-${mode}.json`;
}

async function record({ game, mode }) {
  const request = requestFor(game, { options: { mode }, seed: 'golden' });
  const match = startMatch(game, request);
  const cap = match.rate ? 180 * match.rate : 150;
  await playOut(match, request, botController(game.bots[0], match), { cap });
  fs.mkdirSync(path.dirname(fileOf({ game, mode })), { recursive: true });
  fs.writeFileSync(fileOf({ game, mode }), `${JSON.stringify(toReplay(match, request.options))}\n`);
}

const missing = () => MODES.filter((entry) => !fs.existsSync(fileOf(entry)));
if (process.env.npm_lifecycle_event === 'golden') await Promise.all(missing().map(record));

test('every game and mode has a golden replay', () => {
  expect(missing().map(fileOf)).toEqual([]);
});

const files = fs.readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.json'));

test.each(files)('%s still plays as it did', async (name) => {
  const replay = parseReplay(fs.readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const { match } = verifyReplay(await BUILT_IN_GAMES.rules(replay.game), replay);
  expect(match.log.length).toBeGreaterThan(0);
});
