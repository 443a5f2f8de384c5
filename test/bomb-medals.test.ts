// A stored replay earns each challenge's top medal. `npm run golden` adds those that are missing.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { requestFor, startMatch } from '../src/engine/headless.ts';
import { Random } from '../src/engine/random.ts';
import { parseReplay, toReplay, verifyReplay } from '../src/engine/replay.ts';
import { humanPlayer } from '../src/games/bomb/bots/index.ts';
import { play } from '../src/games/bomb/rules/game.fixture.ts';
import { bomb } from '../src/games/bomb/rules/game.ts';
import { CHALLENGES } from '../src/games/bomb/rules/modes/challenges.ts';

const BRISK = { secondsPerCommand: 4, errorRate: 0 };

test.each(CHALLENGES)('$name has a replay that earns gold', ({ name }) => {
  const file = `test/golden/${bomb.rulesVersion}/bomb-gold-${name}.json`;
  const request = requestFor(bomb, { options: { mode: 'challenge', challenge: name } });
  if (process.env.npm_lifecycle_event === 'golden' && !fs.existsSync(file)) {
    const match = play(startMatch(bomb, request), humanPlayer(new Random(name), BRISK));
    fs.writeFileSync(file, `${JSON.stringify(toReplay(match, request.options))}\n`);
  }
  const { match } = verifyReplay(bomb, parseReplay(fs.readFileSync(file, 'utf8')));
  expect(match.setup).toEqual(bomb.setup(request));
  expect(match.observe(0).debrief.medal).toBe('gold');
});
