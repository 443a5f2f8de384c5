import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';
import { encoded } from './encodings.fixture.ts';

test.each([
  ['windows-1251', 'Какая планета находится ближе всего к нашему солнцу?'],
  ['windows-1250', 'Która z tych rzek jest najdłuższa i przepływa przez Kraków oraz Toruń?'],
  ['windows-1250', 'Která řeka protéká Prahou a ve kterém městě se vlévá do Labe?'],
  ['windows-1254', 'Aşağıdakilerden hangisi bir bilgisayarın çıkış birimi değildir?'],
  ['macintosh', 'Où est le café préféré de l’élève?'],
  ['macintosh', 'Qual é a função da memória?'],
])('reads %s, and says that it guessed: %s', async (page, text) => {
  const { questions, warnings } = await readBank(encoded(page, `${text} {T}`));
  expect(questions[0].text).toBe(text);
  expect(warnings).toEqual([
    { where: words('quiz.where.file'), reason: words('quiz.warning.encoding', { encoding: page }) },
  ]);
});

test('names from many languages do not pass for another code page', async () => {
  const text = 'Which of Søren, Molière and Dvorák was born in the town of Århus?';
  const { questions, warnings } = await readBank(Buffer.from(`${text} {T}`, 'latin1'));
  expect([questions[0].text, warnings]).toEqual([text, []]);
});
