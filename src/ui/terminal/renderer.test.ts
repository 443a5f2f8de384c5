import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexOf } from '../palette.ts';
import { glyphsOf, textWidth, truncate, wrap } from '../text-width.ts';
import { Cells, unpackStyle } from './cells.ts';
import { Renderer } from './renderer.ts';
import { Surface } from './surface.ts';

const LOOK = { colours: 'true', ascii: false };

function frame(strokes, look = LOOK) {
  const cells = new Cells(12, 4);
  for (const { x, y, text, ...style } of strokes) new Surface(cells, look).text(x, y, text, style);
  return cells;
}

const stroke = fc.record({
  x: fc.integer({ min: -2, max: 12 }),
  y: fc.integer({ min: -1, max: 4 }),
  text: fc.constantFrom('ab c', '地雷', 'e\u0301x', '█▀', '🎲!', '   '),
  fg: fc.constantFrom('red', 'text'),
  bg: fc.constantFrom('panel', 'blue', undefined),
  bold: fc.boolean(),
});

test('after any run of frames, a real emulator shows the last one', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(stroke), { minLength: 1 }),
    async (frames) => {
      const emulator = new xterm.Terminal({ cols: 12, rows: 4, allowProposedApi: true });
      emulator.loadAddon(new unicode.Unicode11Addon());
      emulator.unicode.activeVersion = '11';
      const renderer = new Renderer(LOOK, 'dark');
      const output = frames.map((strokes) => renderer.render(frame(strokes))).join('');
      await new Promise((resolve) => emulator.write(`\x1b[?7l${output}`, resolve));
      const last = frame(frames.at(-1));
      for (const [index, glyph] of last.glyphs.entries()) {
        const cell = emulator.buffer.active.getLine(Math.floor(index / 12)).getCell(index % 12);
        const rgb = (role) => Number.parseInt(hexOf(role, 'dark').slice(1), 16);
        const { fg, bg } = unpackStyle(last.styles[index]);
        expect(cell.getChars()).toBe(glyph);
        if (glyph) expect(cell.getBgColor()).toBe(rgb(bg));
        if (glyph.trim()) expect(cell.getFgColor()).toBe(rgb(fg));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('text drawn as a run is the same as text drawn glyph by glyph, clipped or not', () => {
  const property = fc.property(fc.array(stroke), (strokes) => {
    const [whole, single] = [new Cells(12, 4), new Cells(12, 4)];
    const window = (cells) => new Surface(cells, LOOK).part({ x: 1, y: 1, width: 9, height: 2 });
    for (const { x, y, text, ...style } of strokes) {
      const end = window(whole).text(x, y, text, style);
      let column = x;
      for (const glyph of glyphsOf(text)) column = window(single).put(column, y, glyph, style);
      expect(end).toBe(column);
    }
    expect(whole).toEqual(single);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('an unchanged frame costs nothing', () => {
  const renderer = new Renderer(LOOK, 'dark');
  renderer.render(frame([{ x: 1, y: 1, text: 'hi' }]));
  expect(renderer.render(frame([{ x: 1, y: 1, text: 'hi' }]))).toBe('');
});

test('control characters in text never reach the terminal', () => {
  const cells = frame([{ x: 0, y: 0, text: 'a\x1b[2J\x07\x9b\u202eb' }]);
  expect(cells.lines()[0].trim()).toBe('a[2Jb');
});

test('without colour no colour is sent, and ASCII replaces only symbols', () => {
  const look = { colours: 'none', ascii: true };
  const cells = frame([{ x: 0, y: 0, text: '╭─█é', fg: 'red', bg: 'blue' }], look);
  const output = new Renderer(look, 'dark').render(cells);
  expect(output).toContain('+-#é');
  expect(output.match(/\[[\d;]*m/g)).toEqual(['[0m']);
});

test('wide text wraps and truncates by columns', () => {
  expect(wrap('one 地雷地雷地雷 two', 6)).toEqual(['one 地', '雷地雷', '地雷', 'two']);
  expect(truncate('地雷地雷', 6)).toBe('地雷…');
  expect(textWidth('ที่นี่')).toBe(2);
});

test('Thai wraps between its words, and gains no spaces', () => {
  expect(wrap('แมวกินปลา ok', 7)).toEqual(['แมวกิน', 'ปลา ok']);
});

test('Chinese fills its lines, and keeps each mark with the character that it belongs to', () => {
  expect(wrap('按 Enter 打开这一格，再看（周围）数字。', 14)).toEqual([
    '按 Enter 打开',
    '这一格，再看',
    '（周围）数字。',
  ]);
  const word = fc.constantFrom('地雷', '格，', '（安全）', '“旗”。', 'Ctrl-C', '好！', '12');
  const lines = fc.property(fc.array(word), fc.integer({ min: 20, max: 30 }), (words, width) => {
    const text = `雷${words.join('雷')}`;
    const wrapped = wrap(text, width);
    expect(wrapped.join('')).toBe(text);
    expect(wrapped.filter((line) => textWidth(line) > width)).toEqual([]);
    expect(wrapped.filter((line) => /^[，。）”！]|[（“]$|Ctrl-$/.test(line))).toEqual([]);
  });
  fc.assert(lines, { seed: 1 });
});

test("the terminal's cursor rests at the caret, where an input method shows its text", async () => {
  const cells = frame([{ x: 0, y: 3, text: '0:59' }]);
  new Surface(cells, LOOK).row(1, 2).putCaret(4, '_', {});
  const emulator = new xterm.Terminal({ cols: 12, rows: 4, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(new Renderer(LOOK, 'dark').render(cells), resolve));
  expect(emulator.buffer.active).toMatchObject({ cursorX: 6, cursorY: 1 });
});
