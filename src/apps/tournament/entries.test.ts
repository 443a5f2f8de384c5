import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { classOf } from '../../../test/support/tournament.ts';
import { readEntries } from './entries.ts';

const playerWith = (run) => readEntries(classOf({ 'ada/run': run }).folder).entries[0].player;

test.each([
  ['plain', 'java -jar "my bot.jar"'],
  ['from Notepad', '\ufeff# Mine\r\n\r\n java -jar "my bot.jar" \r\n'],
  ['from PowerShell', Buffer.from('\ufeffjava -jar "my bot.jar"\r\n', 'utf16le')],
])('a run file gives its command: %s', (_, run) => {
  expect(playerWith(run).words).toEqual(['java', '-jar', 'my bot.jar']);
});

test('a script goes to its interpreter, and two bare commands are not guessed at', () => {
  const { words, folder } = playerWith('#!/usr/bin/env bash\nmake\n./bot\n');
  expect(words).toEqual(['/usr/bin/env', 'bash', path.join(folder, 'run')]);
  expect(playerWith('make\n./bot\n').error).toContain('must hold one command');
});

test('every entry has a name of its own, and other files are named or ignored', () => {
  const names = [
    'ada.py',
    'ada.js',
    'b.c.PY',
    'x\ny.py',
    'x y.py',
    'v1.2/a',
    'notes.md',
    '.git/a',
    '__MACOSX/a',
  ];
  const { folder } = classOf(Object.fromEntries(names.map((name) => [name, ''])));
  fs.symlinkSync('loop', path.join(folder, 'loop'));
  const { entries, skipped } = readEntries(folder);
  expect(entries.map(({ name }) => name)).toEqual([
    'ada.js',
    'ada.py',
    'b.c',
    'loop',
    'v1.2',
    'x y.py',
    'x y.py (2)',
  ]);
  expect(skipped).toEqual(['notes.md']);
});

test('a wrapper gets the path of each entry as one word', () => {
  const { folder } = classOf({ 'a $& b.js': '' });
  const file = path.join(folder, 'a $& b.js');
  const [{ player }] = readEntries(folder, ['box', '--only={entry}']).entries;
  expect(player.words).toEqual(['box', `--only=${file}`, 'node', file]);
});
