import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { tilesOf } from '../mazes/tiles.ts';
import { arcadeIn, runUntil } from '../rules/game.fixture.ts';
import { classicPreset } from '../rules/setup.ts';
import { readMap } from './map-file.ts';

const ROWS = ['%%%%%%', '%P.oG%', '%%%%%%'];

test.each([
  ['plain text', Buffer.from(ROWS.join('\n'))],
  ['Windows line ends and a byte-order mark', Buffer.from(`\ufeff${ROWS.join('\r\n')}\r\n`)],
  ['rows padded with spaces', Buffer.from(ROWS.join('  \n'))],
  ['a numbered ghost and a capital pellet', Buffer.from('%%%%%%\n%P.O1%\n%%%%%%')],
  ['UTF-16', Buffer.from(`\ufeff${ROWS.join('\n')}`, 'utf16le')],
  ['blank lines around it', Buffer.from(`\n${ROWS.join('\n')}\n\n`)],
])('a map is read from %s', (_, bytes) => {
  expect(readMap(bytes)).toEqual(ROWS);
});

test.each([
  ['', 1, 1, 'empty'],
  ['####\n#..#\n####', 3, 4, 'noPlayer'],
  ['#####\n#P.P#\n#####', 2, 4, 'secondPlayer'],
  ['####\n#P #\n####', 3, 4, 'noCoin'],
  ['#####\n#P#.#\n#####', 2, 4, 'coinOutOfReach'],
  ['#####\n#P-o#\n#####', 2, 4, 'coinOutOfReach'],
  ['#P.GGGGG#', 1, 8, 'extraGhost', { most: 4 }],
  ['\n#####\n#P.#\n#####', 3, 5, 'unevenRow', { length: 4, width: 5 }],
  ['#####\n#P.x#\n#####', 2, 4, 'unknownMark', { mark: '"x"' }],
  ['P.\t.', 1, 3, 'unknownMark', { mark: words('appman.map.tab') }],
  ['P.\u00a0.', 1, 3, 'unknownMark', { mark: words('appman.map.character', { code: '00A0' }) }],
  [`P${'.'.repeat(64)}`, 1, 65, 'tooLarge', { side: 64 }],
])('%j is refused at line %i, column %i: %s', (text, line, column, id, values = {}) => {
  const cause = words(`appman.map.${id}`, values);
  expect(() => readMap(Buffer.from(text))).toThrow(words('appman.map.at', { line, column, cause }));
});

test('a picture is named', () => {
  const named = words('kind.picture', { format: 'GIF' });
  const refusal = words('kind.refused', { named, wayOut: words('appman.map.wayOut') });
  expect(() => readMap(Buffer.from('GIF89a\x01\0'))).toThrow(refusal);
});

test('a penned ghost stays in its pen, and holds up no other', () => {
  const maze = readMap(Buffer.from('%%%%%%%%%\n%G %G- %%\n%%%%%% %%\n%P.... .%\n%%%%%%%%%'));
  const game = arcadeIn(maze);
  runUntil(game, ({ caughtBy }) => caughtBy);
  expect(game.view().ghosts).toMatchObject([{ y: 3 }, { x: 1, y: 1, mode: 'house' }]);
  expect(tilesOf(classicPreset(maze).maze, 'G')).toHaveLength(1);
});
