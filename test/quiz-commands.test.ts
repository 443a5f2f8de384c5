import path from 'node:path';
import { expect, test } from 'vitest';
import { encoded } from '../src/games/quiz/formats/encodings.fixture.ts';
import { run, scratchFile, scratchFolder } from './support/cli.ts';

test('the template, printed or written, passes the check', () => {
  const written = path.join(scratchFolder(), 'bank.csv');
  expect(run(['quiz', 'template', '--out', written]).status).toBe(0);
  for (const file of [written, scratchFile('printed.csv', run(['quiz', 'template']).stdout)]) {
    const { status, stdout } = run(['quiz', 'check', file, '--list']);
    expect(status).toBe(0);
    expect(stdout).toContain('3 playable questions, 0 skipped, 0 warnings');
    expect(stdout).toContain('* B) Mercury');
  }
});

// Its library is CommonJS and loads on demand, which a bundle can get wrong.
test('check reads an older code page', () => {
  const text = 'Какая планета находится ближе всего к нашему солнцу?';
  const file = scratchFile('old.gift', encoded('windows-1251', `${text} {T}`));
  expect(run(['quiz', 'check', file, '--list']).stdout).toContain(text);
});

test.each([
  ['Buy milk.', 'Not a question bank'],
  ['Who? {=Ada}', 'No question can be played. In line 1'],
])('check exits 2 on %j, naming the file', (content, message) => {
  const { status, stderr } = run(['quiz', 'check', scratchFile('bad.txt', content)]);
  expect(status).toBe(2);
  expect(stderr).toContain(`bad.txt: ${message}`);
});

test('tickcade/quiz exports exactly these names, and reads as the command does', async () => {
  const library = await import('../dist/library/quiz.js');
  expect(Object.keys(library).sort()).toEqual(['InputError', 'readBank']);
  const content = 'Sure? {T}\n\nSure? {T}\n\nWhy? {}';
  const printed = run(['quiz', 'check', scratchFile('bank.gift', content), '--json']).stdout;
  expect(await library.readBank(content)).toEqual(JSON.parse(printed));
  await expect(library.readBank(new ArrayBuffer(0))).rejects.toThrow(library.InputError);
});
