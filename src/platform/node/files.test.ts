import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFile, scratchFolder } from '../../../test/support/cli.ts';
import { pattern } from '../../../test/support/words.ts';
import { readUserFile, writeAtomically } from './files.ts';

afterEach(() => vi.restoreAllMocks());

test('a file past its limit is refused before any of it is read', () => {
  const file = scratchFile('long.txt', 'x'.repeat(2049));
  expect(readUserFile(file, 2049)).toHaveLength(2049);
  const read = vi.spyOn(fs, 'readSync');
  const readWhole = vi.spyOn(fs, 'readFileSync');
  expect(() => readUserFile(file, 2048)).toThrow(pattern('file.tooLarge', { file }));
  expect(readWhole).not.toHaveBeenCalledWith(expect.any(Number));
  expect(read).not.toHaveBeenCalled();
});

test.skipIf(process.platform === 'win32')('a pipe is read whole, up to the same limit', () => {
  const source = scratchFile('source.txt', 'abc'.repeat(50_000));
  const readPiped = (limit) => {
    const pipe = path.join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    spawn('cp', [source, pipe], { stdio: 'ignore' });
    return readUserFile(pipe, limit);
  };
  expect(readPiped(150_000).toString()).toBe('abc'.repeat(50_000));
  expect(() => readPiped(149_999)).toThrow(pattern('file.tooLarge'));
});

/** A file whose next renames are refused, on a system that does not really pause. */
function heldFile(platform, refusals) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: real }));
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const rename = vi.spyOn(fs, 'renameSync');
  for (const code of refusals) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  return scratchFile('held.txt', 'old');
}

test('on Windows a write waits for a file that a scanner holds', () => {
  const file = heldFile('win32', ['EPERM', 'EBUSY', 'EACCES']);
  writeAtomically(file, 'new');
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});

test.each([
  ['win32', Array(9).fill('EPERM')],
  ['win32', ['ENOSPC']],
  ['linux', ['EPERM']],
])('on %s a rename that fails with %j leaves only the old file', (platform, refusals) => {
  const file = heldFile(platform, refusals);
  expect(() => writeAtomically(file, 'new')).toThrow(refusals[0]);
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
  expect(fs.readdirSync(path.dirname(file))).toEqual(['held.txt']);
});
