import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fuzz } from '../../../test/support/mutate.ts';
import { words } from '../../../test/support/words.ts';
import { fitName, nameKey } from '../../engine/room.ts';
import { plainLine } from '../../engine/text.ts';
import { workbook } from '../../games/quiz/formats/workbook.fixture.ts';
import { LONGEST_NAME } from '../kept-files.ts';
import { readNames } from './names.ts';
import { sheetOfText, sheetsOfFile } from './sheets.ts';

const read = (text, reading) => readNames(sheetOfText(text), reading);
const THREE = ['Ana Silva', 'João Pé', 'Chloé Le Roy'];

const TOO_MANY_ROWS = words('names.tooManyRows', { most: '10,000' });

const SAME_LIST = {
  plain: 'Ana Silva\nJoão Pé\nChloé Le Roy',
  'blank lines and spaces': '\n \n  Ana   Silva \r\n\r\nJoa\u0303o\u00a0Pé\rChloé Le Roy\n\n',
  'one line': 'Ana Silva, João Pé, Chloé Le Roy',
  'mail recipients': '"Silva, Ana" <a@x.org>; João Pé <j@x.org>; Chloé Le Roy <c@x.org>;',
  numbered: '1. Ana Silva\n02) João Pé\n3 - Chloé Le Roy',
  bullets: '• Ana Silva\n- João Pé\n* Chloé Le Roy',
  'a header': 'Student name\nAna Silva\nJoão Pé\nChloé Le Roy',
  'a title': 'Class 7B\nAna Silva\nJoão Pé\nChloé Le Roy\nTotal: 3',
  'titles in Portuguese':
    'Escola Dom Pedro\nProfessora: Rita\n6º A\nAna Silva\nJoão Pé\nChloé Le Roy',
  'a title in French': 'Liste des élèves\nAna Silva\nJoão Pé\nChloé Le Roy',
  'a title in Chinese': '七年级一班\n1、Ana Silva\n2、João Pé\n3、Chloé Le Roy',
  'surname first': 'Silva, Ana\nPé, João\nLe Roy, Chloé',
  'surname first, for some': '1. Silva, Ana\n2. João Pé\n3. Le Roy, Chloé',
  'surname first, under a header': 'Name\nSilva, Ana\nPé, João\nLe Roy, Chloé',
  'surname first, under its own header': 'Surname, Name\nSilva, Ana\nPé, João\nLe Roy, Chloé',
  'surname first, with no quotes':
    'Name,Email\nSilva, Ana,a@x.org\nJoão Pé,j@x.org\nLe Roy, Chloé,',
  'surname first, in quotes':
    'ID,Student,Parent name\n1,"Silva, Ana",Eva\n2,"Pé, João",Rui\n3,"Le Roy, Chloé",Luc',
  'two columns':
    'E-mail,Last name,First name\na@x.org,Silva,Ana\nj@x.org,Pé,João\nc@x.org,Le Roy,Chloé',
  Portuguese: 'Diário;;\n;;\nNº;Nome;Sobrenome\n1;Ana;Silva\n2;João;Pé\n3;Chloé;Le Roy',
  French: 'sep=;\nNOM;Prénom;Né(e) le\nSilva;Ana;1/2/2014\nPé;João;\nLe Roy;Chloé;',
  'a name and a first name': 'Name\tFirst name\nAna Silva\tAna\nJoão Pé\tJoão\nChloé Le Roy\tChloé',
  'other columns and no header':
    '1\tF\tAna Silva\ta@x.org\n2\tM\tJoão Pé\tj@x.org\n3\tF\tChloé Le Roy\t',
  'two pages': 'Nome do(a) aluno(a)\nAna Silva\nJoão Pé\nNome do(a) aluno(a)\nChloé Le Roy',
  'side by side': 'No,Name,No,Name\n1,Ana Silva,3,Chloé Le Roy\n2,João Pé,,',
  'a repeat': 'Ana Silva\nJoão Pé\nana silva\nChloé Le Roy',
};

test.each(Object.entries(SAME_LIST))('a list with %s', (_, text) => {
  const { names, layout } = read(text);
  expect([names, layout.isGuess]).toEqual([THREE, undefined]);
});

test.each([
  ['七年级一班名单\n序号,学号,姓名,性别\n1,701,王小明,男\n2,702,李　娜,女', ['王小明', '李娜']],
  ['姓,名\n王,小明\n欧阳,娜', ['王小明', '欧阳娜']],
  ['班超，王小明，李娜', ['班超', '王小明', '李娜']],
  [
    'Jimmy Page\nAna Lista\nKing, Jr.\nMary-Jo O’Neil',
    ['Jimmy Page', 'Ana Lista', 'King Jr.', 'Mary-Jo O’Neil'],
  ],
  ['Student 1\nStudent 2', ['Student 1', 'Student 2']],
  ['Silva, Ana', ['Ana Silva']],
  ['Ana\tSilva', ['Ana Silva']],
  ['ID,Last name,First name,Born', []],
  ['Email\na@x.org', []],
  ['Silva, Ana\nZed 1\nZed 2', ['Ana Silva', 'Zed 1', 'Zed 2']],
  ['late\tAna\n\tBo\n\tCy', ['Ana', 'Bo', 'Cy']],
  ['School\nTerm 2\nRoom 4\nNo;Name\n1;Ana', ['Ana']],
  ['Bo\u001b[2J\u202e\n=SUM(A1)', ['Bo[2J', '=SUM(A1)']],
])('%j', (text, names) => {
  expect(read(text).names).toEqual(names);
});

test('columns with no header are a guess, which can be overruled', () => {
  expect(read('Ana,Silva\nBo,Lee')).toMatchObject({
    names: ['Ana Silva', 'Bo Lee'],
    layout: { isGuess: true },
  });
  expect(read('SILVA;Ana\nLEE;Bo').names).toEqual(['Ana SILVA', 'Bo LEE']);
  expect(read('Silva,Ana\nLee,Bo', { columns: { name: 1, surname: 0 } }).names).toEqual([
    'Ana Silva',
    'Bo Lee',
  ]);
});

test('a name that comes twice is two pupils if the rows differ, and the teacher can say', () => {
  const twins = 'Ana,a@x.org\nAna,b@x.org\nAna,b@x.org';
  expect(read(twins)).toMatchObject({ names: ['Ana', 'Ana 2'], numbered: ['Ana 2'] });
  expect(read(twins, { repeats: 'merge' }).names).toEqual(['Ana']);
  expect(read(twins, { repeats: 'keep' }).names).toEqual(['Ana', 'Ana 2', 'Ana 3']);
  expect(read(twins, { known: ['ana', 'Ana 2'] }).names).toEqual([]);
});

test('every row that gives no name is accounted for', () => {
  const long = 'x'.repeat(LONGEST_NAME + 1);
  const { names, leftOut } = read(`7B\nName\nAna\nb@x.org\n${long}\nAna\nCy`, { known: ['Cy'] });
  expect(names).toEqual(['Ana']);
  expect(leftOut.map(({ text, why }) => `${why} ${text}`)).toEqual([
    'heading 7B',
    'heading Name',
    'noName b@x.org',
    `tooLong ${long}`,
    'repeat Ana',
    'known Cy',
  ]);
});

test('a filter may hide any number of rows', () => {
  const { names, leftOut } = readNames({ rows: [['Ana']], hidden: Array(200_000).fill(['Bo']) });
  expect([names, leftOut.length]).toEqual([['Ana'], 200_000]);
});

const SHEET = [['Turma 6A'], ['Nº', 'Nome'], ...THREE.map((name, index) => [index + 1, name])];

test.each([
  ['a workbook', workbook(SHEET)],
  ['UTF-16', Buffer.from(`\ufeff${SAME_LIST.plain}`, 'utf16le')],
  ['Windows-1252', Buffer.from(SAME_LIST.French, 'latin1')],
])('%s gives the same names', async (_, bytes) => {
  expect(readNames((await sheetsOfFile(bytes)).sheets[0]).names).toEqual(THREE);
});

test.each([
  [strToU8('%PDF-1.7'), words('kind.pdf')],
  [zipSync({ 'word/document.xml': strToU8('<a/>') }), words('kind.zip')],
  [workbook(SHEET).subarray(0, 200), words('file.damagedZip')],
  [strToU8('<html><table>'), words('names.markup', { wayOut: words('names.wayOut') })],
  [strToU8('Ana\n'.repeat(10_001)), TOO_MANY_ROWS],
  [workbook(...Array(3).fill(Array(3334).fill(['Ana']))), TOO_MANY_ROWS],
])('a file that is no list is refused with the cause: %#', async (bytes, cause) => {
  await expect(sheetsOfFile(bytes)).rejects.toThrow(cause);
});

test('lists that stand side by side each count their rows', () => {
  const lists = (rows) => ({
    rows: [Array(200).fill('Name'), ...Array(rows).fill(['Bo'])],
    hidden: [],
  });
  expect(readNames(lists(50)).names).toEqual(['Bo']);
  expect(() => readNames(lists(51))).toThrow(TOO_MANY_ROWS);
});

test('a filter may hide more rows than a list can have', () => {
  const { names, leftOut } = readNames({ rows: [['Ana']], hidden: Array(200_000).fill(['Bo']) });
  expect([names, leftOut.length]).toEqual([['Ana'], 200_000]);
});

test('any list gives different names that a room can show, or a refusal', () =>
  fuzz([...Object.values(SAME_LIST), workbook(SHEET)], 1000, async (content) => {
    const { sheets } = await sheetsOfFile(Uint8Array.from(Buffer.from(content)));
    for (const { names } of sheets.map((sheet) => readNames(sheet))) {
      expect(new Set(names.map(nameKey)).size).toBe(names.length);
      const isSound = (name) =>
        fitName(name) && plainLine(name) === name && [...name].length <= LONGEST_NAME;
      expect(names.filter((name) => !isSound(name))).toEqual([]);
    }
  }));
