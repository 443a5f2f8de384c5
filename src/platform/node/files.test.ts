import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFile, scratchFolder } from '../../../test/support/cli.ts';
import { pattern } from '../../../test/support/words.ts';
import { readUserFile } from './files.ts';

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
