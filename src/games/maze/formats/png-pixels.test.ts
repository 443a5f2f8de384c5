import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readGreys } from './png-pixels.ts';

// Written by ImageMagick, because our encoder cannot interlace. Each pair is one patch of noise.
const NOISE = [
  {
    depth: 2,
    interlaced:
      'iVBORw0KGgoAAAANSUhEUgAAAAsAAAAJAgAAAAH8uKHGAAAAPUlEQVQI12NoYAhgaGBwYFBgSGBIYWhhEEtgmMHA4OjA4NjAwMbAkMbA4OrAEJE6hWEKmwiDaKcDg6rnCgD+jgotmUXkeQAAAABJRU5ErkJggg==',
    plain:
      'iVBORw0KGgoAAAANSUhEUgAAAAsAAAAJAgAAAACLv5FQAAAALUlEQVQI12OY0inAEJE6hUHEM4NhCpsIA8ssFgbRTgeGaZMYGFQ9VzBEBIYAAJ6ICK1bu9WiAAAAAElFTkSuQmCC',
  },
  {
    depth: 4,
    interlaced:
      'iVBORw0KGgoAAAANSUhEUgAAAAsAAAAJBAAAAAFz+FRmAAAAV0lEQVQI1wFMALP/AKIAeADAAGAASyAAagAAi5AAomAAR2pbAKizMwCENoAAYjfQADNqIACaikAAZIWAAHazini1YADIhCR7OZAAFlbDppQgAEyVVNm9sGlaGey69HstAAAAAElFTkSuQmCC',
    plain:
      'iVBORw0KGgoAAAANSUhEUgAAAAsAAAAJBAAAAAAE/2TwAAAASklEQVQI1wE/AMD/AKhkw6YoAAB2s4p4tWAARnJjp12wAMiEJHs5kABDg7a6IpAAFlbDppQgAKmKuDo0MABMlVTZvbAAdqRoJYhgJFsZZRyWgPkAAAAASUVORK5CYII=',
  },
];
/** 3 by 9, so that one pass is empty: red, but for black at 1,1 and blue at 2,7. */
const NARROW =
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAAJAgMAAAH92k7cAAAACVBMVEUAAAD/AAAAAP9Kpa2BAAAAFklEQVQI12NwYEDAACBE8FwYQoAwAgBLtgSl7BJsGQAAAABJRU5ErkJggg==';

const bytesOf = (base64: string) => Uint8Array.from(Buffer.from(base64, 'base64'));

test.each(NOISE)('an interlaced picture of $depth bits equals its plain twin', (pair) => {
  const expected = readGreys(bytesOf(pair.plain));
  expect(new Set(expected.greys).size).toBeGreaterThan(2);
  expect(readGreys(bytesOf(pair.interlaced))).toEqual(expected);
});

test('a narrow interlaced picture keeps its palette', () => {
  const greys = new Uint8Array(27).fill(76).with(4, 0).with(23, 29);
  expect(readGreys(bytesOf(NARROW))).toEqual({ width: 3, height: 9, greys });
});

test('damage to an interlaced picture is noticed', () => {
  const bytes = bytesOf(NOISE[1].interlaced);
  expect(() => readGreys(bytes.with(70, bytes[70] ^ 1))).toThrow(words('maze.picture.checksum'));
});
