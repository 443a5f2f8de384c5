import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFile } from '../../../test/support/cli.ts';
import { exportFile, readTypedPath } from './player-files.ts';

test('saving a template again leaves the one that was filled in', () => {
  const filledIn = scratchFile('bank.csv', 'my questions');
  const second = filledIn.replace('.csv', '-2.csv');
  expect(exportFile(filledIn, 'template')).toBe(`Saved as ${second}`);
  expect(fs.readFileSync(filledIn, 'utf8')).toBe('my questions');
  expect(fs.readFileSync(second, 'utf8')).toBe('template');
});

test('saving into a folder that is not there makes none', () => {
  const folder = `${scratchFile('a', '')}-missing`;
  expect(() => exportFile(path.join(folder, 'bank.csv'), '')).toThrow('no such file or folder');
  expect(fs.existsSync(folder)).toBe(false);
});

test('a typed path may start with ~', () => {
  const file = scratchFile('bank.csv', 'mine');
  const home = vi.spyOn(os, 'homedir').mockReturnValue(path.dirname(file));
  onTestFinished(() => home.mockRestore());
  expect(String(readTypedPath('~/bank.csv', 100).bytes)).toBe('mine');
});
