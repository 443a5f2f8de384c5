import { expect, test } from 'vitest';
import { splitCommand } from './shell-words.ts';

test.each([
  ['  python3   bot.py ', ['python3', 'bot.py']],
  [`"my python" 'a "b"' "" --x="1 2"`, ['my python', 'a "b"', '', '--x=1 2']],
  ['C:\\bots\\a.exe $HOME | *', ['C:\\bots\\a.exe', '$HOME', '|', '*']],
])('%s is split with no shell', (command, words) => {
  expect(splitCommand(command)).toEqual(words);
});

test('an open quote and an empty command are refused', () => {
  expect(() => splitCommand('python3 "bot.py')).toThrow('never closed');
  expect(() => splitCommand(' ')).toThrow('empty');
});
