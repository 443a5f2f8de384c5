// How the command starts, and what `npm start` does before it builds, with a stand-in for npm.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli.ts';

const manifest = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
const node = (script, options) =>
  spawnSync(process.execPath, ['--eval', script], { encoding: 'utf8', ...options });

test("the stated range of Node is the bundler's", () => {
  expect(manifest('.').engines).toEqual(manifest('node_modules/rolldown').engines);
});

test.each([
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('Node %s gets %i line of refusal', (version, lines) => {
  const { status, stderr } = node(`
    Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require('./scripts/check-node.cjs');`);
  expect([status, stderr.split('\n').length - 1]).toEqual([lines, lines]);
});

const WHOLE = {
  '.package-lock.json': '{}',
  'rolldown/package.json': '{ "version": "1.0.0" }',
  'rolldown/index.js': '',
};
const NO_NATIVE_PART = { ...WHOLE, 'rolldown/index.js': 'throw new Error("No native binding");' };

function writeFiles(folder, files) {
  fs.mkdirSync(path.join(folder, 'rolldown'), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
}

function install(present, fetched) {
  const cwd = scratchFolder();
  writeFiles(path.join(cwd, 'node_modules'), present);
  writeFiles(path.join(cwd, 'fetched'), fetched);
  writeFiles(cwd, {
    'package.json': '{ "devDependencies": { "rolldown": "1.0.0" } }',
    'npm.js': `require('fs').cpSync('fetched', 'node_modules', { recursive: true });
      console.log('installed');`,
  });
  const script = `import('${pathToFileURL('scripts/dependencies.js')}')
    .then(({ installDependencies }) => installDependencies())`;
  return node(script, { cwd, env: { ...process.env, npm_execpath: 'npm.js' } });
}

test.each([
  ['whole', WHOLE, ''],
  ['interrupted', { 'rolldown/package.json': '{ "vers' }, 'installed\n'],
  ['without the native part', NO_NATIVE_PART, 'installed\n'],
])('an install that is %s is made again only if need be', (_, present, stderr) => {
  expect(install(present, WHOLE)).toMatchObject({ status: 0, stderr });
});

test('an install that stays broken ends in one line', () => {
  const { status, stderr } = install({}, NO_NATIVE_PART);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^installed\nThe build tools did not install.*\n$/);
});

/** Whether V8 refused the compiled code, for each chunk that a game's rules need. */
function refusals(flags) {
  const script = `const { scripts } = require('./dist/cli.cjs');
    const refusals = () => [...scripts.values()].map((script) => script.cachedDataRejected);
    process.on('exit', () => console.log(JSON.stringify([...new Set(refusals())])));`;
  const env = { ...process.env, TICKCADE_HOME: scratchFolder() };
  const args = [...flags, '--eval', script, 'tickcade', 'mines', '--size=huge'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  expect(stderr).toContain('huge');
  return JSON.parse(stdout);
}

test('the command starts from the code that the build compiled, and works if V8 refuses it', () => {
  expect(refusals([])).toEqual([false]);
  expect(refusals(['--no-opt'])).toEqual([true]);
});
