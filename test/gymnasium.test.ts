import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { BINARY, scratchFolder } from './support/cli.ts';

const PYTHON = process.env.PYTHON ?? 'python3';
const HAS_GYMNASIUM = spawnSync(PYTHON, ['-c', 'import gymnasium, pytest']).status === 0;

/** Without Gymnasium it is named and skipped, except in CI, where it fails. */
function gymnasiumTest(name, body) {
  if (HAS_GYMNASIUM || process.env.CI) return test(name, body, 300_000);
  process.stderr.write(`Skipped "${name}": set PYTHON to a Python with Gymnasium and pytest.\n`);
  return test.skip(name, body);
}

function python(args, more = {}) {
  const env = { ...process.env, TICKCADE_COMMAND: `"${process.execPath}" "${BINARY}"`, ...more };
  const { status, stdout, stderr } = spawnSync(PYTHON, args, { env, encoding: 'utf8' });
  expect(status, `${stdout}${stderr}`).toBe(0);
  return stdout;
}

gymnasiumTest('the Gymnasium environments pass the tests in python/tests', () => {
  python(['-m', 'pytest', '-q', 'python'], { TICKCADE_HOME: scratchFolder() });
});

gymnasiumTest('pip installs the Gymnasium package, with its types', () => {
  const [source, target] = [scratchFolder(), scratchFolder()];
  fs.cpSync('python', source, { recursive: true });
  const offline = ['--no-index', '--no-deps', '--no-build-isolation'];
  python(['-m', 'pip', 'install', ...offline, '--target', target, source]);
  expect(fs.existsSync(`${target}/tickcade_gym/py.typed`)).toBe(true);
  const script =
    'import gymnasium; print(gymnasium.make("tickcade_gym:Tickcade/Maze-v0").action_space)';
  expect(python(['-c', script], { PYTHONPATH: target })).toBe('Discrete(4)\n');
});
