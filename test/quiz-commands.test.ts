import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { encoded } from '../src/games/quiz/formats/encodings.fixture.ts';
import { run, scratchFile, scratchFolder } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

test('the template, printed or written, passes the check', () => {
  const written = path.join(scratchFolder(), 'bank.csv');
  expect(run(['quiz', 'template', '--out', written]).status).toBe(0);
  const workbook = path.join(scratchFolder(), 'bank.xlsx');
  expect(run(['quiz', 'template', '--out', workbook]).status).toBe(0);
  expect(JSON.parse(run(['quiz', 'check', workbook, '--json']).stdout).format).toBe('xlsx');
  for (const file of [
    written,
    workbook,
    scratchFile('printed.csv', run(['quiz', 'template']).stdout),
  ]) {
    const { status, stdout } = run(['quiz', 'check', file, '--list']);
    expect(status).toBe(0);
    expect(stdout).toMatch(pattern('quiz.check.counts', { playable: 8, skipped: 0, warnings: 0 }));
    for (const key of [
      '* B) Mercury',
      '* The Sun',
      '* 3.14 ± 0.01',
      '2) Earth',
      '* Mars → Phobos',
    ]) {
      expect(stdout).toContain(key);
    }
  }
});

test('a template that replaces a filled-in file keeps a copy of it, each time', () => {
  const file = scratchFile('week3.csv', 'my questions');
  const copy = path.join(path.dirname(file), 'week3-old.csv');
  const { status, stderr } = run(['quiz', 'template', '--out', file]);
  expect(status).toBe(0);
  expect(stderr).toContain(words('quiz.template.kept', { copy }));
  expect(run(['quiz', 'template', '--out', file]).status).toBe(0);
  expect(fs.readFileSync(copy, 'utf8')).toBe('my questions');
  expect(fs.readFileSync(file, 'utf8')).toContain('Mercury');
});

// Its library is CommonJS and loads on demand, which a bundle can get wrong.
test('check reads an older code page', () => {
  const text = 'Какая планета находится ближе всего к нашему солнцу?';
  const file = scratchFile('old.gift', encoded('windows-1251', `${text} {T}`));
  expect(run(['quiz', 'check', file, '--list']).stdout).toContain(text);
});

test.each([
  ['Buy milk.', pattern('quiz.bank.unknownFormat')],
  [
    'Who? {~Ada ~Bo}',
    pattern('quiz.bank.unplayable', {
      first: pattern('quiz.remark', { where: words('quiz.where.line', { number: 1 }) }),
    }),
  ],
])('check exits 2 on %j, naming the file', (content, message) => {
  const { status, stderr } = run(['quiz', 'check', scratchFile('bad.txt', content)]);
  expect(status).toBe(2);
  expect(stderr).toMatch(pattern('error.at', { place: /bad\.txt/, cause: message }));
});

test('tickcade/quiz exports exactly these names, and reads as the command does', async () => {
  const library = await import('../dist/library/quiz.js');
  expect(Object.keys(library).sort()).toEqual(['InputError', 'readBank']);
  const content = 'Sure? {T}\n\nSure? {T}\n\nWhy? {}';
  const printed = run(['quiz', 'check', scratchFile('bank.gift', content), '--json']).stdout;
  expect(await library.readBank(content)).toEqual(JSON.parse(printed));
  expect(JSON.parse(printed)).toMatchObject({ skipped: [{ where: 'line 5' }] });
  expect(JSON.parse(printed).warnings).toEqual([{ where: 'line 3', reason: 'it repeats line 1' }]);
  await expect(library.readBank(new ArrayBuffer(0))).rejects.toThrow(library.InputError);
});

test('the commands and the library read a bank by its settings', async () => {
  const bytes = encoded('windows-1251', 'кот;cat\nдом;house');
  const file = scratchFile('words.csv', bytes);
  const fileSettings = { columns: 'term,meaning', encoding: 'windows-1251' };
  const flags = ['--columns', fileSettings.columns, '--encoding', fileSettings.encoding];
  expect(run(['quiz', 'check', file]).stderr).toContain(words('quiz.bank.unknownColumns'));
  expect(run(['quiz', 'check', file, '--list', ...flags]).stdout).toContain('1. кот');
  expect(run(['arena', 'quiz', '--games', '1', '--bank', file, ...flags]).status).toBe(0);
  expect(run(['serve', ...flags]).stderr).toContain(
    words('cli.needsFile', { flag: 'columns', file: 'bank' }),
  );
  const { quiz, startMatch } = await import('../dist/library/index.js');
  const match = await startMatch(quiz, {
    options: { mode: 'party' },
    files: { bank: bytes },
    fileSettings,
  });
  expect(JSON.parse(match.replay()).setup.questions).toBe(2);
});
