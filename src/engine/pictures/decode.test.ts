import { encode as encodeBmp } from 'bmp-ts';
import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { GifReader, GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { fuzz } from '../../../test/support/mutate.ts';
import { pattern, words } from '../../../test/support/words.ts';
import { InputError } from '../errors.ts';
import { decodePicture } from './decode.ts';
import { decodePictureSync } from './decode-sync.ts';
import { pictureFormat } from './picture.ts';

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

const decoded = (bytes, check = () => {}) => decodePictureSync(bytes, pictureFormat(bytes), check);
const redsOf = ({ data }) => Array.from(data).filter((_, at) => at % 4 === 0);
const blank = (side) =>
  encode({ width: side, height: side, channels: 1, data: new Uint8Array(side * side) });

test.each(NOISE)('an interlaced PNG of $depth bits equals its plain twin', (pair) => {
  const expected = redsOf(decoded(bytesOf(pair.plain)));
  expect(new Set(expected).size).toBeGreaterThan(2);
  expect(redsOf(decoded(bytesOf(pair.interlaced)))).toEqual(expected);
});

test('a narrow interlaced PNG keeps its palette', () => {
  expect(redsOf(decoded(bytesOf(NARROW)))).toEqual(new Array(27).fill(255).with(4, 0).with(23, 0));
});

test('damage to a PNG is noticed, and bytes after its end are not damage', () => {
  const bytes = bytesOf(NOISE[1].interlaced);
  expect(() => decoded(bytes.with(70, bytes[70] ^ 1))).toThrow(pattern('picture.unreadable'));
  expect(decoded(Uint8Array.of(...bytes, 13, 10)).width).toBe(11);
});

test('a PNG may not unpack to more than its first header says', () => {
  const header = blank(10).subarray(0, 33);
  const large = blank(2000);
  for (const from of [33, 8]) {
    const bytes = Uint8Array.of(...header, ...large.subarray(from));
    expect(() => decoded(bytes)).toThrow(words('picture.tooMuchData'));
  }
});

/** 16 by 8 and white, but for a black square top left. */
const [width, height] = [16, 8];
const INK = Array.from({ length: 128 }, (_, pixel) => pixel % 16 < 4 && pixel < 64);
const rgba = Buffer.from(INK.flatMap((isInk) => (isInk ? [0, 0, 0, 255] : [255, 255, 255, 255])));
const inkOf = (picture) => redsOf(picture).map((red) => red < 128);

function gif() {
  const bytes = [];
  const writer = new GifWriter(bytes, width, height, { palette: [0xffffff, 0] });
  writer.addFrame(0, 0, width, height, INK.map(Number));
  writer.addFrame(0, 0, width, height, new Array(128).fill(1));
  writer.end();
  return Uint8Array.from(bytes);
}

const abgr = Buffer.from(rgba).swap32();
const FILES = {
  png: encode({ width, height, data: rgba }),
  jpeg: jpeg.encode({ width, height, data: rgba }, 90).data,
  gif: gif(),
  bmp: encodeBmp({ width, height, data: abgr, bitPP: 24 }).data,
};

test.each(Object.entries(FILES))('%s is told by its content and read', async (format, bytes) => {
  expect(pictureFormat(bytes)).toBe(format);
  const picture = await decodePicture(bytes, format, () => {});
  expect([picture.width, picture.data[3], inkOf(picture)]).toEqual([width, 255, INK]);
});

test('a GIF that fills its table of codes is read, and one that runs ahead of it is not', () => {
  const palette = Array.from({ length: 256 }, (_, shade) => shade);
  const pixels = Array.from({ length: 40_000 }, (_, at) => (at * at * 7 + (at >> 5)) % 251);
  const bytes = [];
  const writer = new GifWriter(bytes, 200, 200, { palette });
  writer.addFrame(0, 0, 200, 200, pixels);
  writer.end();
  expect([...decoded(Uint8Array.from(bytes)).data.filter((_, at) => at % 4 === 2)]).toEqual(pixels);
  // After the code that clears the table, 258 three times: an entry that is made of itself.
  const start = new GifReader(bytes).frameInfo(0).data_offset + 2;
  bytes.splice(start, 5, 0x00, 0x05, 0x0a, 0x14, 0x08);
  expect(() => decoded(Uint8Array.from(bytes))).toThrow(InputError);
});

// A PNG has checksums, so no damaged one gets through.
test.each(['jpeg', 'gif', 'bmp'])('a damaged %s is refused, or gives every pixel', (format) => {
  const refuseLarge = (across, down) => {
    if (across * down > 10_000) throw new InputError('Too large.');
  };
  return fuzz([Uint8Array.from(FILES[format])], 200, async (bytes) => {
    const picture = await decodePicture(bytes, format, refuseLarge);
    expect(picture.data.length).toBe(4 * picture.width * picture.height);
  });
});

test.each(Object.entries(FILES))('%s is refused if too large or cut short', (_, bytes) => {
  const refuse = (...size) => {
    throw new InputError(size.join(' by '));
  };
  expect(() => decoded(bytes, refuse)).toThrow('16 by 8');
  expect(() => decoded(bytes.subarray(0, -14))).toThrow(InputError);
});

test.each([
  [3, 16, 127],
  [6, 8, 7],
  [8, 8, 120],
])('a JPEG with orientation %i is turned upright', (orientation, shownWidth, corner) => {
  const tiff = `4d4d002a0000000800010112000300000001000${orientation}000000000000`;
  const exifBuffer = Buffer.from(`457869660000${tiff}`, 'hex');
  const picture = decoded(jpeg.encode({ width, height, data: rgba, exifBuffer }, 90).data);
  expect([picture.width, inkOf(picture)[corner]]).toEqual([shownWidth, true]);
});
