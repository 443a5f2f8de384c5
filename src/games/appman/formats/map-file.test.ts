import { expect, test } from 'vitest';
import { readMap } from './map-file.ts';

const ROWS = ['%%%%%%', '%P.oG%', '%%%%%%'];

test.each([
  ['plain text', Buffer.from(ROWS.join('\n'))],
  ['Windows line ends and a byte-order mark', Buffer.from(`\ufeff${ROWS.join('\r\n')}\r\n`)],
  ['rows padded with spaces', Buffer.from(ROWS.join('  \n'))],
  ['UTF-16', Buffer.from(`\ufeff${ROWS.join('\n')}`, 'utf16le')],
  ['blank lines around it', Buffer.from(`\n${ROWS.join('\n')}\n\n`)],
])('a map is read from %s', (_, bytes) => {
  expect(readMap(bytes)).toEqual(ROWS);
});

test.each([
  ['', 'Line 1, column 1: the map is empty'],
  ['####\n#..#\n####', 'Line 3, column 4: the map ends without a player'],
  ['#####\n#P.P#\n#####', 'Line 2, column 4: this is a second player'],
  ['####\n#P #\n####', 'Line 3, column 4: the map ends without a coin'],
  ['#####\n#P#.#\n#####', 'Line 2, column 4: the player cannot reach this coin'],
  ['#####\n#P-o#\n#####', 'Line 2, column 4: the player cannot reach this coin'],
  ['######\n#P.#G#\n######', 'Line 2, column 5: this ghost is walled in'],
  ['#P.GGGGG#', 'Line 1, column 8: a map has at most 4 ghosts'],
  ['\n#####\n#P.#\n#####', 'Line 3, column 5: this row has 4 characters, but the first has 5'],
  ['#####\n#P.x#\n#####', 'Line 2, column 4: "x" means nothing here'],
  ['P.\t.', 'column 3: a tab means nothing here'],
  ['P.\u00a0.', 'column 3: the character U+00A0 means nothing here'],
  [`P${'.'.repeat(64)}`, 'Line 1, column 65: a map is at most 64 by 64'],
])('%j is refused', (text, message) => {
  expect(() => readMap(Buffer.from(text))).toThrow(message);
});
