import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fuzz } from '../../../../test/support/mutate.ts';
import { InputError } from '../../../engine/errors.ts';
import { parseAction } from '../rules/schemas.ts';
import { readBank } from './bank.ts';
import { item, line, wordFile } from './word.fixture.ts';
import { workbook } from './workbook.fixture.ts';
import { WRITERS } from './writers.fixture.ts';

const WORDS = [
  'café',
  'ก่อน',
  'مرحبا',
  '中文',
  '😀',
  '1',
  '2',
  'B',
  'a,b',
  '"so"',
  'x=y',
  '{z}',
  '#',
  '\\',
];
const words = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 })
  .map((some) => some.join(' '));
const questions = fc.array(
  fc
    .tuple(words, fc.uniqueArray(words, { minLength: 2, maxLength: 8 }), fc.nat())
    .map(([text, choices, at]) => ({
      text: `Is ${text}?`,
      choices,
      correct: [at % choices.length],
    })),
  { minLength: 1, maxLength: 5 },
);
const PIECES = [
  ...'{}[]<>~=#%"\',;:\\^&\n\r\t\0',
  ...['', '\n\n', '::', '####', '#Q ', 'ANSWER:', 'A)', '<![CDATA[', '<!--', '<question ', '&#0;'],
  ...['<img>', '[html]', '$CATEGORY:', '<__proto__>', '&#99999999;', '%20%'],
];
const piece = fc.oneof(
  fc.constantFrom(...PIECES).map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 6 });
const meaning = ({ text, choices, correct }) => [text, choices[correct[0]], choices.toSorted()];

function damaged(bytes, [place, cut, inserted]) {
  const at = place % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)]);
}

describe.each(Object.entries(WRITERS))('%s', (format, write) => {
  test('reads back what was written, with its key', async () => {
    const check = async (written) => {
      const bank = await readBank(Buffer.from(write(written)));
      expect(bank).toMatchObject({ format, skipped: [] });
      expect(bank.questions.map(meaning)).toEqual(written.map(meaning));
    };
    await fc.assert(fc.asyncProperty(questions, check), { seed: 1 });
  });

  test('a damaged file is refused, or gives questions that can be dealt', async () => {
    const check = async (written, changes) => {
      const bytes = changes.reduce(damaged, Buffer.from(write(written)));
      const bank = await readBank(bytes).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      for (const question of bank?.questions ?? []) {
        expect(parseAction({ type: 'deal', question }).question).toEqual(question);
      }
    };
    await fc.assert(fc.asyncProperty(questions, edits, check), { seed: 1, numRuns: 300 });
  });
});

test('no number format costs a workbook its question', async () => {
  const signs = [...'0#?.,%/;"\\[]*_@$<=& dmyhs', 'E+', '[h]', '[Red]', '[$-409]', 'AM/PM', '[>1]'];
  const format = fc.string({ unit: fc.constantFrom(...signs), minLength: 1, maxLength: 12 });
  const check = async (cell) => {
    const bank = await readBank(
      workbook([
        ['Question', 'A', 'B', 'Key'],
        ['q', 'none', cell, 'A'],
      ]),
    );
    expect(bank.questions[0].choices).toHaveLength(2);
  };
  const value = fc.double({ noNaN: true, noDefaultInfinity: true });
  await fc.assert(fc.asyncProperty(fc.record({ value, format }), check), { seed: 1, numRuns: 200 });
});

const ROWS = [
  ['Question', 'A', 'B', 'Correct'],
  ['Half of 1?', 0.5, 'One', 'A'],
];

// The zip is made anew, so that the damage gets past its checksums.
test.each([
  ['a workbook', workbook(ROWS)],
  ['a Word file', wordFile(item(0, 'Half of 4?'), item(1, '2'), item(1, '3'), line('Answer: A'))],
])('%s with damaged XML is refused, or gives questions that can be dealt', (_, file) => {
  const parts = Object.entries(unzipSync(file));
  return fuzz([parts.map(([, bytes]) => strFromU8(bytes))], 100, async (texts) => {
    const changed = parts.map(([name], at) => [
      name,
      strToU8(typeof texts?.[at] === 'string' ? texts[at] : ''),
    ]);
    const { questions } = await readBank(zipSync(Object.fromEntries(changed)));
    for (const question of questions) {
      expect(parseAction({ type: 'deal', question }).question).toEqual(question);
    }
  });
});
