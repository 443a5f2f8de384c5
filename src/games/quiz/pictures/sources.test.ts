import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../test/support/cli.ts';
import { words } from '../../../../test/support/words.ts';
import { filesBeside } from '../../../platform/node/files-beside.ts';
import { readBank } from '../formats/bank.ts';
import { repackBank } from '../formats/load.ts';
import { line, wordFile } from '../formats/word.fixture.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { BLUE, GREEN, png, RED, urlOf } from './pictures.fixture.ts';

const [red, green, blue] = [png(RED), png(GREEN), png(BLUE)];
const read = (content, context) => readBank(Buffer.from(content), {}, context);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, one]) => [name, Buffer.from(one)])));
const sheet = (...images) =>
  ['Question,A,B,Correct,Image', ...images.map((name, n) => `Which ${n}?,x,y,A,${name}`)].join(
    '\n',
  );
const reasons = (remarks) => remarks.map(({ reason }) => reason);

/** The first question's pictures, each with its URL in place of its hash. */
function shown({ questions, pictures, skipped, warnings }) {
  expect([skipped, warnings]).toEqual([[], []]);
  return questions[0].pictures.map(({ hash, ...rest }) => ({ url: pictures[hash], ...rest }));
}

const file = (name, bytes) =>
  `<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>`;
const html = (tag, text, more = '') =>
  `<${tag}><text><![CDATA[${text}]]></text>${more}</${tag.split(' ')[0]}>`;
const ANSWERS = html('answer fraction="100"', 'x') + html('answer', 'y');
const moodle = (...parts) =>
  `<quiz><question type="multichoice">${parts.join('')}</question></quiz>`;

test('Moodle XML: each part has its own files, and rich text stays', async () => {
  const img = (alt) => `<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="${alt}">`;
  const bank = await read(
    moodle(
      html('questiontext', `<p>Name <b>this</b>:</p>${img('A *flag*')}`, file('a b.png', red)),
      html('generalfeedback', img('answer.png'), file('a b.png', blue)),
      ANSWERS,
    ),
  );
  expect(shown(bank)).toEqual([
    { url: urlOf(red), alt: 'A *flag*', in: 'text' },
    { url: urlOf(blue), alt: '', in: 'explanation' },
  ]);
  const { text, rich, explanation } = bank.questions[0];
  expect([text, rich, explanation]).toEqual(['Name this:', { text: 'Name **this**:' }, undefined]);
});

test('old Moodle XML: image_base64', async () => {
  const picture = `<image>a.png</image><image_base64>\n${red.toString('base64')}\n</image_base64>`;
  const bank = await read(moodle(html('questiontext', 'Which?'), picture, ANSWERS));
  expect(shown(bank)).toEqual([{ url: urlOf(red), alt: '', in: 'text' }]);
});

test('pictures in choices are lettered and keep their order, also for a room', async () => {
  const text = `## Which is red?\n- [ ] ![](${urlOf(blue)})\n- [x] ![Warm](${urlOf(red)})`;
  const bank = await read(text);
  expect(bank.questions[0]).toMatchObject({ choices: ['A', 'B'], correct: [1], keepOrder: true });
  expect(shown(bank)).toEqual([
    { url: urlOf(blue), alt: '', in: 'text', label: 'A' },
    { url: urlOf(red), alt: 'Warm', in: 'text', label: 'B' },
  ]);
  const again = await read(repackBank(bank), { isUpload: true });
  expect([again.questions, again.pictures]).toEqual([bank.questions, bank.pictures]);
});

test('a question about Markdown keeps its example', async () => {
  const bank = await read('What does ![a](a.png) do?\nA) `![a](a.png)`\nB) y\nANSWER: A');
  expect(bank.questions[0].text).toBe('What does ![a](a.png) do?');
  expect(bank.pictures).toBeUndefined();
});

test('a zip: Markdown in a folder, among litter, with paths as people type them', async () => {
  const bank = await read(
    zip({
      'week/README.txt': 'Hello',
      'week/quiz.md': '## Which?\n\n![A flag](./Img/caf%C3%A9%20(1).PNG "x")\n\n- [x] x\n- [ ] y',
      '__MACOSX/week/._quiz.md': '\0',
      'week/img/cafe\u0301 (1).png': red,
    }),
  );
  expect(bank.questions[0].text).toBe('Which?');
  expect(shown(bank)).toEqual([{ url: urlOf(red), alt: 'A flag', in: 'text' }]);
});

test('a picture is stored once, whatever its name', async () => {
  const files = { 'a.csv': sheet('a.png', 'b.png', 'a.png', 'c.png'), 'c.png': green };
  const { pictures, questions } = await read(zip({ ...files, 'a.png': red, 'b.png': red }));
  expect([questions.length, Object.values(pictures)]).toEqual([4, [urlOf(red), urlOf(green)]]);
});

test('a zip of two banks names them', async () => {
  const reading = read(zip({ 'a.csv': sheet(''), 'b.csv': sheet('') }));
  await expect(reading).rejects.toThrow(/a\.csv.*b\.csv/);
});

test('Word', async () => {
  const root = 'http://schemas.openxmlformats.org';
  const drawing = `<w:p><w:r><w:drawing xmlns:a="${root}/drawingml/2006/main"
    xmlns:wp="${root}/drawingml/2006/wordprocessingDrawing" xmlns:pic="${root}/drawingml/2006/picture"
    xmlns:r="${root}/officeDocument/2006/relationships"><wp:inline><wp:docPr descr="A flag"/>
    <a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic>
    </a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>`;
  const parts = unzipSync(
    wordFile(line('Which?'), drawing, ...['A) x', 'B) y', 'ANSWER: A'].map(line)),
  );
  const rels = `<Relationships xmlns="${root}/package/2006/relationships">
    <Relationship Id="p" Target="media/image1.png"/></Relationships>`;
  const bank = await read(
    zip({ ...parts, 'word/_rels/document.xml.rels': rels, 'word/media/image1.png': red }),
  );
  expect(bank.questions[0].text).toBe('Which?');
  expect(shown(bank)).toEqual([{ url: urlOf(red), alt: 'A flag', in: 'text' }]);
});

test('a picture pasted into a workbook belongs to the cell at its corner', async () => {
  const rows = [
    ['Question', 'A', 'B', 'Correct', 'Image'],
    ['Which?', 'x', 'y', 'A'],
  ];
  const images = [
    { data: red, type: 'png', altText: 'A flag', anchor: { from: { row: 1, col: 4 } } },
  ];
  const bank = await read(await writeXlsx({ sheets: [{ name: 'One', rows, images }] }));
  expect(shown(bank)).toEqual([{ url: urlOf(red), alt: 'A flag', in: 'text' }]);
});

test('a bank on disk reaches its own folder, and nothing else', async () => {
  const root = scratchFolder();
  mkdirSync(`${root}/bank/img`, { recursive: true });
  writeFileSync(`${root}/other.png`, blue);
  writeFileSync(`${root}/bank/img/own.png`, red);
  writeFileSync(`${root}/bank/a.csv`, '');
  symlinkSync(`${root}/other.png`, `${root}/bank/link.png`);
  symlinkSync(root, `${root}/bank/up`);
  const outside = [
    '../other.png',
    '%2e%2e/other.png',
    `${root}/other.png`,
    'link.png',
    'up/other.png',
  ];
  const text = sheet('img\\own.png', ...outside, 'https://example.invalid/a.png', 'img', 'a.mp3');
  const bank = await read(text, { readBeside: filesBeside(`${root}/bank/a.csv`) });
  expect(Object.values(bank.pictures)).toEqual([urlOf(red)]);
  expect(reasons(bank.skipped)).toEqual([
    ...outside.map(() => words('quiz.picture.outside')),
    ...['quiz.picture.remote', 'quiz.picture.missing', 'quiz.skip.needsMedia'].map((id) =>
      words(id),
    ),
  ]);
});

test("an explanation's missing picture is a warning", async () => {
  const bank = await read(
    moodle(
      html('questiontext', 'Which?'),
      html('generalfeedback', 'See <img src="a.png">'),
      ANSWERS,
    ),
  );
  expect(bank.questions).toEqual([
    { text: 'Which?', choices: ['x', 'y'], correct: [0], explanation: 'See' },
  ]);
  expect(reasons(bank.warnings)).toEqual([
    words('quiz.picture.leftOut', { reason: words('quiz.picture.missing') }),
  ]);
});

test('a server scales no large picture', async () => {
  const large = png(RED);
  for (const at of [16, 20]) large.writeUInt32BE(2001, at);
  const bank = await read(zip({ 'a.csv': sheet('a.png'), 'a.png': large }), { isUpload: true });
  expect(reasons(bank.skipped)).toEqual([words('quiz.picture.tooManyPixels', { most: 4 })]);
});

test('a bank with too many pictures is refused', async () => {
  const names = Array.from({ length: PICTURE_LIMITS.count + 1 }, (_, n) => `${n}.svg`);
  const readBeside = (name) => Buffer.from(`<svg id="${name}"></svg>`);
  await expect(read(sheet(...names), { readBeside })).rejects.toMatchObject({
    text: { id: 'quiz.bank.tooManyPictures' },
  });
});

test('a bank of too many pixels is refused from its headers, where a picture counts once', async () => {
  const huge = png(RED);
  for (const at of [16, 20]) huge.writeUInt32BE(8000, at);
  const names = Array.from({ length: 94 }, (_, n) => `${n}.png`);
  const readBeside = () => huge;
  await expect(read(sheet(...names), { readBeside })).rejects.toThrow(
    words('quiz.bank.tooManyPixels', { most: '6,000,000,000' }),
  );
  const shared = await read(sheet(...names.fill('0.png')), { readBeside });
  expect(reasons(shared.skipped)).toEqual(names.map(() => words('quiz.picture.damaged')));
});
