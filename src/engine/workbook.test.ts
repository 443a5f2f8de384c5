import { strFromU8, unzipSync } from 'fflate';
import { readXlsx } from 'hucre';
import { expect, test } from 'vitest';
import { writeWorkbook } from './workbook.ts';

async function readBack(...sheets) {
  return (await readXlsx(await writeWorkbook(sheets), { readStyles: true })).sheets;
}

test('numbers, percents and dates are real, and a date keeps the time on the wall clock', async () => {
  const row = [7.5, { percent: 0.25 }, new Date(2026, 6, 3, 14, 5, 59), undefined, NaN, 0];
  const [sheet] = await readBack({ name: 'Marks', rows: [['Ana'], row] });
  expect(sheet.rows[1]).toEqual([7.5, 0.25, new Date('2026-07-03T14:05Z'), null, null, 0]);
  expect(sheet.cells.get('1,1').style.numFmt).toBe('0%');
});

test('text stays text', async () => {
  const texts = ['=1+1', '+A1', '@SUM(A1)', '007', '3/4', '#N/A', 'TRUE', '_x0041_', ' <é> & 李 '];
  const [sheet] = await readBack({ name: 'Names', rows: [texts] });
  expect(sheet.rows).toEqual([texts]);
  const parts = unzipSync(await writeWorkbook([{ name: 'Names', rows: [texts] }]));
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toMatch(/<f|t="[eb]"/);
});

test('headings are bold and stay in view, and columns fit their cells', async () => {
  const rows = [
    ['Pupil', 'A heading that is much longer than its marks', 'Note', 'N'],
    ['王小明王小明', 3, 'word '.repeat(40), 1],
  ];
  const [sheet] = await readBack({ name: 'Class', rows, frozenColumns: 1 });
  expect(sheet.freezePane).toEqual({ rows: 1, columns: 1 });
  expect(sheet.cells.get('0,0').style.font.bold).toBe(true);
  expect(sheet.cells.get('1,0').style.font?.bold).toBeFalsy();
  expect(sheet.columns.map(({ width }) => width)).toEqual([14, 20, 62, 10]);
  const sideOf = (cell) => sheet.cells.get(cell).style.alignment.horizontal;
  expect(['0,0', '0,1'].map(sideOf)).toEqual(['left', 'right']);
  expect(sheet.cells.get('1,2').style.alignment.wrapText).toBe(true);
});

test('any text makes a valid sheet name', async () => {
  const long = `${'x'.repeat(30)}😀`;
  const names = ['7/B: [maths]?', "'quoted'", '', 'History', 'same', 'SAME', long, long];
  const sheets = await readBack(...names.map((name) => ({ name, rows: [] })));
  expect(sheets.map(({ name }) => name)).toEqual([
    '7-B- -maths--',
    'quoted',
    '3',
    'History (2)',
    'same',
    'SAME (2)',
    'x'.repeat(30),
    `${'x'.repeat(27)} (2)`,
  ]);
});
