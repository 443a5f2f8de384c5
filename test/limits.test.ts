import { expect, test } from 'vitest';
import { InputError } from '../src/engine/errors.ts';
import { parseReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { restoredMatch } from '../src/rooms/host/restore.ts';
import { replayJournal } from '../src/rooms/journal/format.ts';
import { run, scratchFile } from './support/cli.ts';
import { JOURNALS, storedJournal } from './support/first-formats.ts';

function refusal(...args) {
  const { status, stderr } = run(args);
  expect(status).toBe(2);
  return stderr;
}

test('a limit below a megabyte is named in kilobytes', () => {
  const map = scratchFile('wide.lay', '#'.repeat(64 * 1024 + 1));
  expect(refusal('appman', '--map', map)).toContain('the limit is 64 KB');
});

test.each(['mines', 'maze'])('%s generate takes no seed that a game would refuse', (game) => {
  expect(refusal(game, 'generate', '--seed', 'a'.repeat(201))).toContain('1 to 200 characters');
});

test('a scenario has at most 500,000 queries', () => {
  const map = scratchFile('a.map', 'type octile\nheight 1\nwidth 2\nmap\n..\n');
  const queries = scratchFile('a.scen', `version 1\n${'0 a 2 1 0 0 1 0 1\n'.repeat(500_001)}`);
  expect(refusal('maze', 'solve', map, '--scen', queries)).toContain('limit of 500000 queries');
});

test('a replay has at most 5 million arrays and objects, whatever its texts hold', () => {
  const brackets = '['.repeat(5_000_001);
  expect(() => parseReplay(brackets)).toThrow('at most 5 million');
  expect(() => parseReplay(JSON.stringify(`"${brackets}`))).toThrow('not a replay');
});

test("a journal's clock goes up to 10 million ticks", async () => {
  const game = await BUILT_IN_GAMES.rules('mines');
  const { match } = replayJournal(storedJournal(JOURNALS.race));
  const restoring = (changes) => () => restoredMatch(game, { ...match, ...changes });
  expect(restoring({ ticks: 10_000_000 })).not.toThrow();
  expect(restoring({ ticks: 10_000_001 })).toThrow('past 10000000 ticks');
  expect(restoring({ log: [{ ...match.log[0], tick: 10_000_001 }] })).toThrow('past 10000000');
});

test('a version that cannot become a number is bad input', () => {
  const text = '{"format":"tickcade-replay","version":{"toString":0}}';
  expect(() => parseReplay(text)).toThrow(InputError);
});
