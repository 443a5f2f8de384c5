import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';
import { item, line, run, table, wordFile } from './word.fixture.ts';
import { workbook } from './workbook.fixture.ts';

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const remarks = (list) => list.map(({ where, reason }) => [where, reason]);
const CHOICES = [line('A) x'), line('B) y'), line('ANSWER: B')];

test('hidden sheets and rows are reported, and not asked', async () => {
  const header = ['Question', 'Answer'];
  const parts = unzipSync(workbook([header, ['a', true], ['b', true]], [header, ['c', true]]));
  const edit = (name, from, to) => {
    parts[name] = strToU8(strFromU8(parts[name]).replace(from, to));
  };
  edit('xl/workbook.xml', 'name="S2"', '$& state="hidden"');
  edit('xl/worksheets/sheet1.xml', '<row r="2"', '$& hidden="1"');
  const { questions, skipped } = await readBank(zipSync(parts));
  expect(questions.map(({ text }) => text)).toEqual(['b']);
  expect(remarks(skipped)).toEqual([
    [words('quiz.where.sheetRow', { sheet: 1, row: 2 }), words('quiz.skip.hiddenRow')],
    [words('quiz.where.sheet', { sheet: 2 }), words('quiz.skip.hiddenSheet')],
  ]);
});

test('a raised group in a workbook keeps its brackets', async () => {
  const rich = '<r><t>5</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>k-1</t></r>';
  const { questions } = await readBank(
    workbook([
      ['Question', 'Answer'],
      [rich, true],
    ]),
  );
  expect(questions[0].text).toBe('5^(k-1)');
});

test("Word's automatic letters are read, and start again under each question", async () => {
  const asked = (text, key) => [item(0, text), item(1, 'x'), item(1, 'y'), line(`Answer: ${key}`)];
  const bank = await readBank(wordFile(...asked('Où & <quand>?', 'B'), ...asked('Why?', 'A')));
  expect(bank).toMatchObject({ format: 'docx', skipped: [] });
  expect(bank.questions).toEqual([
    { text: expect.stringMatching(/Où & <quand>\?$/), choices: ['x', 'y'], correct: [1] },
    { text: expect.stringMatching(/Why\?$/), choices: ['x', 'y'], correct: [0] },
  ]);
});

test('a Word list that is restarted counts from its start, and one that is not goes on', async () => {
  const lists = [line('Pick'), item(0, 'p'), item(0, 'q'), item(0, 'r', 2), item(0, 's', 2)];
  const { questions } = await readBank(wordFile(...lists, ...CHOICES));
  expect(questions[0].text).toBe('Pick\n1. p\n2. q\n1. r\n2. s');
});

test('Word: powers, underlining and equations keep their meaning', async () => {
  const maths = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const fraction = `<m:oMath><m:f><m:num>${maths('a+1')}</m:num><m:den>${maths('2')}</m:den></m:f></m:oMath>`;
  const power = run('n-1', '<w:vertAlign w:val="superscript"/>');
  const text = `<w:p>${run('Is 2')}${power}${run(' not ', '<w:u w:val="single"/>')}${fraction}</w:p>`;
  const { questions, warnings } = await readBank(wordFile(text, ...CHOICES));
  expect([questions[0].text, warnings]).toEqual(['Is 2^(n-1) _not_ (a+1)/2', []]);
});

test.each([
  ['with tabs', `<w:p>${run('A. x')}<w:r><w:tab/></w:r>${run('B. y')}</w:p>`],
  ['in a table', table([['A. x', 'B. y']])],
  ['with the key underlined', `${line('A. x')}<w:p>${run('B. y', '<w:u w:val="single"/>')}</w:p>`],
])('Word: choices %s', async (_, choices) => {
  const { questions } = await readBank(wordFile(line('q'), choices, line('ANSWER: B')));
  expect(questions).toEqual([{ text: 'q', choices: ['x', 'y'], correct: [1] }]);
});

test('a Word table with a header is a sheet', async () => {
  const rows = [
    ['Question', 'A', 'B', 'C', 'Correct'],
    ['q', 'x', '', 'z', 'C'],
  ];
  const { questions } = await readBank(wordFile(line('Week 3'), table(rows)));
  expect(questions).toEqual([{ text: 'q', choices: ['x', 'z'], correct: [1] }]);
});

test.each([
  ['quiz.bank.wordLayout', wordFile(line('Buy milk.'))],
  ['file.damagedZip', zip({ 'word/document.xml': '<no/>' })],
  ['quiz.kind.qti', '<?xml version="1.0"?>\n<assessmentItem identifier="q">{=a}</assessmentItem>'],
  ['quiz.kind.qti', zip({ 'a/quiz.xml': '<questestinterop/>' })],
  ['quiz.kind.pdf', '%PDF-1.7\n{=a ~b}'],
  ['quiz.kind.picture', Buffer.from('89504e470d0a1a0a7b3d', 'hex')],
  ['quiz.kind.picture', Buffer.from('ffd8ffe0', 'hex')],
  ['quiz.kind.rtf', '{\\rtf1 q}'],
  ['quiz.kind.webPage', '<!DOCTYPE html><p>Sign in'],
  ['quiz.kind.backup', Buffer.from('1f8b0800', 'hex')],
  ['quiz.kind.ods', zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
  ['quiz.kind.odt', zip({ mimetype: 'application/vnd.oasis.opendocument.text' })],
  ['quiz.kind.slides', zip({ 'ppt/presentation.xml': '<p/>' })],
  ['quiz.kind.apple', zip({ 'Index/Document.iwa': 'x' })],
])('refuses with %s (%#)', async (id, content) => {
  await expect(readBank(content)).rejects.toThrow(words(id));
});
