import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';
import { workbook } from './workbook.fixture.ts';

const read = (content) => readBank(Buffer.from(content));
const tooMany = (most, things) => words('file.tooMany', { most, things });
const moodle = (inner) =>
  `<question type="truefalse"><questiontext><text>q</text>${inner}</questiontext>
  <answer fraction="100"><text>true</text></answer><answer><text>false</text></answer></question>`;

function sharingOneText(rows, length) {
  const row = (_, index) => `<row><c r="A${index + 1}" t="s"><v>0</v></c></row>`;
  const parts = unzipSync(workbook(Array.from({ length: rows }, row).join('')));
  parts['xl/sharedStrings.xml'] = Buffer.from(`<sst><si><t>${'x'.repeat(length)}</t></si></sst>`);
  return zipSync(parts);
}

test.each([
  [words('quiz.bank.tooLarge', { size: '32 MB' }), () => 'x'.repeat(2 ** 25 + 1)],
  [tooMany('2,000,000', 'lines'), () => 'x\n'.repeat(2_000_001)],
  [tooMany('500,000', 'rows'), () => workbook('<row r="500001"><c r="A500001"><v>1</v></c></row>')],
  [tooMany('200,000', 'questions'), () => `[{"choices":0}${',0'.repeat(200_000)}]`],
  [tooMany('5,000,000', 'jsonValues'), () => `[{"choices":[{}${',{}'.repeat(2_500_000)}]}]`],
  [tooMany('32,000,000', 'characters'), () => sharingOneText(1001, 32_000)],
  [words('file.tooDeep', { most: 32 }), () => '[{"a":'.repeat(100_000)],
  [words('file.tooDeep', { most: 256 }), () => `<quiz>${'<a>'.repeat(100_000)}`],
  [words('file.entities'), () => '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>'],
])('refuses a bank past a limit: %s', async (message, content) => {
  await expect(read(content())).rejects.toThrow(message);
});

test.each([
  ['GIFT', (filler) => `q {=a${filler}}\n\nq {T}`],
  ['Moodle XML', (filler) => `<quiz>${moodle(`<text>${filler}</text>`)}${moodle('')}</quiz>`],
])('%s: an endless question costs no other', async (_, write) => {
  const { questions, skipped } = await read(write('~b'.repeat(500_000)));
  expect(questions).toHaveLength(1);
  expect(skipped[0].reason).toBe(words('quiz.skip.itemTooLong'));
});

test('an attached file does not count towards the length of a question', async () => {
  const file = `<file name="a.pdf">${'A'.repeat(1_000_000)}</file>`;
  expect((await read(`<quiz>${moodle(file)}</quiz>`)).questions).toHaveLength(1);
});
