import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { arena, nodeBot, readReplay } from './support/arena.ts';
import { BINARY, scratchFile, scratchFolder, until } from './support/cli.ts';

const OPEN_NEXT = `
  const cell = turn.view.clues.indexOf(null);
  answer({ type: 'open', x: cell % turn.view.width, y: Math.floor(cell / turn.view.width) }, 'Next');`;

const notesOf = ({ replay }) => readReplay(replay).notes.map(([, text]) => text);

test.each(BUILT_IN_GAMES.ids)('the example bot for %s plays and scores', (id) => {
  const { status, json } = arena([id, '--games', '2', '--exec', `python3 examples/bots/${id}.py`]);
  expect([status, json.errors, json.capped]).toEqual([0, 0, 0]);
  expect(json.meanScore.value).toBeGreaterThan(1);
});

test("the manual's first bot plays", () => {
  const [, indented] = /```python\n(.*?)```/s.exec(fs.readFileSync('docs/guide/bots.md', 'utf8'));
  const source = indented.replace(/^ {3}/gm, '');
  const bot = `python3 "${scratchFile('bot.py', source)}"`;
  expect(arena(['mines', '--games', '2', '--exec', bot]).status).toBe(0);
});

test('a replay keeps the reason and the stderr of each move, bounded and as plain text', () => {
  const bot = nodeBot(
    `console.error('x'.repeat(5000) + '\\x1b[2Jturn ' + turn.turn); ${OPEN_NEXT}`,
  );
  const { json } = arena(['mines', '--games', '1', '--exec', bot, '--save', scratchFolder()]);
  const notes = notesOf(json.results[0]);
  expect(notes.length).toBeGreaterThan(1);
  for (const [index, note] of notes.entries()) {
    expect(note).toMatch(new RegExp(`^…x{700,800}\\[2Jturn ${index + 1}\\nNext$`));
  }
});

test('--trace shows both sides, a refusal is explained, and the seed is never sent', () => {
  const bot = nodeBot(`if (turn.turn === 1) return answer({ type: 'dig' }); ${OPEN_NEXT}`);
  const { status, stderr } = arena(['mines', '--games', '1', '--exec', bot, '--trace']);
  const [first, reply, second] = stderr.split('\n', 3).map((line) => JSON.parse(line.slice(2)));
  expect(first).toMatchObject({ protocol: 1, game: 'mines', seat: 0, turn: 1, refused: null });
  expect(reply).toEqual({ action: { type: 'dig' } });
  expect(second.refused).toContain('Not a valid');
  expect(stderr).not.toMatch(/seed|"test"/);
  expect(status).toBe(0);
});

test('only a bot that asks is told the result', () => {
  const lastLine = (tellResult) => {
    const file = scratchFile('last.json', '');
    const bot = nodeBot(`
      require('fs').writeFileSync(${JSON.stringify(file)}, line);
      const cell = turn.view.clues.indexOf(null);
      const action = { type: 'open', x: cell % turn.view.width, y: Math.floor(cell / turn.view.width) };
      if (!turn.result) console.log(JSON.stringify({ action, tellResult: ${tellResult} }));`);
    const { status, json } = arena(['mines', '--games', '1', '--exec', bot]);
    expect(status).toBe(0);
    return { line: JSON.parse(fs.readFileSync(file, 'utf8')), result: json.results[0] };
  };
  const { line, result } = lastLine('turn.turn === 1');
  expect(line.result).toEqual({ won: result.won, score: result.score });
  expect(lastLine(false).line).not.toHaveProperty('result');
});

test('a seat can have its own program', () => {
  const bot = nodeBot(`answer({ type: 'answer', choice: 0 })`);
  const seats = ['--opponent', 'human', '--seat-exec', `1=${bot}`];
  const { stderr } = arena(['quiz', '--games', '1', '--trace', ...seats]);
  expect(new Set(stderr.match(/"seat":\d/g))).toEqual(new Set(['"seat":1']));
});

test.each([
  ['crashes', `console.error('Oops'); process.exit(3)`, /status 3.*Oops/],
  ['chatters', `console.log('hello')`, /"hello", which is not JSON/],
  ['sends a bare action', `console.log('{"type": "open"}')`, /looks like \{"action"/],
  ['answers twice', `console.log('{"action": 1}\\n{"action": 2}')`, /unasked/],
  ['floods', `setInterval(() => process.stdout.write('x'.repeat(1e6)))`, /flooded/],
  ['writes 66 KB in 22,000 letters', `answer('wait', '€'.repeat(22_000))`, /over 64 KB/],
  ['repeats itself', `answer({ type: 'open', x: 0, y: 0 })`, /50 illegal moves in a row/],
  ['waits with no clock', `answer('wait')`, /cannot wait/],
])('a bot that %s loses its game, and the batch goes on', (_, body, cause) => {
  const { status, json } = arena(['mines', '--games', '3', '--exec', nodeBot(body)]);
  expect([status, json.wins, json.errors]).toEqual([1, 0, 3]);
  expect(json.results[2].error).toMatch(cause);
  expect(notesOf(json.worst[0]).at(-1)).toMatch(cause);
});

test('two bots that make the same moves each keep their replay', () => {
  const folder = scratchFolder();
  const bots = [nodeBot(OPEN_NEXT), nodeBot(OPEN_NEXT)];
  const saved = bots.map((bot) =>
    arena(['mines', '--games', '1', '--exec', bot, '--save', folder]),
  );
  expect(saved.map(({ json }) => readReplay(json.results[0].replay).bot)).toEqual(bots);
});

test.each([
  [['--exec', 'a', '--exec', 'b'], /--exec "a" or --exec "b", not both.*--versus-exec/],
  [['--versus', 'solver', '--versus=random'], /--versus "solver" or --versus "random", not both/],
  [['--exec', 'a', '--exec', 'a'], /not both.*--versus-exec/],
  [['--exec', 'package.json/bot'], /Cannot run package.json\/bot: part of the path/],
])('%j is bad usage', (flags, cause) => {
  const { status, stderr } = arena(['mines', ...flags]);
  expect(stderr).toMatch(cause);
  expect(status).toBe(2);
});

/** A bot that starts a child, adds both pids to a file, and then runs `body`. */
function parentBot(body) {
  const file = scratchFile('pids', '');
  const command = nodeBot(`
    if (turn.turn === 1) {
      const child = require('child_process').spawn('sleep', ['100']);
      require('fs').appendFileSync(${JSON.stringify(file)}, process.pid + ' ' + child.pid + ' ');
    }
    ${body}`);
  return { command, pids: () => fs.readFileSync(file, 'utf8').match(/\d+/g) ?? [] };
}

/** An orphan stays a zombie where nothing reaps it, as in some containers. */
function hasEnded(pid) {
  try {
    process.kill(Number(pid), 0);
    return (
      process.platform === 'linux' && /\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
    );
  } catch {
    return true;
  }
}

test('a bot that hangs is told to flush, and is ended with its children', async () => {
  const bot = parentBot(`if (turn.turn === 1) { ${OPEN_NEXT} }`);
  const { json } = arena(['mines', '--games', '1', '--move-time', '1', '--exec', bot.command]);
  expect(json.results[0].error).toMatch(/no answer in 1 s.*flush/);
  expect(bot.pids()).toHaveLength(2);
  await until(() => bot.pids().every(hasEnded));
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', null],
])('%s ends every hung bot with its children', async (signal, status) => {
  const bot = parentBot('for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
  const args = ['arena', 'mines', '--workers', '2', '--move-time', '99', '--exec', bot.command];
  const child = spawn(process.execPath, [BINARY, ...args]);
  onTestFinished(() => void child.kill());
  await until(() => bot.pids().length === 4);
  child.kill(signal);
  expect((await once(child, 'exit'))[0]).toBe(status);
  await until(() => bot.pids().every(hasEnded));
});
