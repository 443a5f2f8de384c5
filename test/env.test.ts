import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BINARY, scratchFile } from './support/cli.ts';

function answersTo(args, lines) {
  const given = { input: lines.join('\n'), encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BINARY, 'env', ...args], given);
  expect([status, stderr]).toEqual([0, '']);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('every line gets one answer, however bad, until the input ends', () => {
  const lines = [
    'nonsense',
    'x'.repeat(3_000_000),
    '{"type":"reset","seed":7}\r',
    '{"type":"describe"}',
  ];
  expect(answersTo(['mines', '--size', 'expert'], lines)).toMatchObject([
    { error: expect.stringContaining('JSON') },
    { error: expect.stringContaining('at most 1048576') },
    { seed: '7', view: { mines: 99 } },
    { version: 1, arrays: { shape: [3, 16, 30], high: 8 } },
  ]);
});

test('an outside game needs no code for it, and offers its legal actions', () => {
  const args = ['hunch', '--game', './examples/hunch/index.js'];
  const [first] = answersTo(args, ['{"type":"reset","seed":1}']);
  const step = JSON.stringify({ type: 'step', action: first.actions[0] });
  const [, second] = answersTo(args, ['{"type":"reset","seed":1}', step]);
  expect(Object.keys(second)).not.toContain('refused');
  expect(second.view).not.toEqual(first.view);
});

test('an outside game may bring arrays', () => {
  const module = scratchFile(
    'game.mjs',
    `import hunch from ${JSON.stringify(path.resolve('examples/hunch/index.js'))};
    const draw = (view, observation, mask) => [observation.set(1, 5), mask.set(0, 1)];
    const encoding = () => ({ planes: ['a'], width: 2, height: 1, high: 5, actions: [0], draw });
    export default { ...hunch, training: () => ({ encoding, text: () => 'board' }) };`,
  );
  const lines = ['{"type":"batch","moves":[{"seed":1},{"seed":2}]}', '{"type":"render"}'];
  expect(answersTo(['hunch', '--game', module], lines)).toMatchObject([
    { observationChanges: [1, 5, 3, 5], maskChanges: [0, 1, 1, 1] },
    { text: 'board' },
  ]);
});

test('it ends with its parent, even while another process holds its input open', async () => {
  const script = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: [3, 1, 2] })`;
  const stdio = ['ignore', 'pipe', 'inherit', 'pipe'];
  const parent = spawn(process.execPath, ['-e', script, BINARY, 'env', 'mines'], { stdio });
  onTestFinished(() => parent.stdio[3].destroy());
  parent.stdio[3].write('{"type":"describe"}\n');
  const [answer] = await once(parent.stdout, 'data');
  expect(JSON.parse(answer).game).toBe('mines');
  parent.kill('SIGKILL');
  await once(parent.stdout, 'end');
});
