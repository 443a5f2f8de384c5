import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { Cells } from './cells.ts';
import { paintQr, qrSize } from './qr.ts';
import { Surface } from './surface.ts';

test('a link of 78 characters fits beside the lobby in 80×24, module for module', () => {
  const modules = encode(`http://${'a'.repeat(57)}/#/join/BCD234`, { border: 0 }).data;
  const cells = new Cells(40, 19);
  const room = new Surface(cells, { colours: 'none', ascii: false });
  const size = qrSize(modules, room);
  paintQr(room.part({ x: 0, y: 0, ...size }), modules);
  const margin = (size.width - modules.length) / 2;
  const isDark = (x, y) => ![y % 2 ? '▄' : '▀', '█'].includes(cells.glyphs[(y >> 1) * 40 + x]);
  expect(modules.map((row, y) => row.map((_, x) => isDark(x + margin, y + margin)))).toEqual(
    modules,
  );
  expect(margin).toBeGreaterThanOrEqual(2);
});
