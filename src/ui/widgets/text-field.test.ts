import { expect, test } from 'vitest';
import { Cells } from '../terminal/cells.ts';
import { Surface } from '../terminal/surface.ts';
import { TextFieldModel } from './text-field.ts';
import { paintTextField } from './text-field-painter.ts';

const WHOLE_CHARACTERS = ['a', '好', '𠮷', 'e\u0301', '👩🏽‍🚀', '🇧🇷', 'น้ำ'];

test.each(WHOLE_CHARACTERS)('%s is erased whole, and left out whole at the limit', (character) => {
  const field = new TextFieldModel(character.length + 1);
  expect(field.type(`x${character}`)).toBe(true);
  field.key('backspace');
  expect(field.text).toBe('x');
  expect(field.type(`y${character}`)).toBe(false);
  expect(field.text).toBe('xy');
});

test('keys type, erase and clear, and other keys are left alone', () => {
  const field = new TextFieldModel(10);
  const kept = ['backspace', '你', 'space', 'a', 'enter', 'up'].map((key) => field.key(key));
  expect(kept).toEqual([true, true, true, true, false, false]);
  expect(field.text).toBe('你 a');
  field.key('ctrl-u');
  expect(field.text).toBe('');
});

test('a paste becomes one plain line, and then goes through the filter', () => {
  const field = new TextFieldModel(10, (text) => text.toUpperCase());
  field.type('a\r\nb\x1b\u202ec');
  expect(field.text).toBe('A BC');
});

test.each([
  ['你好', '你好    ', 4],
  ['一二三四五', ' 三四五 ', 7],
  ['一二三四五a', '三四五a ', 7],
])('%s is painted with its end and the cursor in sight', (text, shown, cursor) => {
  const cells = new Cells(8, 1);
  const row = new Surface(cells, { colours: 'none', ascii: false });
  expect(paintTextField(row, text, {})).toBe(cursor);
  expect(cells.lines()).toEqual([shown]);
});
