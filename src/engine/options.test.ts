import { describe, expect, test } from 'vitest';
import { resolveOptions } from './options.ts';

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
    [{ mode: 'nope' }, 'Unknown mode "nope". Choose classic or other.'],
    [{ width: '2.5' }, 'width must be a whole number from 1 to 50, not "2.5".'],
    [{ width: '' }, 'not ""'],
    [{ width: '0x10' }, 'not "0x10"'],
    [{ softWalls: 'maybe' }, 'must be on or off'],
    [{ colour: 'red' }, 'Unknown option "colour"'],
    [{ mode: '\x1b[2Jx' }, '"[2Jx"'],
  ])('refuses %j', (given, message) => {
    expect(() => resolveOptions(schema, given)).toThrow(message);
  });
});
