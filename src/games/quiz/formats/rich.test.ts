import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { Random } from '../../../engine/random.ts';
import { readBank } from '../library.ts';
import { shuffleChoices } from '../questions/shuffle.ts';
import { parseRich } from '../rich/parse.ts';
import { escapeMarkdown } from '../rich/write.ts';
import { withoutKey } from '../rules/answers.ts';
import { loadMarkdownReader } from './markdown.ts';
import { line, run, table, wordFile } from './word.fixture.ts';

const readMarkdown = await loadMarkdownReader();

/** The tree in short, as `strong(a)` and `tex(x^2)`. */
function outline(node) {
  if (typeof node === 'string') return node.replaceAll('\u2060', '');
  if ('tex' in node) return `${node.isDisplayed ? 'TEX' : 'tex'}(${node.tex})`;
  return `${node.tag}${node.number ?? ''}(${node.children.map(outline).join('')})`;
}
const shown = (rich) => rich && parseRich(rich).map(outline).join('');
const reasons = (remarks) => remarks.map(({ reason }) => reason);
const json = (question) =>
  readBank(JSON.stringify([{ choices: ['y', 'n'], correct: [0], ...question }]));
const moodle = (text, format = 'html') =>
  readBank(`<quiz><question type="multichoice"><questiontext format="${format}"><text><![CDATA[${text}]]></text>
  </questiontext><answer fraction="100"><text>y</text></answer><answer><text>n</text></answer></question></quiz>`);

describe('typed Markdown', () => {
  test.each([
    ['**Not** *so*, `a*b*`', 'Not so, a*b*', 'strong(Not) em(so), code(a*b*)'],
    ['$x^2$ or \\[\\frac{a}{b+1}\\]', 'x^2 or a/(b+1)', 'tex(x^2) or TEX(\\frac{a}{b+1})'],
    ['H<sub>2</sub>O <u>a</u> <sup>', 'H_2O _a_ <sup>', 'Hsub(2)O u(a) <sup>'],
    [
      'Q\n```py\nif a:\n\n    b  = 1\n```',
      'Q\nif a:\n\n    b  = 1',
      'p(Q)pre(if a:\n\n    b  = 1)',
    ],
    ['`f`:\nif a:\n  b', 'f:\nif a:\n  b', 'p(code(f):\nif a:\n  b)'],
    ['1. a\n3. b\nc', '1. a\n3. b\nc', 'ol(li1(p(a))li3(p(b)))p(c)'],
    [
      '|a|b|\n|-|-|\n|1|2|\nSum?',
      '| a | b |\n| 1 | 2 |\nSum?',
      'table(thead(tr(th(a)th(b)))tbody(tr(td(1)td(2))))p(Sum?)',
    ],
  ])('%j reads as %j', async (typed, plain, tree) => {
    expect(readMarkdown(typed)).toEqual({ plain, rich: typed });
    expect(shown(typed)).toBe(tree);
  });

  test.each([
    '$5 and $6',
    '$5-$6, or 5$ and 6$',
    '$HOME/$USER and $a.$b',
    'a<br>b <b>c</b> <script>d</script>',
    '2*3*4, 2**3**2, (a+b)*(c+d)*e, a * b * c',
    '__init__ and a_b_c, _____ or _____',
    '- 5',
    '1. e4',
    '# a\n> b\n\nc\n---',
    '[a](javascript:b) ![c](d.png) <http://e.test>',
  ])('%j is no markup', async (typed) => {
    expect(readMarkdown(typed)).toEqual({ plain: typed });
  });

  test('any plain text, once escaped, reads as itself', async () => {
    const piece = fc.constantFrom(...'a1 *_`~\\$|()[]-+.&;#\n', '<u>', '</u>', '&lt;', '```');
    const texts = fc.array(piece, { maxLength: 14 }).map((pieces) =>
      pieces
        .join('')
        .replace(/\s*\n\s*/g, '\n')
        .trim(),
    );
    const holds = async (text) => expect(readMarkdown(escapeMarkdown(text)).plain).toBe(text);
    await fc.assert(
      fc.asyncProperty(texts, async (text) => void (await holds(text))),
      { seed: 1, numRuns: 3000 },
    );
  });

  test.each([
    '\\frac{1}{',
    '\\href{http://a.test}{b}',
    '\\includegraphics{a.png}',
    '\\ref{a}',
    '\\style{position:fixed}{a}',
    '\\def\\a#1{\\a{#1#1}}\\a{x}',
    '\\begin{align\\relax at}{99999999}a\\end{alignat}',
    '\\begin{alignat}{99999999}a\\end{alignat}',
    '{'.repeat(999) + 'x'.repeat(1002),
  ])('bad TeX shows as typed, with a warning (%#)', async (tex) => {
    const { plain, warning } = readMarkdown(`\\(${tex}\\)`);
    expect([plain, warning.id]).toEqual([`\\(${tex}\\)`, 'quiz.warning.maths']);
  });
});

describe('HTML', () => {
  test.each([
    ['un<b>happy</b> <i>(a)</i>b <b>c</b><b>d</b>', 'unstrong(happy) em((a))b strong(c)strong(d)'],
    ['<b>a <i>b</i></b> <s>c</s> 2*3 `x` $a$', 'strong(a em(b)) s(c) 2*3 `x` $a$'],
    ['<b><p>a</p><p>- b</p></b>', 'p(strong(a))p(strong(- b))'],
    ['<p><code>a`b</code></p><p>- 1</p>', 'p(code(a`b))p(- 1)'],
    ['<pre>a<br>\t<span>b</span> &lt;c&gt;\n```</pre>', 'pre(a\n  b <c>\n```)'],
    ['<ol start="9"><li>a<ul><li>b</ul><li>c</ol>d', 'ol(li9(p(a)ul(li(p(b))))li10(p(c)))p(d)'],
    ['<ol type="a"><li><i>x</i><li>y</ol>', 'p(a. em(x)\nb. y)'],
    [
      '<table><tr><th>a|b<th>\\(|x|\\)<tr><td colspan=2>1</table>',
      'table(thead(tr(th(a|b)th(tex(|x|))))tbody(tr(td(1)td())))',
    ],
    ['$$a_1 &lt; b_2$$ [tex]c[/tex]', 'tex(a_1 < b_2) tex(c)'],
    [
      '<math><mfrac><mi>a</mi><msqrt><mn>2</mn><mo>%</mo></msqrt></mfrac></math>',
      'tex(\\frac{a}{\\sqrt{2\\%}})',
    ],
    ['<a href="javascript:a" onclick="b"><b>c</b></a><script>d</script>', 'strong(c)'],
    ['<p>$5 and $6</p><p style="color: red">2*3</p>', undefined],
  ])('%s shows as %j', async (html, tree) => {
    const { questions, warnings } = await moodle(html);
    expect([shown(questions[0].rich?.text), warnings]).toEqual([tree, []]);
  });
});

describe('a plain source', () => {
  test.each([
    ['2*3*4 is \\(x^2\\), *not* $5', '2*3*4 is x^2, *not* $5', '2*3*4 is tex(x^2), *not* $5'],
    ['求\\(\\frac12\\)的值', '求 1/2的值', '求tex(\\frac12)的值'],
    [
      'Is `f` <b>?\n```py\nif a:\n    f()\n```\n- b',
      'Is f <b>?\nif a:\n    f()\n- b',
      'p(Is code(f) <b>?)pre(if a:\n    f())p(- b)',
    ],
    ['$$a=1$$ or \\[\\pi\\]', 'a=1 or π', 'TEX(a=1) or TEX(\\pi)'],
  ])('%j reads as %j', async (text, plain, tree) => {
    const [question] = (await json({ text })).questions;
    expect([question.text, shown(question.rich.text)]).toEqual([plain, tree]);
  });

  test.each([
    '$5 and $6 <br> **a** $x$',
    'echo `date` $$ and $$',
    "sed 's/\\(a\\)/\\1/'",
    'grep \\[a-z\\]',
  ])('%j stays as typed', async (text) => {
    expect((await json({ text })).questions).toEqual([{ text, choices: ['y', 'n'], correct: [0] }]);
  });

  test('bad TeX stays as typed, with a warning', async () => {
    const { questions, warnings } = await json({ text: 'Is \\(\\nosuch\\)?' });
    expect([questions[0].text, reasons(warnings)]).toEqual([
      'Is \\(\\nosuch\\)?',
      [words('quiz.warning.maths')],
    ]);
  });

  test("a sheet's Code column is code", async () => {
    const [question] = (await readBank('Question,Code,A,B,Correct\nPrints?,"if a:\n  b*c*d",x,y,A'))
      .questions;
    expect([question.text, shown(question.rich.text)]).toEqual([
      'Prints?\nif a:\n  b*c*d',
      'p(Prints?)pre(if a:\n  b*c*d)',
    ]);
  });
});

test('a Markdown bank keeps its code, and its bold type does not give the key away', async () => {
  const bank =
    '## Is `f` *pure*?\n\n```py\ndef f():\n\n    pass\n```\n\n- [x] **Yes**\n- [ ] `no`\n- [ ]\n  ```\n  a\n    b\n  ```\n\nIt is $O(1)$.\n1. x';
  const [{ rich, ...question }] = (await readBank(bank)).questions;
  expect(question).toEqual({
    text: 'Is f pure?\ndef f():\n\n    pass',
    choices: ['Yes', 'no', 'a\n  b'],
    correct: [0],
    explanation: 'It is O(1).\n1. x',
  });
  expect([rich.text, ...rich.choices, rich.explanation].map(shown)).toEqual([
    'p(Is code(f) em(pure)?)pre(def f():\n\n    pass)',
    null,
    'code(no)',
    'pre(a\n  b)',
    'p(It is tex(O(1)).)ol(li1(p(x)))',
  ]);
});

test("GIFT's Markdown keeps its lines, and passes to the choices", async () => {
  const [question] = (await readBank('[markdown]Run:\n```\nif a\\:\n  b\n```\n{=`1` ~[plain]`2`}'))
    .questions;
  expect(question).toMatchObject({ text: 'Run:\nif a:\n  b', choices: ['1', '`2`'] });
  expect(question.rich.choices).toEqual(['`1`', null]);
});

test('JSON may give only the Markdown, but not something else', async () => {
  const rich = { text: '**a**', choices: ['`b`', 'c'] };
  expect((await json({ rich, choices: undefined })).questions).toEqual([
    { text: 'a', choices: ['b', 'c'], correct: [0], rich },
  ]);
  for (const bad of ['a', { text: 1 }, { choices: 'a' }, { text: 'a'.repeat(6001) }]) {
    const { skipped } = await json({ text: 'a', rich: bad });
    expect(reasons(skipped)).toEqual([words('quiz.skip.rich', { text: 6000, choice: 1500 })]);
  }
});

test.each([
  ['<code>\\(a\\)</code> \\(b^2\\)', 'html'],
  ['\\(a\\)', 'plain_text'],
  ['\\\\(a\\\\)', 'markdown'],
])('what is read from %s reads back the same', async (text, format) => {
  const { questions } = await moodle(text, format);
  expect(questions[0].text).toContain('\\(a\\)');
  expect((await readBank(JSON.stringify(questions))).questions).toEqual(questions);
});

test('rich text is shuffled with its choices, and its explanation waits for the reveal', () => {
  const choices = [...'abcdef'];
  const rich = { choices: choices.map((one) => `*${one}*`), explanation: '*why*' };
  const dealt = shuffleChoices(
    { text: 'q', choices, correct: [0], explanation: 'why', rich },
    new Random('a'),
  );
  expect(dealt.choices).not.toEqual(choices);
  expect(withoutKey(dealt).rich).toEqual({ choices: dealt.choices.map((one) => `*${one}*`) });
  expect(withoutKey(dealt, true).rich.explanation).toBe('*why*');
});

describe('Word', () => {
  const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;
  const bold = (text) => run(text, '<w:b/>');
  const maths = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const fraction = `<m:oMath><m:f><m:num>${maths('ab-1')}</m:num><m:den>${maths('2')}</m:den></m:f></m:oMath>`;
  const KEY = paragraph(bold('Answer:'), run(' B'));

  test('emphasis, powers, equations, tables and indentation are kept', async () => {
    const file = wordFile(
      paragraph(bold('1.'), run(' Which is '), bold('not'), run(' 2*3*4?')),
      table([
        ['x', 'y'],
        ['1', '2'],
      ]),
      line('if x:'),
      line('    y'),
      paragraph(run('A) x'), run('2', '<w:vertAlign w:val="superscript"/>')),
      paragraph(run('B) '), fraction),
      KEY,
    );
    const [{ text, choices, rich }] = (await readBank(file)).questions;
    expect([text, ...choices]).toEqual([
      'Which is not 2*3*4?\n| x | y |\n| 1 | 2 |\nif x:\n    y',
      'x^2',
      '(ab-1)/2',
    ]);
    expect([rich.text, ...rich.choices].map(shown)).toEqual([
      'p(Which is strong(not) 2*3*4?)table(thead(tr(th(x)th(y)))tbody(tr(td(1)td(2))))p(if x:\n    y)',
      'xsup(2)',
      'tex(\\frac{ab-1}{2})',
    ]);
  });

  test.each([[bold('B) y z')], [run('B) ') + bold('y z')], [run('B) y ') + bold('z')]])(
    'bold type on the key is not shown (%#)',
    async (right) => {
      const { questions } = await readBank(
        wordFile(paragraph(bold('q')), line('A) x'), paragraph(right), KEY),
      );
      expect(questions).toEqual([{ text: 'q', choices: ['x', 'y z'], correct: [1] }]);
    },
  );
});

test('a question in Markdown that has no key is skipped alone', async () => {
  const bank = await readBank('One?\n- [x] a\n- [ ] b\n\nTwo?\n- [ ] c\n- [ ] d\n');
  expect(bank.questions).toHaveLength(1);
  expect(reasons(bank.skipped)).toEqual([words('quiz.skip.noAnswerLine')]);
});
