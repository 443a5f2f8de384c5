import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { UnclearFileError } from '../../../engine/errors.ts';
import { readBank } from '../library.ts';
import { loadBank, readPlayableBank } from './load.ts';
import { bankControls } from './settings.ts';

const bytesOf = (text) => new TextEncoder().encode(text);
const text = (...choices) => ({ kind: 'text', choices, correct: [...choices.keys()] });
const number = (value, tolerance) => ({
  kind: 'number',
  choices: [value],
  correct: [0],
  tolerance,
});
const any = (choices, correct) => ({ choices: [...choices], correct });
const all = (choices, correct) => ({ kind: 'all', ...any(choices, correct) });
const order = (choices, correct) => ({ kind: 'order', ...any(choices, correct) });
const match = (prompts, choices, correct) => ({
  kind: 'match',
  prompts: [...prompts],
  ...any(choices, correct),
});

/** `expected` is the key of a question that reads "Q", or the id of the reason to skip it. */
async function expectRead(file, expected, warning, options) {
  const { questions, skipped, warnings } = await readBank(file, options);
  const reasons = (remarks) => remarks.map(({ reason }) => reason);
  const isSkipped = typeof expected === 'string';
  expect(reasons(skipped)).toEqual(isSkipped ? [words(`quiz.skip.${expected}`)] : []);
  expect(questions).toEqual(isSkipped ? [] : [{ text: 'Q', ...expected }]);
  expect(reasons(warnings)).toEqual(warning ? [words(`quiz.warning.${warning}`)] : []);
}

test.each([
  ['=no one#Yes =nobody', text('no one', 'nobody')],
  ['=Nazareth =%75%Nazereth', text('Nazareth'), 'partMarks'],
  ['=%0%not* =*Paris', text('*Paris'), 'exceptions'],
  ['=<br>', text('<br>')],
  ['\n=x = 2\n=2\n', text('x = 2', '2')],
  ['=x = 2', 'bareEquals'],
  ['=x=2', 'bareEquals'],
  ['#1822:5', number('1822', 5)],
  ['#3,14:0,01', number('3.14', 0.01)],
  ['#0.1..0.3', number('0.2', 0.1)],
  ['#-5..-1', number('-3', 2)],
  ['#\n=1822:0 #Yes\n=%50%1822:2 #Close\n~#No', number('1822', 0), 'partMarks'],
  ['#=10:1 =10:2', number('10', 2)],
  ['#=2 =-2', 'severalNumbers'],
  ['#1,000', 'unclearNumber'],
  ['#5 m', 'unclearNumber'],
  ['~%50%a ~%50%b ~%-100%c', all('abc', [0, 1])],
  ['=a =b ~c', any('abc', [0, 1])],
  ['~=a ~=b ~c', any('abc', [0, 1])],
  ['=a -> x =b -> y =c -> x = -> z', match('abc', 'xyz', [0, 1, 0])],
  ['=a -> x =b', 'notPairs'],
  ['=p->x ~p.x', any(['p->x', 'p.x'], [0])],
  ['####Any view will do.', 'essay'],
])('GIFT: {%s}', (body, expected, warning) => expectRead(`Q {${body}}`, expected, warning));

const answer = (fraction, value, more = '') =>
  `<answer fraction="${fraction}"><text>${value}</text>${more}</answer>`;
const pair = (left, right) =>
  `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;
const option = (value, group) =>
  `<selectoption><text>${value}</text><group>${group}</group></selectoption>`;
const xml = (type, inner, asked = 'Q') =>
  `<quiz><question type="${type}"><questiontext><text>${asked}</text></questiontext>${inner}</question></quiz>`;

test.each([
  [
    'multichoice',
    `<single>false</single>${answer(50, 'a')}${answer(50, 'b')}${answer(0, 'c')}`,
    all('abc', [0, 1]),
  ],
  [
    'multichoice',
    `<single>true</single>${answer(100, 'a')}${answer(100, 'b')}${answer(0, 'c')}`,
    any('abc', [0, 1]),
  ],
  [
    'shortanswer',
    `<usecase>1</usecase>${answer(100, '&lt;b&gt;')}${answer(0, '*')}`,
    { ...text('<b>'), exact: true },
  ],
  [
    'numerical',
    answer(100, '9.81', '<tolerance>0.1</tolerance>') + answer(0, '*'),
    number('9.81', 0.1),
  ],
  [
    'numerical',
    `${answer(100, '5')}<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>`,
    { ...number('5', 0), text: 'Q (m)' },
    'unit',
  ],
  ['matching', pair('a', 'x') + pair('b', 'y') + pair('', 'z'), match('ab', 'xyz', [0, 1])],
  ['ordering', answer(1, 'a') + answer(2, 'b') + answer(3, 'c'), order('abc', [0, 1, 2])],
  ['essay', '', 'essay'],
  ['calculated', answer(100, '{a}+{b}'), 'otherKind'],
])('Moodle XML: %s %#', (type, inner, expected, warning) =>
  expectRead(xml(type, inner), expected, warning),
);

test.each([
  ['{1:SHORTANSWER:=Bern#Yes~=Berne~Zurich}', text('Bern', 'Berne')],
  ['{:SAC:%100%a\\}b}', { ...text('a}b'), exact: true }],
  ['{2:NM:=23.8:0.1}', number('23.8', 0.1)],
  ['{1:MC:a~=b~c#No}', { ...any('abc', [1]), keepOrder: true }],
  ['{1:MRS:=a~b~=c}', all('abc', [0, 2])],
  ['{1:SA:=a} and {1:SA:=b}', 'severalGaps'],
])('a cloze: %s', (gap, key) =>
  expectRead(
    xml('cloze', '', `It is ${gap}.`),
    typeof key === 'string' ? key : { ...key, text: 'It is _____.' },
  ),
);

test('a missing word is picked from its own group', () =>
  expectRead(xml('gapselect', option('x', 2) + option('a', 1) + option('b', 1), 'Q [[3]]'), {
    ...any('ab', [1]),
    text: 'Q _____',
  }));

test.each([
  ['Checkbox,x,y,z,"1,3"', all('xyz', [0, 2])],
  ['多选题,x,y,z,AC', all('xyz', [0, 2])],
  ['Single choice,x,y,z,"1,3"', any('xyz', [0, 2])],
  ['Multiple Choice,x,y,z,"1,3"', any('xyz', [0, 2]), 'anyScores'],
  ['Fill-in-the-Blank,grey,gray,,', text('grey', 'gray')],
  ['Fill-in-the-Blank,x,y,,2', any('xy', [1]), 'picked'],
  ['short answer,,,,grey | gray', text('grey', 'gray')],
  ['short answer,,,,a || b', text('a || b')],
  ['short answer,,,,grey; gray', text('grey; gray'), 'maybeAList'],
  ['short answer,,,,a*b', text('a*b'), 'wildcard'],
  [',,,,Paris', 'typedOrCards'],
  ['Numérico,,,,"9,8 ± 5%"', number('9.8', 0.49)],
  ['number,,,,1.000', 'unclearNumber'],
  ['order,x,y,z,', order('xyz', [0, 1, 2])],
  ['Reorder,x,y,z,"2,3,1"', order('xyz', [1, 2, 0])],
  ['order,x,y,z,CAB', order('xyz', [2, 0, 1])],
  ['order,x,y,z,z > y > x', order('xyz', [2, 1, 0])],
  ['order,3,1,2,"1,2,3"', 'ambiguousKey'],
  ['order,x,y,z,"1,2"', 'noneRight'],
  ['Matching,a = x,b = y,= z,', match('ab', 'xyz', [0, 1])],
  ['Matching,a,b,c,', 'notPairs'],
  ['Open-Ended,,,,', 'essay'],
  ['Poll,x,y,,', 'otherKind'],
])('a sheet: %s', (row, expected, warning) =>
  expectRead(`Question,Type,A,B,C,Correct\nQ,${row}`, expected, warning),
);

test.each([
  [{ type: 'multi_select', options: [...'xyz'], answer: ['x', 'z'] }, all('xyz', [0, 2])],
  [{ type: 'short_answer', answers: ['grey', 'gray'] }, text('grey', 'gray')],
  [{ answer: 3.14, tolerance: 0.01 }, number('3.14', 0.01)],
  [{ type: 'ordering', items: [...'xyz'] }, order('xyz', [0, 1, 2])],
  [{ type: 'ordering', options: [...'xyz'], answer: [2, 0, 1] }, order('xyz', [2, 0, 1])],
  [{ type: 'matching', pairs: { a: 'x', b: 'y' } }, match('ab', 'xy', [0, 1])],
  [
    {
      type: 'match',
      pairs: [
        { left: 'a', right: 'x' },
        { left: 'b', right: 'y' },
      ],
    },
    match('ab', 'xy', [0, 1]),
  ],
])('JSON: %j', (item, expected) =>
  expectRead(JSON.stringify([{ question: 'Q', ...item }]), expected),
);

test('several keys follow the user, the wording or the layout, and are otherwise pointed out', async () => {
  const aiken = (asked) => `${asked}\nA) x\nB) y\nC) z\nANSWER: A, C`;
  await expectRead(aiken('Q'), any('xyz', [0, 2]), 'anyScores');
  await expectRead(aiken('Q'), any('xyz', [0, 2]), undefined, { several: 'any' });
  await expectRead(aiken('Q'), all('xyz', [0, 2]), undefined, { several: 'all' });
  const asked = 'Mark all that apply.';
  await expectRead(aiken(asked), { ...all('xyz', [0, 2]), text: asked });
  await expectRead('Q\n- [x] x\n- [ ] y\n- [x] z', all('xyz', [0, 2]));
  const kahoot = (asked) =>
    `Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n${asked},x,y,z,"1,3"`;
  await expectRead(kahoot('Q'), any('xyz', [0, 2]));
  await expectRead(kahoot(asked), { ...all('xyz', [0, 2]), text: asked });
});

test.each([
  'Question,Answer\nCat?,chat\nLegs?,4\nAgent?,007',
  '[{"q":"Cat?","answer":"chat"},{"q":"Legs?","answer":4},{"q":"Agent?","answer":"007"}]',
])('only questions and answers are never guessed at: %s', async (file) => {
  const refusal = await readPlayableBank(bytesOf(file)).catch((error) => error);
  expect(refusal).toBeInstanceOf(UnclearFileError);
  expect(refusal.message).toContain('--answers typed');
  expect(bankControls(refusal.found, {})[0].field.key).toBe('answers');
  const typed = await readBank(file, { answers: 'typed' });
  expect(typed.questions).toMatchObject([text('chat'), number('4', 0), text('007')]);
  const [card] = (await readBank(file, { answers: 'flashcards' })).questions;
  expect(card.choices.toSorted()).toEqual(['007', '4', 'chat']);
  expect(card.choices[card.correct[0]]).toBe('chat');
});

test('among choices, a row with only an answer is typed, unless that names a missing choice', async () => {
  const bank = await readBank('Question,A,B,Correct\nP,x,y,A\nQ,,,Paris\nR,,,B');
  expect(bank.questions[1]).toEqual({ text: 'Q', ...text('Paris') });
  expect(bank.warnings).toMatchObject([{ reason: words('quiz.warning.typed') }]);
  expect(bank.skipped).toMatchObject([{ reason: words('quiz.skip.keyNamesNothing') }]);
});

test.each([
  [
    '$CATEGORY: Art\n\nQ {####Why}',
    { kind: 'text', ...any('', []), explanation: 'Why', topic: 'Art' },
  ],
  ['Q {~x ~y}', any('xy', [])],
  ['Q\nA) x\nB) y\nANSWER: F', any('xy', [])],
  ['Question,A,B,Correct,Time\nQ,x,y,9,20', { ...any('xy', []), seconds: 20 }],
  ['[{"text":"Q","choices":["x",{}],"correct":[0,7],"level":3}]', any(['x', ''], [0])],
])('a skipped item keeps what was read, but not for programs: %s', async (file, draft) => {
  expect((await loadBank(bytesOf(file))).skipped[0].draft).toEqual({ text: 'Q', ...draft });
  expect(Object.keys((await readBank(file)).skipped[0])).toEqual(['where', 'reason']);
});
