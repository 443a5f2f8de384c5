import fc from 'fast-check';
import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { InputError } from '../../../engine/errors.ts';
import { readBank } from '../library.ts';
import { BUILT_IN_QUESTIONS } from '../questions/built-in.ts';
import { question } from '../rules/quiz.fixture.ts';
import { parseAction } from '../rules/schemas.ts';

const read = (json) => readBank(Buffer.from(JSON.stringify(json)));
const OLD = { pergunta: 'Qual é “isso”?', opcoes: { B: 'não', A: 80 }, resposta_correta: ' b' };
const OLD_READ = { text: 'Qual é “isso”?', choices: ['80', 'não'], correct: [1] };

test('reads back its own output, and a bare list', async () => {
  const bank = { format: 'tickcade', questions: BUILT_IN_QUESTIONS, skipped: [], warnings: [] };
  expect(await read(bank)).toEqual(bank);
  expect(await read(bank.questions)).toEqual(bank);
});

const text = JSON.stringify([OLD], null, 2);
test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['a code fence', Buffer.from(['```json', text, '```', ''].join('\n'))],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE without a mark', Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
])("reads the predecessor's format in %s", async (name, bytes) => {
  const bank = { format: 'python-game-sockets', questions: [OLD_READ], skipped: [] };
  const { warnings, ...rest } = await readBank(bytes);
  expect(rest).toEqual(bank);
  expect(warnings).toHaveLength(name === 'Windows-1252' ? 1 : 0);
});

test.each([
  [question(1, { text: undefined }), words('quiz.skip.missing', { field: '"text"' })],
  [question(1, { choices: ['one'] }), words('quiz.skip.fewChoices', { least: 2 })],
  [question(1, { choices: [...'123456789'] }), words('quiz.skip.manyChoices', { most: 8 })],
  [question(1, { choices: ['one', ' '] }), words('quiz.skip.empty', { part: 'choice' })],
  [question(1, { choices: ['same', 'same'] }), words('quiz.skip.unclearKey')],
  [question(1, { correct: [] }), words('quiz.skip.noneRight')],
  [question(1, { correct: [4] }), words('quiz.skip.notAnIndex')],
  [question(1, { correct: 'B' }), words('quiz.skip.notAnIndex')],
  [question(1, { seconds: 0 }), words('quiz.skip.time', { most: 600 })],
  [
    question(1, { text: 'x'.repeat(2001) }),
    words('quiz.skip.tooLong', { part: 'text', most: 2000 }),
  ],
  [null, words('quiz.skip.notAQuestion')],
])('skips an odd item and says where and why (%#)', async (item, reason) => {
  const { questions, skipped } = await read([question(0), item, question(2)]);
  expect(questions).toEqual([question(0), question(2)]);
  expect(skipped).toEqual([{ where: words('quiz.where.question', { number: 2 }), reason }]);
});

test('never guesses a key that names no choice', async () => {
  const { skipped } = await read([OLD, { ...OLD, resposta_correta: 'C' }]);
  expect(skipped[0].reason).toBe(words('quiz.skip.respostaNamesNothing'));
});

test('drops control characters, and keeps markup and line breaks as text', async () => {
  const { questions } = await read([question(1, { text: '<i>\x1b[2Jif x:\r\n\ty\u202e' })]);
  expect(questions[0].text).toBe('<i>[2Jif x:\n  y');
});

test.each([
  [' \n', words('quiz.bank.empty')],
  ['Buy milk.\nCall home.\n', words('quiz.bank.unknownFormat')],
  ['{"name": "x"}', words('quiz.bank.unknownFormat')],
  ['[{"pergunta": "a",\n"opcoes" 1}]', words('quiz.bank.json', { line: 2, column: 10 })],
  ['[{},\n{},\n]', words('quiz.bank.json', { line: 3, column: 1 })],
])('refuses %j', async (content, message) => {
  await expect(readBank(Buffer.from(content))).rejects.toThrow(message);
});

test('whatever a file holds, it is refused or gives questions that can be dealt', async () => {
  const field = fc.constantFrom(...Object.keys(question(1)), ...Object.keys(OLD), 'level');
  const items = fc
    .tuple(fc.constantFrom(OLD, question(1)), field, fc.jsonValue())
    .map(([item, key, value]) => ({ ...item, [key]: value }));
  const check = async (json) => {
    const bank = await read(json).catch((error) => {
      expect(error).toBeInstanceOf(InputError);
    });
    for (const asked of bank?.questions ?? []) {
      expect(parseAction({ type: 'deal', question: asked }).question).toEqual(asked);
    }
  };
  await fc.assert(fc.asyncProperty(fc.oneof(fc.array(items), fc.jsonValue()), check), { seed: 1 });
});
