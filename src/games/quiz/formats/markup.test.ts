import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';

const answer = ([mark, text]) =>
  `<answer fraction="${mark}"><text><![CDATA[${text}]]></text></answer>`;
const moodle = (html, more = '', marks = [100, 0]) =>
  `<question type="multichoice"><questiontext format="html"><text><![CDATA[${html}]]></text>
  </questiontext>${more}${marks.map((mark, at) => answer([mark, `c${at}`])).join('')}</question>`;
const read = (...questions) => readBank(`<quiz>${questions.join('')}</quiz>`);
const reasons = (remarks) => remarks.map(({ reason }) => reason);

test.each([
  ['3<sup>k-1</sup> or 3<sup>k</sup>-1', '3^(k-1) or 3^k-1'],
  [
    'a<sub>i+1</sub>, H<sub>2</sub>O, e<sup>x</sup>y, the 2<sup>nd</sup>',
    'a_(i+1), H_2O, e^x y, the 2nd',
  ],
  ['2<sup>(a)+(b)</sup> 10<span style="vertical-align: super">-3</span>', '2^((a)+(b)) 10^(-3)'],
  ['Pick<ol type="I" start="3"><li>x<li><p>y</p></ol><ul><li>z</ul>', 'Pick\nIII. x\nIV. y\n• z'],
  ['<ol style="list-style-type: lower-alpha"><li>x<li value="4">y</ol>', 'a. x\nd. y'],
  [
    '<table><tr><th><th>p<th>q<tr><td rowspan=2>r<td colspan=2><p>s</p><tr><td>t<td>u</table>',
    '| | p | q |\n| r | s | |\n| | t | u |',
  ],
  ['She <u>runs </u>fast, <del>not</del> <u>&nbsp; &nbsp;</u>.', 'She _runs_ fast, ~~not~~ _____.'],
  ['Is x<y in <stdio.h>?', 'Is x<y in <stdio.h>?'],
  ['<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>3</mn></mfrac></math>', '(a+1)/3'],
  [
    '<math><semantics><msqrt><mn>2</mn></msqrt><annotation>no</annotation></semantics></math>',
    '√(2)',
  ],
  ['\\(2\\frac{1}{3} - \\frac{1}{2}x\\) or 4\\(\\frac12\\)', '2 1/3−(1/2)x or 4 1/2'],
  ['$$6 \\div \\frac{2}{3} = \\frac{1}{2a}$$', '6÷(2/3)=1/(2a)'],
  ['\\[\\sqrt[3]{x+1} &lt; \\left(\\frac{a}{b}\\right)^{2n}\\]', '((x+1)^(1/3))<(a/b)^(2n)'],
  ['\\(\\sin 30^\\circ, \\vec{v}, \\overline{AB}\\)', 'sin 30°,vec(v),overline(AB)'],
  ['\\(\\begin{pmatrix}1&amp;2\\\\3&amp;4\\end{pmatrix}\\)', '(1, 2; 3, 4)'],
  ['$5 and $6, <code>\\(a\\)</code>', '$5 and $6, \\(a\\)'],
])('%s reads as %j', async (html, text) => {
  const { questions, warnings } = await read(moodle(html));
  expect([questions[0].text, warnings]).toEqual([text, []]);
});

test.each([
  ['\\(\\nosuch{x}\\)', '\\(\\nosuch{x}\\)'],
  ['$\\alpha$', '$\\alpha$'],
  ['\\(\\binom{5}{2}\\)', '(5; 2)'],
])('the formula %s gets a warning', async (html, text) => {
  const { questions, warnings } = await read(moodle(html));
  expect([questions[0].text, reasons(warnings)]).toEqual([text, [words('quiz.warning.maths')]]);
});

test("of several languages, the file's first is asked throughout", async () => {
  const span = (lang, text) => `<span class="multilang" lang="${lang}">${text}</span>`;
  const { questions, warnings } = await read(
    moodle(`${span('fr', 'Un')} ${span('es', 'Uno')}`),
    moodle('{mlang es}Dos{mlang}{mlang fr}Deux{mlang}?'),
    moodle('Is <span lang="de">Hund</span> or <span lang="fr">chat</span> a dog?'),
  );
  expect(questions.map(({ text }) => text)).toEqual(['Un', 'Deux?', 'Is Hund or chat a dog?']);
  expect(reasons(warnings)).toEqual(Array(2).fill(words('quiz.warning.languages')));
});

test.each([
  [moodle('q', '', [25, 100, 0]), [1], true],
  [moodle('q', '<single>true</single>', [80, 20, 0]), [0], true],
  [moodle('q', '<single>false</single>', [70, 30, -100]), [0, 1], false],
  ['q {~%25%a =b ~c}', [1], true],
  ['q {~%70%a ~%30%b ~c}', [0, 1], false],
  ['q {~a ~b ~=c}', [2], false],
  ['q {\n~=a\n~b\n}', [0], false],
])('part marks, and ~= (%#)', async (item, correct, isWarned) => {
  const { questions, warnings } = await (item.startsWith('<') ? read(item) : readBank(item));
  expect(questions[0].correct).toEqual(correct);
  expect(questions[0].choices.join()).not.toContain('=');
  expect(reasons(warnings)).toEqual(isWarned ? [words('quiz.warning.partMarks')] : []);
});

test('shuffleanswers keeps the order only when it is off', async () => {
  const items = ['0', 'false', '1', 'true'].map((set) =>
    moodle('q', `<shuffleanswers>${set}</shuffleanswers>`),
  );
  const { questions } = await read(...items, moodle('q'));
  expect(questions.map(({ keepOrder }) => keepOrder === true)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("an old Moodle's picture is not left out in silence", async () => {
  const { skipped } = await read(moodle('q', '<image>map.png</image>'));
  expect(reasons(skipped)).toEqual([words('quiz.picture.missing')]);
});

test('choices that only their pictures tell apart need those pictures', async () => {
  const { skipped } = await readBank('q {=Graph <img src\\="a"> ~Graph <img src\\="b">}');
  expect(reasons(skipped)).toEqual([words('quiz.picture.missing')]);
});

test('GIFT has formulas too', async () => {
  const { questions } = await readBank(
    'Is \\(\\frac\\{x\\}\\{2\\} \\neq 1\\)? {=$$x^\\{10\\}$$ ~no}',
  );
  expect(questions[0]).toEqual({
    text: 'Is x/2≠1?',
    choices: ['x^10', 'no'],
    correct: [0],
    rich: { text: 'Is \\(\\frac{x}{2} \\neq 1\\)?', choices: ['\\(x^{10}\\)', null] },
  });
});

test('CSV as it is typed: spaces before quotation marks, and a title in them', async () => {
  const rows = ['Question, A, B, Correct', '"Emma" is by?,x,y,A', 'Where?, "Rome, Italy", y, A'];
  const { questions } = await readBank([...rows, '"a\nb",x,y,B'].join('\n'));
  expect(questions.map(({ text, choices }) => [text, choices[0]])).toEqual([
    ['"Emma" is by?', 'x'],
    ['Where?', 'Rome, Italy'],
    ['a\nb', 'x'],
  ]);
});
