import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputDecoder } from './input.ts';

const key = (name) => ({ kind: 'key', key: name });
const mouse = (phase, button, x, y) => ({ kind: 'mouse', phase, button, x, y });
const SAMPLES = [
  ['a', key('a')],
  ['雷', key('雷')],
  ['\r', key('enter')],
  ['\x03', key('ctrl-c')],
  ['\x1b[A', key('up')],
  ['\x1bOD', key('left')],
  ['\x1b[1;5C', key('right')],
  ['\x1bOP', key('f1')],
  ['\x1b[11~', key('f1')],
  ['\x1b[[A', key('f1')],
  ['\x1b[6~', key('page-down')],
  ['\x1b[<0;40;11M', mouse('press', 'left', 39, 10)],
  ['\x1b[<1;1;1m', mouse('release', 'middle', 0, 0)],
  ['\x1b[<2;300;2M', mouse('press', 'right', 299, 1)],
  ['\x1b[<35;5;6M', mouse('move', undefined, 4, 5)],
  ['\x1b[<65;5;6M', key('wheel-down')],
  ['\x1b[200~q\r\x1b[A\x1b[201~', { kind: 'paste', text: 'q\r\x1b[A' }],
  ['\x1b]11;rgb:ffff/ffff/dddd\x1b\\', { kind: 'background', theme: 'light' }],
  ['\x1b]11;rgb:10/12/1c\x07', { kind: 'background', theme: 'dark' }],
];

test('input means the same however it is split across reads', () => {
  const samples = fc.array(fc.constantFrom(...SAMPLES), { minLength: 1 });
  const property = fc.property(samples, fc.integer({ min: 1, max: 9 }), (chosen, size) => {
    const text = chosen.map(([bytes]) => bytes).join('');
    const decoder = new InputDecoder();
    const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs'));
    expect(pieces.flatMap((piece) => decoder.feed(piece))).toEqual(
      chosen.map(([, input]) => input),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a lone escape byte is the Esc key once nothing follows', () => {
  const decoder = new InputDecoder();
  expect(decoder.feed('\x1b')).toEqual([]);
  expect(decoder.giveUp()).toEqual([key('escape')]);
});

test('after any junk, the next key still arrives', () => {
  const junk = fc.array(
    fc.constantFrom('\x1b', '[', ']', '<', ';', 'O', '200~', '9', 'M', '\0', '\x9b'),
    { maxLength: 200 },
  );
  const property = fc.property(junk, (pieces) => {
    const decoder = new InputDecoder();
    for (const piece of pieces) decoder.feed(piece);
    decoder.giveUp();
    expect(decoder.feed('x')).toEqual([key('x')]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
