import fc from 'fast-check';
import { encode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { readBank } from '../formats/bank.ts';
import { MAX_PICTURES } from '../questions/picture.ts';
import { KINDS } from '../questions/question.ts';
import { check } from './check.ts';
import { BLANK_ROW, blankDraft, draftOf, withRows } from './draft.ts';
import { Editing } from './editing.ts';
import { loadFormat } from './format.ts';
import { previewCard } from './preview-card.ts';

const bytes = (text) => new TextEncoder().encode(text);
const rows = (...texts) =>
  texts.map((text) => ({ ...BLANK_ROW, text: text.replace('!', ''), isRight: text.includes('!') }));
const written = (changes) => check({ ...blankDraft(), text: 'Which?', ...changes });

let format = null;
beforeAll(async () => {
  format = await loadFormat();
});

test.each([
  {
    text: '2*3*4 <br> $5',
    choices: ['*a*', 'b'],
    correct: [1],
    seconds: 9,
    topic: 'T',
    level: 'hard',
    keepOrder: true,
  },
  { kind: 'all', text: 'Odd?', choices: ['1', '2', '3'], correct: [0, 2], explanation: 'Why.' },
  {
    kind: 'text',
    text: 'a',
    choices: ['l*m*'],
    correct: [0],
    exact: true,
    rich: { text: '**a**' },
  },
  { kind: 'number', text: 'Pi?', choices: ['3,14'], correct: [0], tolerance: 1e-7 },
  { kind: 'order', text: 'Sort', choices: ['a', 'b', 'c'], correct: [0, 1, 2] },
  {
    kind: 'match',
    text: 'Pair',
    prompts: ['p', 'q', 'r'],
    choices: ['x', 'y', 'spare'],
    correct: [0, 1, 0],
  },
  { text: 'a', choices: ['*b*', '1. c'], correct: [0], rich: { text: '*a*' } },
])('a question comes out of the editor as it went in: $text', (question) => {
  expect(check(draftOf(question))).toMatchObject({ problem: undefined });
  expect(check(draftOf(question)).question).toEqual(question);
});

test('an order is shown in its right order', () => {
  const draft = draftOf({
    kind: 'order',
    text: 'Sort',
    choices: ['c', 'a', 'b'],
    correct: [1, 2, 0],
  });
  expect(draft.rows).toEqual(rows('a', 'b', 'c'));
});

test('blank rows are left out, and the key follows', () => {
  expect(written({ rows: rows('', 'a', ' ', 'b!') }).question).toMatchObject({
    choices: ['a', 'b'],
    correct: [1],
  });
});

test.each([
  [{ rows: rows('a', 'b', '!') }, 'quiz.skip.noneRight'],
  [{ rows: rows('a!', 'b'), seconds: 'soon' }, 'quiz.skip.time'],
  [{ kind: 'number', rows: rows('7'), tolerance: 'a bit' }, 'quiz.skip.tolerance'],
  [{ kind: 'match', rows: rows('a', 'b') }, 'quiz.skip.empty'],
])(
  'a half-written question has its reason, and is exported all the same: %j',
  async (changes, id) => {
    const draft = { ...blankDraft(), text: 'Which?', ...changes };
    expect(check(draft).problem.id).toBe(id);
    const { file } = await format.exports[0].write({ drafts: [draft], pictures: {} });
    const [back] = (await format.fromFile(bytes(file))).drafts;
    expect([back.text, back.rows[0].text, check(back).problem.id]).toEqual([
      'Which?',
      draft.rows[0].text,
      id,
    ]);
  },
);

test('markup counts only while the question is formatted, also once it is played', async () => {
  const draft = { ...blankDraft(), text: '**Is** \\(x^2\\) odd?', rows: rows('a!', 'b') };
  const drafts = [draft, { ...draft, isFormatted: false }];
  const { questions } = await readBank(format.toPlay({ drafts, pictures: {} }));
  expect(questions.map(({ text }) => text)).toEqual(['Is x^2 odd?', draft.text]);
  expect(written({ text: '\\(\\nosuch\\)' }).warnings).toHaveLength(1);
});

test('a skipped question that looks whole is held back, even through an export', async () => {
  const gift = 'One?{=a ~b}\n\n[html]Two? <img src="gone.png">{=a ~b}\n\nThree?{=a ~b}';
  const kept = await format.fromFile(bytes(gift));
  const played = async (bank) => (await readBank(format.toPlay(bank))).questions.length;
  expect(kept.drafts.map(({ isHeld }) => isHeld)).toEqual([undefined, true, undefined]);
  const again = await format.fromFile(format.toPlay(kept));
  expect([await played(kept), await played(again)]).toEqual([2, 2]);
  again.drafts[1] = { ...again.drafts[1], isHeld: false };
  expect(await played(again)).toBe(3);
});

test('whatever is typed has a preview, and plays as the editor says', async () => {
  const typed = fc.constantFrom(
    '',
    ' ',
    'a',
    '7',
    '1,5',
    '*b*',
    '`',
    '\\(x\\)',
    '\\(',
    '```\nx\n```',
    '- a',
    '<br>',
    '$5 $6',
  );
  const row = fc.record({ text: typed, match: typed, isRight: fc.boolean() });
  const changes = fc.record({
    kind: fc.constantFrom(...KINDS),
    text: typed,
    explanation: typed,
    isFormatted: fc.boolean(),
    rows: fc.array(row, { maxLength: 4 }),
  });
  const drafts = fc
    .sample(changes, { seed: 1, numRuns: 400 })
    .map((one) => ({ ...blankDraft(), ...one }));
  const ready = drafts.map(check).filter(({ problem }) => !problem);
  for (const { question, problem } of drafts.map(check)) {
    expect(previewCard(question, false).feedback).toBeUndefined();
    if (!problem) expect(previewCard(question, true).feedback.right).toBe(true);
  }
  expect(ready.length).toBeGreaterThan(40);
  const { questions } = await readBank(format.toPlay({ drafts, pictures: {} }));
  expect(questions).toEqual(ready.map(({ question }) => question));
});

test("a choice's picture follows it past a move and a blank row", () => {
  const picture = { hash: '0123456789abcdef', alt: '', in: 'text', label: 'C' };
  const draft = { ...blankDraft(), rows: rows('', 'None', '!'), pictures: [picture] };
  const { question } = written(withRows(draft, [0, 2, 1]));
  expect(question).toMatchObject({
    choices: ['A', 'None'],
    correct: [0],
    pictures: [{ label: 'A' }],
    keepOrder: true,
  });
  expect(draftOf(question).rows).toEqual(rows('!', 'None'));
});

test('a picture beside a file is kept with it, and exported', async () => {
  const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  const sheet = bytes('Question,A,B,Correct,Image\nWhich?,x,y,A,dot.png');
  const kept = await format.fromFile(sheet, {}, { readBeside: () => png });
  expect(Object.values(kept.pictures)).toEqual([
    `data:image/png;base64,${Buffer.from(png).toString('base64')}`,
  ]);
  const { file } = await format.exports[0].write(kept);
  expect(await format.fromFile(bytes(file))).toEqual(kept);
});

function editor() {
  const file = { content: format.blank(), change: (content) => Object.assign(file, { content }) };
  const editing = new Editing(file);
  return { editing, texts: () => editing.bank.drafts.map(({ text }) => text) };
}

test('moving, deleting and typing are each undone in one step', () => {
  const { editing, texts } = editor();
  editing.edit({ text: 'a' }, 'text');
  editing.add();
  for (const text of ['b', 'be']) editing.edit({ text }, 'text');
  editing.move(1, 0);
  editing.remove();
  const seen = [1, 2, 3, 4].map(() => {
    const before = texts();
    editing.undo();
    return before;
  });
  expect(seen).toEqual([['a'], ['be', 'a'], ['a', 'be'], ['a', '']]);
  editing.redo();
  editing.redo();
  expect(texts()).toEqual(['a', 'be']);
});

test('a picture goes with its last question, comes back with it, and has a limit', () => {
  const { editing, texts } = editor();
  const picture = { hash: '0123456789abcdef', url: 'data:image/png;base64,' };
  for (let count = 0; count < MAX_PICTURES; count++) editing.addPicture(picture, 'text');
  expect(() => editing.addPicture(picture, 'text')).toThrow(String(MAX_PICTURES));
  editing.remove();
  expect([texts(), editing.bank.pictures]).toEqual([[''], {}]);
  editing.undo();
  expect(editing.bank.pictures).toEqual({ [picture.hash]: picture.url });
});
