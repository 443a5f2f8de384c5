import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { fuzz } from '../../../test/support/mutate.ts';
import { pattern } from '../../../test/support/words.ts';
import { ProgressFile } from './progress.ts';
import { Secret } from './secret.ts';

const secret = new Secret('autumn');
const line = (number) => ({ name: 'ada', revision: '', game: { number, won: true, score: 1 } });

function newProgress() {
  const home = scratchFolder();
  vi.stubEnv('TICKCADE_HOME', home);
  onTestFinished(() => vi.unstubAllEnvs());
  const progress = new ProgressFile(secret, 'terms');
  const folder = path.join(home, 'tournaments');
  return { progress, file: path.join(folder, fs.readdirSync(folder)[0]) };
}

async function numbersIn(progress) {
  const numbers = [];
  for await (const { game } of progress.lines()) numbers.push(game.number);
  return numbers;
}

test("a seed is the one that Python's hashlib and hmac make from the secret", () => {
  expect(secret.seed(1)).toBe('6917874e3eee88efb326e69a1a0fead4');
});

test('a line that was cut short costs only its own game', async () => {
  const { progress, file } = newProgress();
  progress.add(line(1));
  progress.add(line(2));
  fs.truncateSync(file, fs.statSync(file).size - 9);
  progress.add(line(3));
  expect(await numbersIn(new ProgressFile(secret, 'terms'))).toEqual([1, 3]);
  expect(await numbersIn(new ProgressFile(secret, 'other terms'))).toEqual([]);
  expect(await numbersIn(new ProgressFile(new Secret('spring'), 'terms'))).toEqual([]);
});

test('no damage makes up a game', async () => {
  const { progress, file } = newProgress();
  for (const number of [1, 2]) progress.add(line(number));
  await fuzz([fs.readFileSync(file, 'utf8')], 100, async (text) => {
    fs.writeFileSync(file, text);
    expect([1, 2]).toEqual(expect.arrayContaining(await numbersIn(progress)));
  });
});

test('a file of another version is refused', async () => {
  const { progress, file } = newProgress();
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"version":1', '"version":2'));
  await expect(numbersIn(progress)).rejects.toThrow(pattern('tournament.otherProgress'));
});
