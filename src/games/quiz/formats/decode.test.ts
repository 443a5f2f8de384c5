import { expect, test, vi } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { readBank } from './bank.ts';
import { encoded } from './encodings.fixture.ts';

const reasons = ({ warnings }) => warnings.map(({ reason }) => reason);
const named = (encoding) => [words('quiz.warning.encoding', { encoding })];

test.each([
  ['windows-1251', 'Какая планета находится ближе всего к нашему солнцу?'],
  ['windows-1250', 'Która z tych rzek jest najdłuższa i przepływa przez Kraków oraz Toruń?'],
  ['windows-1250', 'Která řeka protéká Prahou a ve kterém městě se vlévá do Labe?'],
  ['windows-1254', 'Aşağıdakilerden hangisi bir bilgisayarın çıkış birimi değildir?'],
  ['windows-1252', 'Which of Søren, Molière and Dvorák was born in the town of Århus?'],
  ['windows-1252', 'Is “£5” more than €6 at 20°C?'],
  ['macintosh', 'Où est le café préféré de l’élève?'],
  ['macintosh', 'Qual é a função da memória?'],
])('reads %s, and names it: %s', async (page, text) => {
  const bank = await readBank(encoded(page, `${text} {T}`));
  expect([bank.questions[0].text, reasons(bank)]).toEqual([text, named(page)]);
});

test('reads a short GBK file', async () => {
  const text = Buffer.from('ccabd1f4cac7bae3d0c7c2f0', 'hex');
  const bank = await readBank(Buffer.concat([text, Buffer.from(' {T}')]));
  expect([bank.questions[0].text, reasons(bank)]).toEqual(['太阳是恒星吗', named('gb18030')]);
});

test('an accent far into a long file is read', async () => {
  const text = `${'// a remark\n'.repeat(30_000)}Is the café open? {T}`;
  expect((await readBank(Buffer.from(text, 'latin1'))).questions[0].text).toBe('Is the café open?');
});

test('a chosen encoding overrules the guess, and is named only if the bytes do not fit', async () => {
  const bytes = Buffer.from('Is the café open? {T}', 'latin1');
  const bank = await readBank(bytes, { encoding: 'CP1251' });
  expect([bank.questions[0].text, reasons(bank)]).toEqual(['Is the cafй open?', []]);
  expect(reasons(await readBank(bytes, { encoding: 'utf-8' }))).toEqual(named('utf-8'));
  await expect(readBank(bytes, { encoding: 'morse' })).rejects.toThrow(
    pattern('file.noSuchEncoding', { encoding: 'morse' }),
  );
});

test('Unicode and a chosen encoding need no detector, and other files say what to do', async () => {
  const load = vi.fn(() => Promise.reject(new Error('offline')));
  vi.doMock('jschardet', load);
  const text = 'Café? {T}';
  await readBank(Buffer.from(text));
  await readBank(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await readBank(Buffer.from(text, 'latin1'), { encoding: 'latin1' });
  expect(load).not.toHaveBeenCalled();
  const refusal = words('file.unknownEncoding');
  await expect(readBank(Buffer.from(text, 'latin1'))).rejects.toThrow(refusal);
  vi.doUnmock('jschardet');
});
