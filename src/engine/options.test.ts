import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../test/support/words.ts';
import { parseValue, resolveOptions } from './options.ts';

const number = (key, fallback) => ({
  kind: 'number',
  key,
  label: key,
  default: fallback,
  min: 1,
  max: 50,
});
const schema = {
  modes: [{ value: 'classic' }, { value: 'other' }],
  fields: [
    {
      kind: 'choice',
      key: 'size',
      default: 'small',
      choices: [
        { value: 'small', sets: { width: 5 } },
        { value: 'large', sets: { width: 30 } },
        { value: 'custom' },
      ],
    },
    number('width', 5),
    { kind: 'toggle', key: 'softWalls', label: 'Soft walls', default: false },
  ],
};

describe('resolveOptions', () => {
  test('fills in the defaults', () => {
    expect(resolveOptions(schema, {})).toEqual({
      mode: 'classic',
      size: 'small',
      width: 5,
      softWalls: false,
    });
  });

  test('reads text from flags and links, in either case', () => {
    const given = { mode: 'OTHER', width: ' 7 ', softWalls: 'on' };
    expect(resolveOptions(schema, given)).toMatchObject({
      mode: 'other',
      width: 7,
      softWalls: true,
    });
  });

  test('a preset sets its fields, and loses its name when they are overridden', () => {
    expect(resolveOptions(schema, { size: 'large' }).width).toBe(30);
    expect(resolveOptions(schema, { size: 'large', width: 9 })).toMatchObject({
      size: 'custom',
      width: 9,
    });
    expect(resolveOptions(schema, { width: 30 }).size).toBe('large');
  });

  test.each([
    [
      { mode: 'nope' },
      pattern('name.unknown', { kind: 'mode', typed: '"nope"', known: /classic.+other/ }),
    ],
    [
      { width: '2.5' },
      words('option.notWhole', { label: 'width', min: 1, max: 50, typed: '"2.5"' }),
    ],
    [{ width: '' }, pattern('option.notWhole', { typed: '""' })],
    [{ width: '0x10' }, pattern('option.notWhole', { typed: '"0x10"' })],
    [{ softWalls: 'maybe' }, pattern('option.notToggle')],
    [{ colour: 'red' }, pattern('name.unknown', { kind: words('name.option'), typed: '"colour"' })],
    [{ mode: '\x1b[2Jx' }, '"[2Jx"'],
  ])('refuses %j', (given, message) => {
    expect(() => resolveOptions(schema, given)).toThrow(message);
  });
});

test('a number may have a decimal comma, unless that could mark thousands', () => {
  const field = { kind: 'number', key: 'n', label: 'N', min: 0, max: 2000, step: 0.5 };
  expect(['1,5', '0,125'].map((typed) => parseValue(field, typed))).toEqual([1.5, 0.125]);
  expect(() => parseValue(field, '1,500')).toThrow('"1,500"');
});
