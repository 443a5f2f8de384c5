import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

function framed() {
  const camera = new Camera();
  camera.frame({ width: 800, height: 600 }, { width: 100, height: 100 });
  return camera;
}

test('zooming keeps the anchor still, and zooming out ends at the whole board', () => {
  const camera = framed();
  const [anchor, whole] = [{ x: 450, y: 200 }, camera.toScreen({ x: 0, y: 0 })];
  const held = camera.toBoard(anchor);
  camera.zoomBy(4, anchor);
  expect(camera.toScreen(held).x).toBeCloseTo(anchor.x);
  expect(camera.toScreen(held).y).toBeCloseTo(anchor.y);
  expect(camera.scale).toBeCloseTo(4 * framed().scale);
  camera.zoomBy(0.01, anchor);
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual(whole);
});

test('a pan stops at the border, and a far place can be brought into sight', () => {
  const camera = framed();
  camera.zoomBy(5, { x: 400, y: 300 });
  camera.pan({ x: 1e6, y: 1e6 });
  expect(camera.toBoard({ x: 0, y: 0 }).x).toBeCloseTo(0, 0);
  expect(camera.shows({ x: 90, y: 80 })).toBe(false);
  camera.show({ x: 90, y: 80 });
  expect(camera.shows({ x: 90, y: 80 })).toBe(true);
});
