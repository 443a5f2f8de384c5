import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { mines } from '../rules/game.ts';
import { writeMbf } from './mbf.ts';
import { readContents } from './read.ts';
import { writePosition, writeTextBoard } from './text.ts';

const read = (content) => readContents(Buffer.from(content));
const BOARD = { kind: 'board', width: 3, height: 2, mines: [0, 5] };
const POSITION = {
  kind: 'position',
  width: 3,
  height: 2,
  mines: 2,
  clues: [null, 2, 1, null, null, null],
  flags: [0],
};

test('each format is written as specified, and read back', () => {
  expect([...writeMbf(BOARD)]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
  expect(read(writeMbf(BOARD))).toEqual(BOARD);
  expect(writeTextBoard({ ...BOARD, start: 2 }, 1)).toBe('*.1\n..*\n');
  expect(read('*.1\n..*\n')).toEqual({ ...BOARD, start: 2 });
  expect(read('*21\n12*')).toEqual(BOARD);
  expect(writePosition(POSITION)).toBe('3x2x2\nF21\nHHH\n');
  const large = { ...POSITION, clues: [null, 12, 1, null, null, null] };
  expect(read(writePosition(large))).toEqual(large);
  const many = { ...BOARD, width: 200, height: 200, mines: [...Array(3000).keys()] };
  expect(read(writeMbf(many))).toEqual(many);
});

test.each([
  '\ufeff3X2X2\r\n\r\nf21\r\nhhh\r\n\r\n',
  '3x2x2\nF21\n?H?',
  '3 x 2 x 2\rF 2 1\rH\tH\tH  ',
  Buffer.from('\ufeff3x2x2\nF21\nHHH', 'utf16le'),
])('a position saved another way is the same (%#)', (content) => {
  expect(read(content)).toEqual(POSITION);
});

test.each([
  ['', words('mines.file.empty')],
  ['3x2x2\n\nF21\nHH', words('mines.file.badWidth', { line: 4, found: 2, width: 3 })],
  [
    '3x2x2\nF2!\nHHH',
    words('mines.file.badCell', {
      line: 2,
      cell: '"!"',
      advice: words('mines.file.positionCells'),
    }),
  ],
  ['3x2x2\nF21', words('mines.file.badHeight', { line: 1, height: 2, found: 1 })],
  ['1HH\nHHH', words('mines.file.badHeader', { line: 1 })],
  ['900x2x2\nH', words('mines.file.badSize', { most: 200, width: 900, height: 2 })],
  ['*..\n.*', words('mines.file.badWidth', { line: 2, found: 2, width: 3 })],
  [[3, 2, 0, 2, 0, 0], words('mines.mbf.badLength', { count: 2, expected: 8, found: 6 })],
  [[3, 2, 0, 1, 3, 0], words('mines.mbf.offBoard', { at: 4, x: 3, y: 0, width: 3, height: 2 })],
  [[3, 2, 0, 2, 1, 1, 1, 1], words('mines.mbf.twice', { at: 6, x: 1, y: 1 })],
])('%j is refused with its cause', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

const video = (format) => words('mines.file.video', { format });

test.each([
  ['*rmv\0\x01\0\0\xd0', video('RMV')],
  ['\x11Minesweeper Clone\t\0', video('MVF')],
  ['1\0\0\0\0\x03\x01\x01[0|1.2.2020.10:00:00:1234|10:00:09|B12T9.01]', video('AVF')],
  ['\x03\x80\0\x08\x08\0\n\x10\0\0\0\x09\0\x10\0Sweeper\0', video('EVF')],
  ['\x04\x80\0\x08\x08\0\n\x10\0\0\0\x09\0\0\x10\0PT\0\x06\x55', video('EVF')],
  ['RawVF_Version: Rev6\nWidth: 8', video('RAWVF')],
  ['9x9n10#12345', words('mines.file.tatham')],
  ['9x9:4,4,m0a1b2c3d', words('mines.file.tatham')],
  ['%PDF-1.5\n', words('kind.pdf')],
  ['\x89PNG\r\n\x1a\n\0', words('kind.picture', { format: 'PNG' })],
  ['\x7fELF\x02\x01', words('mines.file.unknown')],
])('%j is named for what it is', (content, named) => {
  expect(() => read(Buffer.from(content, 'latin1'))).toThrow(named);
});

test("an MBF board whose size spells a video's signature is still read", () => {
  const board = { ...BOARD, width: 17, height: 77 };
  expect(read(writeMbf(board))).toEqual(board);
});

test('an imported board keeps its mines, and shows them to nobody until the end', () => {
  const match = startMatch(mines, requestFor(mines, { files: { file: BOARD } }));
  match.act(0, { type: 'open', x: 1, y: 0 });
  expect(match.observe(0).clues[1]).toBe(2);
  expect(JSON.stringify(match.observe('spectator'))).not.toMatch(/imported|history|\[0,5\]/);
  match.act(0, { type: 'open', x: 0, y: 0 });
  expect(match.observe(0)).toMatchObject({ status: 'lost', history: { mines: [0, 5] } });
});
