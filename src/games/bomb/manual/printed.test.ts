import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { hash128 } from '../../../engine/hash.ts';
import { english } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import {
  answerTo,
  DEFAULT_RULE_SEED,
  describeFace,
  explainAnswer,
  faceAfterError,
  generateFace,
  MODULE_NAMES,
  MODULE_TYPES,
  rulesFor,
  rulesSchema,
} from '../modules/index.ts';
import { drawSerial } from '../modules/module.ts';
import { manualAsHtml } from './html.ts';
import { manualOf, printedManual } from './printed.ts';
import { readerOf } from './reader.fixture.ts';
import { manualAsText, rowsOf } from './text.ts';

const SEEDS = [DEFAULT_RULE_SEED, ...Array.from({ length: 1000 }, (_, index) => `seed ${index}`)];
const SLOW_MS = 120_000;

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
const every = (type, choices) =>
  Object.entries(choices).reduce(
    (faces, [key, values]) =>
      faces.flatMap((face) => values.map((one) => ({ ...face, [key]: one }))),
    [{ type }],
  );
const strings = (letters, length) =>
  length === 0
    ? ['']
    : strings(letters, length - 1).flatMap((head) => [...letters].map((one) => head + one));

const tiedPairs = strings('RGBYWK', 2).map(([one, other]) => [one, other, other, one, 'K']);

/** All that the small types can show, and the ties and edges of the others. */
const CASES = [
  ...every('button', { colour: ['red', 'green', 'blue'] }),
  ...every('password', { letters: ['ABCDEFGHI'] }),
  ...every('wires', { wires: [...tiedPairs, [...'RGBYW'], [...'KWYBG']], pattern: upTo(4, 0) }),
  ...every('switches', { switches: strings('ud', 5) }),
  ...every('fuse', { amps: upTo(99, 10), errors: [0, 1, 2, 11] }),
  ...every('relay', {
    lamp: ['red', 'green', 'blue'],
    digit: upTo(9),
    link: [null],
    reminder: [null],
  }),
  ...every('compass', { start: ['A1', 'A4', 'D1', 'D4'], moves: [[...'NWN'], [...'SES']] }),
  ...every('valve', { sound: ['hiss', 'drip', 'knock'], bar: upTo(9) }),
];

function disagreementsUnder(seed) {
  const random = new Random(seed);
  const rules = rulesFor(seed);
  const read = readerOf(manualAsText(printedManual(seed)));
  const context = { serial: drawSerial(random), errors: random.below(4), earlier: [] };
  const notes = { serial: context.serial, digitsShown: {} };
  const setup = { rules, passwordLength: { min: 1, max: 9 } };
  for (const name of upTo(4).flatMap(() => MODULE_NAMES)) {
    const face = generateFace(name, random, setup, context);
    notes.digitsShown[`M${context.earlier.push(face)}`] = face.digit;
  }
  return [...context.earlier, ...CASES].flatMap((face) => {
    const answer = answerTo(face, rules, context);
    const isTypeable =
      answer && [...answer].every((key) => MODULE_TYPES[face.type].keys.includes(key));
    const shown = english(describeFace(face));
    const agrees = read(shown, notes) === answer;
    return isTypeable && agrees ? [] : [`${seed}: ${shown} is ${answer}`];
  });
}

test('under 1,000 rule seeds, the printed words lead to one answer, the right one', {
  timeout: SLOW_MS,
}, () => {
  expect(SEEDS.flatMap(disagreementsUnder).slice(0, 5)).toEqual([]);
});

test('under 1,000 rule seeds, the rules can be stored and each page fits 80×24', {
  timeout: SLOW_MS,
}, () => {
  for (const rules of SEEDS.map(rulesFor)) {
    expect(v.parse(rulesSchema, rules)).toEqual(rules);
    const pages = manualOf(rules, MODULE_NAMES).map((page) => rowsOf(page, 32, 'brief'));
    const widths = pages.flat().map(
      (line) =>
        line
          .map(({ text }) => text)
          .join('')
          .trimEnd().length,
    );
    expect(Math.max(...pages.map((lines) => lines.length))).toBeLessThanOrEqual(15);
    expect(Math.max(...widths)).toBeLessThanOrEqual(32);
  }
});

test.each(MODULE_NAMES)(
  'seeds rewrite the rules of %s, whose keys the shell leaves alone',
  (name) => {
    const variants = new Set(
      SEEDS.slice(0, 100).map((seed) => JSON.stringify(rulesFor(seed)[name])),
    );
    expect(variants.size).toBeGreaterThan(20);
    expect(MODULE_TYPES[name].keys).not.toMatch(/[q?/:tbm]/i);
  },
);

test('a manual that was printed stays right', () => {
  const digest = (seed) => hash128(JSON.stringify(rulesFor(seed)))[0];
  expect([DEFAULT_RULE_SEED, 'otter'].map(digest)).toMatchInlineSnapshot(`
    [
      -1314314446,
      1671055284,
    ]
  `);
  expect(rulesFor(' Otter ')).toEqual(rulesFor('otter'));
  expect(rulesFor('le\u0301o')).toEqual(rulesFor('l\u00e9o'));
});

test('errors elsewhere leave a fuse alone, and its own error stamps it afresh', () => {
  const rules = rulesFor('otter');
  const fuse = { type: 'fuse', amps: 50, errors: 0 };
  const later = { serial: 'KAX-427', errors: 2, earlier: [fuse] };
  expect(answerTo(fuse, rules, later)).toBe(answerTo(fuse, rules, { ...later, errors: 0 }));
  const back = faceAfterError(fuse, later);
  expect(answerTo(back, rules, later)).not.toBe(answerTo(fuse, rules, later));
  expect(english(explainAnswer(back, rules, later))).toMatch(
    pattern('bomb.fuse.why', { band: '28–57 A', errors: 2 }),
  );
});

test('a failed relay shows the digit that it is linked to', () => {
  const first = { type: 'relay', lamp: 'red', digit: 8, link: null, reminder: null };
  const second = { ...first, digit: 5, link: 1 };
  const context = { serial: 'KAX-427', errors: 1, earlier: [first, second] };
  expect(english(describeFace(faceAfterError(second, context)))).toBe(
    words('bomb.relay.face', { colour: 'red', digit: 5, link: 'M1=8' }),
  );
  expect(english(explainAnswer(second, rulesFor('otter'), context))).toBe(
    words('bomb.relay.why', { digit: 5, linked: 8, link: 1, colour: 'red', operation: 'add' }),
  );
});

test('a rule seed stays text in the page', () => {
  expect(manualAsHtml(printedManual('</title><script>'))).not.toContain('<script>');
});
