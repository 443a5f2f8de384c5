import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { fromDataUrl } from './data-url.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { BLUE, photo, png, RED, urlOf } from './pictures.fixture.ts';
import { storePicture } from './store.ts';

async function stored(bytes) {
  const { url, hash } = await storePicture(bytes);
  const file = Buffer.from(fromDataUrl(url));
  expect((await storePicture(file)).hash).toBe(hash);
  return file;
}

function colourAt({ width, data }, x, y) {
  const at = 4 * (y * width + x);
  return [...data.subarray(at, at + 4)].map((value) => (value > 127 ? 255 : 0));
}

test('a small picture is stored as it is', async () => {
  expect((await storePicture(png(RED))).url).toBe(urlOf(png(RED)));
});

test('a photo is turned upright and scaled', async () => {
  const picture = jpeg.decode(await stored(photo(1600, 100, 6)));
  expect([picture.width, picture.height]).toEqual([80, 1280]);
  expect([colourAt(picture, 40, 10), colourAt(picture, 40, 1270)]).toEqual([RED, BLUE]);
});

test('a small photo loses its Exif and none of its pixels', async () => {
  const [before, after] = [photo(16, 8, 1), await stored(photo(16, 8, 1))];
  expect([before.includes('at home'), after.includes('at home')]).toEqual([true, false]);
  expect(jpeg.decode(after).data).toEqual(jpeg.decode(before).data);
});

test('what is transparent is scaled onto white', async () => {
  const picture = jpeg.decode(await stored(png([0, 0, 0, 0], RED, 1400, 8)));
  expect([colourAt(picture, 9, 2), colourAt(picture, 1270, 2)]).toEqual([
    [255, 255, 255, 255],
    RED,
  ]);
});

test('a picture that packs badly is made smaller until it fits', async () => {
  const random = new Random('noise');
  const data = Uint8Array.from({ length: 4 * 560 * 560 }, () => random.between(0, 255));
  const file = await stored(jpeg.encode({ width: 560, height: 560, data }, 95).data);
  expect(file.length).toBeLessThanOrEqual(PICTURE_LIMITS.storedBytes);
  expect(jpeg.decode(file).width).toBe(448);
});

test('SVG keeps its drawing, and nothing that runs or loads', async () => {
  const drawing = '<rect fill="url(#own)"/><use href="#own"/><text>a &lt; b</text>';
  const svg = `<?xml-stylesheet href="x.css"?><svg onload="run()"><script>run()</script>${drawing}
    <style>@import "x.css"</style><image href="x.png"/><a xlink:href="javascript:run()"/>
    <set attributeName="href" to="x.png"/><g style="fill: url(x.svg)"/></svg>`;
  const kept = String(await stored(Buffer.from(svg)));
  expect(kept).toContain(drawing);
  expect(kept).not.toMatch(/run|x\.(css|png|svg)/);
});

function claiming(side) {
  const file = png(RED);
  for (const at of [16, 20]) file.writeUInt32BE(side, at);
  return file;
}

test.each([
  ['quiz.picture.damaged', png(RED, RED, 1, 65_536)],
  ['quiz.picture.tooManyPixels', claiming(8001)],
  ['quiz.picture.damaged', claiming(0)],
  ['quiz.picture.damaged', png(RED).subarray(0, 50)],
  ['quiz.picture.otherKind', Buffer.from('\0\0\0\x18ftypheic')],
  ['quiz.picture.tooLarge', new Uint8Array(PICTURE_LIMITS.bytes + 1)],
])('refuses with %s', async (id, bytes) => {
  await expect(storePicture(bytes)).rejects.toMatchObject({ reason: { id } });
});
