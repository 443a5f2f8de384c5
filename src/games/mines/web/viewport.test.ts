import { expect, test } from 'vitest';
import { Viewport } from './viewport.ts';

const UPRIGHT = { width: 360, height: 400 };

function viewportOn(width, height) {
  const viewport = new Viewport({ width, height }, 36, () => {});
  viewport.resize(UPRIGHT);
  return viewport;
}

test.each([
  [9, true, 38],
  [11, true, 31],
  [16, false, 36],
])('on a phone, %i cells a side open whole: %s, at %i pixels', (side, showsAll, pixels) => {
  const viewport = viewportOn(side, side);
  expect([viewport.showsAll, Math.round(viewport.camera.scale)]).toEqual([showsAll, pixels]);
});

test('the whole board, or a pinched size, outlasts turning the phone', () => {
  const viewport = viewportOn(30, 16);
  viewport.move((camera) => camera.drag({ x: 200, y: 0 }, { x: 250, y: 0 }, { x: 100, y: 0 }));
  viewport.resize({ width: 500, height: 300 });
  expect(viewport.camera.scale).toBeCloseTo(54);
  viewport.fitAll();
  viewport.resize(UPRIGHT);
  expect(viewport.area.width).toBeCloseTo(30.5);
  expect(viewport.isPlayable).toBe(false);
});
