import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../test/support/languages.ts';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';
import { templateCsv, templateWorkbook } from './template.ts';
import { workbook } from './workbook.fixture.ts';

const read = (...lines) => readBank(Buffer.from(lines.join('\n')));
const keysOf = ({ questions }) =>
  questions.map(({ choices, correct }) => correct.map((index) => choices[index]).join('+'));
const HEADER = 'Question,Answer 1,Answer 2,Answer 3,Correct';

test('the template is the same bank as a workbook and as a CSV', async () => {
  const [workbook, csv] = [await readBank(await templateWorkbook()), await read(templateCsv())];
  expect(workbook.questions).toHaveLength(8);
  expect(workbook).toMatchObject({ questions: csv.questions, skipped: [], warnings: [] });
});

test.each(LANGUAGES.translations)('the template in $tag reads back as in English', async (one) => {
  const language = { tag: one.tag, catalogue: await LANGUAGES.load(one) };
  const shapeOf = ({ questions }) =>
    questions.map(({ kind, choices, correct, seconds, level, tolerance, explanation, topic }) => [
      ...[kind, choices.length, correct, seconds, level, tolerance],
      ...[explanation, topic].map(Boolean),
    ]);
  const english = await read(templateCsv());
  for (const file of [Buffer.from(templateCsv(language)), await templateWorkbook(language)]) {
    const bank = await readBank(file);
    expect(bank.questions[0].text).not.toBe(english.questions[0].text);
    expect(shapeOf(bank)).toEqual(shapeOf(english));
    expect([...bank.skipped, ...bank.warnings]).toEqual([]);
  }
});

test('the template reads whole, with no warning', async () => {
  const bank = await read(templateCsv());
  expect(keysOf(bank)).toEqual([
    'Mercury',
    'False',
    '11+17',
    '4+10',
    'Sun+The Sun',
    '3.14',
    'Moon+Earth+Jupiter+Sun',
    'Moon+Phobos+Titan',
  ]);
  expect(bank.questions[0]).toMatchObject({ seconds: 20, topic: 'Space', level: 'easy' });
  expect([...bank.skipped, ...bank.warnings]).toEqual([]);
});

test.each([
  ['places, shown by another row', [HEADER, 'q,2,4,1,2', 'r,Open-Ended,y,z,3'], ['4', 'z']],
  ['texts, shown by another row', [HEADER, 'q,2,4,1,2', 'r,Open-Ended,20,30,30'], ['2', '30']],
  ['places, by the title', [`${HEADER} number`, 'q,2,4,1,2'], ['4']],
  ['places that pass an empty choice', [HEADER, 'q,x,,z,3'], ['z']],
  ['a list turned into a decimal', [HEADER, 'q,x,y,z,1.3', 'r,Open-Ended,y,z,2.0'], ['x+z', 'y']],
  ['columns out of order', ['Correct,Option B,Option A,Question', 'A,y,x,q'], ['x']],
  ['true or false alone', ['Question;Answer', 'q;FALSE'], ['False']],
  ['right and wrong columns', ['Question,Incorrect Answer 1,Correct Answer', 'q,1,2'], ['2']],
])('reads a key as %s', async (_, lines, keys) => {
  expect(keysOf(await read(...lines))).toEqual(keys);
});

const underTitle = (title) => read(HEADER.replace('Correct', title), 'q,2,4,1,2');

test.each(LANGUAGES.translations)('the title that $tag advises settles a key', async (one) => {
  const advice = (await LANGUAGES.load(one))['quiz.skip.ambiguousKey'];
  const [, title] = /["“«]\s*(.+?)\s*["”»]/.exec(advice);
  expect(title).not.toBe('Correct number');
  expect(keysOf(await underTitle(title))).toEqual(['4']);
});

test.each([
  'Letra correta',
  'Número da resposta certa',
  'Número correcto',
  'Numéro de la bonne réponse',
  'Lettre correcte',
  '正确答案序号',
])('a key under "%s" is a place', async (title) => {
  expect(keysOf(await underTitle(title))).toEqual(['4']);
});

test.each([
  [['q,2,4,1,2'], 'ambiguousKey'],
  [['q,2,4,1,2', 'r,Open-Ended,y,z,3', 's,x,y,z,y'], 'ambiguousKey'],
  [['q,10,20,30,3', 'r,Open-Ended,20,30,20'], 'ambiguousKey'],
  [['q,x,y,z,1', 'r,Open-Ended,y,z,0', 's,x,y,z,3'], 'keysFromZero'],
  [['q,x,y,,3'], 'keyNamesNothing'],
  [['q,x,y,z,'], 'noKey'],
  [['Well, which?,x,y,1,2'], 'extraCells'],
])('does not guess at %j', async (rows, reason) => {
  const { skipped } = await read(HEADER, ...rows);
  expect(skipped[0]).toEqual({
    where: words('quiz.where.row', { row: 2 }),
    reason: words(`quiz.skip.${reason}`),
  });
});

test('a quotation mark that is never closed costs no other row', async () => {
  const bank = await read(HEADER, '"q,x,y,z,1', 'r,Open-Ended,y,z,2', '"s, t",x,y,z,3');
  expect(keysOf(bank)).toEqual(['x', 'y', 'z']);
});

test('passes over instructions, and reports other types and pictures', async () => {
  const bank = await read(
    'Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link',
    'Text of the question,Its type,First,Second,A number,Optional,Optional',
    'q,Multiple Choice,x,y,2,1:30,',
    'r,Open-Ended,x,y,1,,',
    's,Checkbox,x,y,1,,cat.png',
  );
  expect(bank.questions).toEqual([{ text: 'q', choices: ['x', 'y'], correct: [1], seconds: 90 }]);
  expect(bank.skipped).toEqual([
    { where: words('quiz.where.row', { row: 4 }), reason: words('quiz.skip.essay') },
    { where: words('quiz.where.row', { row: 5 }), reason: words('quiz.picture.missing') },
  ]);
});

test('reads every sheet of a workbook that has a header', async () => {
  const header = HEADER.split(',');
  const first = [['Week 3'], [], header, ['q', 0.1 + 0.2, 5, 6, 'A'], ['r', 1, 2, 3, 'D']];
  const bank = await readBank(workbook([['Notes']], first, [header, ['s', true, false, '', 2]]));
  expect(keysOf(bank)).toEqual(['0.3', 'False']);
  expect(bank.skipped[0].where).toBe(words('quiz.where.sheetRow', { sheet: 2, row: 5 }));
});

test.each([
  [0.5, 9, '50%'],
  [0.125, '0.0%', '12.5%'],
  [0.75, '# ?/?', '3/4'],
  [1234.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', '$1,234.50'],
  [7, '000', '007'],
  [3, '0" m & <more>"', '3 m & <more>'],
  [45352, 'd mmmm yyyy', '1 March 2024'],
  [45352, 14, '2024-03-01'],
  [0.5, 'General', '0.5'],
  [0.5, ';;;', '0.5'],
])('a workbook shows %d in format %j as %s', async (value, format, shown) => {
  const cell = { value, format };
  const rows = [
    ['Question', 'A', 'B', 'Answer'],
    ['q', 'x', cell, { ...cell, formula: 'C2' }],
  ];
  expect(keysOf(await readBank(workbook(rows)))).toEqual([shown]);
});

test.each([
  ['2 min', 120],
  ['1,5 minutos', 90],
  ['1 min 30 s', 90],
  ['1m30', 90],
  ['2 mn', 120],
  ['2分钟', 120],
  ['1分30秒', 90],
  ['20秒', 20],
  ['1:30', 90],
  ['0:02:00', 120],
  ['01:30:00 AM', 90],
  ['0:45:00', 45],
  ['12:00:20 AM', 20],
])('the time %s is %i seconds', async (time, seconds) => {
  expect((await read('Question,Answer,Time', `q,true,"${time}"`)).questions[0].seconds).toBe(
    seconds,
  );
});

test('a time that cannot be read gets a warning', async () => {
  const { questions, warnings } = await read('Question,Answer,Time', 'q,true,about 20');
  expect(questions[0].seconds).toBeUndefined();
  expect(warnings).toEqual([
    { where: words('quiz.where.row', { row: 2 }), reason: words('quiz.warning.time') },
  ]);
});

test('cells that are formatted but empty do not count towards a limit', async () => {
  const cell = (place, text) => `<c r="${place}" t="str"><v>${text}</v></c>`;
  const rows = [
    `<row r="1">${cell('A1', 'Question')}${cell('B1', 'Answer')}</row><row r="2" ht="9"/>`,
    `<row r="3">${cell('A3', 'q')}</row>`,
    '<row r="1048576"><c r="XFD1048576" s="0"/></row>',
  ];
  const { skipped } = await readBank(workbook(rows.join('')));
  expect(skipped).toEqual([
    { where: words('quiz.where.row', { row: 3 }), reason: words('quiz.skip.noKey') },
  ]);
});

test('raised and lowered text in a workbook keeps its meaning', async () => {
  const run = (text, way) =>
    `<r><rPr>${way ? `<vertAlign val="${way}script"/>` : ''}<sz val="11"/></rPr><t>${text}</t></r>`;
  const runs = [['1'], ['st', 'super'], [':10'], ['2', 'super'], ['H'], ['2', 'sub']];
  const rich = runs.map(([text, way]) => run(text, way)).join('');
  const { questions } = await readBank(
    workbook([
      ['Question', 'Answer'],
      [rich, true],
    ]),
  );
  expect(questions[0].text).toBe('1st:10^2H_2');
});

const noise = Array.from({ length: 10_000 }, (_, index) => Math.sin(index)).join();

function declaringSize(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02', bytes.lastIndexOf('sheet1.xml')) + 24);
  return bytes;
}

test.each([
  [
    words('file.unpacksTooLarge', { size: '64 MB' }),
    declaringSize(workbook([[noise]]), 2 ** 26 + 1),
  ],
  [
    words('file.tooMany', { most: '5,000,000', things: 'cells' }),
    workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  ],
  [words('quiz.kind.zip'), zipSync({ 'notes.txt': Buffer.from('x') })],
  [words('file.damagedZip'), workbook([['x']]).subarray(0, 200)],
  [words('quiz.bank.noHeader'), workbook([['x']])],
  [words('quiz.kind.oldOffice'), Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('refuses a workbook: %s', async (message, bytes) => {
  await expect(readBank(bytes)).rejects.toThrow(message);
});

test('a zip that understates its size is not unpacked past it', async () => {
  const rows = [HEADER.split(','), ...Array(500).fill(['q', 'x', 'y', 'z', 1])];
  const error = await readBank(declaringSize(workbook(rows), 100)).catch((thrown) => thrown);
  expect(['file.damagedZip', 'quiz.bank.noHeader']).toContain(error.text.id);
});
