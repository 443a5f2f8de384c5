import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';

const read = (...lines) => readBank(Buffer.from(lines.join('\n')));
const reasons = (remarks) => remarks.map(({ where, reason }) => [where, reason]);
const line = (number) => words('quiz.where.line', { number });
const moodle = (html, choice = 'x') =>
  `<question type="multichoice"><questiontext format="html"><text><![CDATA[${html}]]></text>
  </questiontext><answer fraction="-50"><text>007</text></answer>
  <answer fraction="33.3"><text><![CDATA[${choice}]]></text></answer></question>`;

test('GIFT: categories, blanks, weights and explanations', async () => {
  const { questions } = await read(
    '$CATEGORY: $course$/top/TCP//IP/Hard',
    '::t:: [html]<b>If</b> x = 1: {~%-50%a#no ~%50%b\\=c ####So &amp; so} it is.',
  );
  expect(questions).toEqual([
    {
      kind: 'all',
      text: 'If x = 1: _____ it is.',
      rich: { text: '**If** x = 1: _____ it is.' },
      choices: ['a', 'b=c'],
      correct: [1],
      explanation: 'So & so',
      topic: 'TCP/IP',
      level: 'hard',
    },
  ]);
});

test('GIFT: a bare = in a choice never makes a right answer', async () => {
  const bank = await read('q{=2+2=4 ~2+2=5}', '', 'r{~1=2 ~3}', '', 's{', '~2+2=5', '=2+2=4', '}');
  expect(bank.questions).toEqual([{ text: 's', choices: ['2+2=5', '2+2=4'], correct: [1] }]);
  expect(bank.skipped.map(({ where }) => where)).toEqual([line(1), line(3)]);
});

test('Aiken: a missing ANSWER line does not lend the next key', async () => {
  const bank = await read('q', 'A) w', 'B) x', 'A long', 'one', 'A) y', 'too', 'B) z', 'answer:a');
  expect(bank.questions).toEqual([{ text: 'A long\none', choices: ['y too', 'z'], correct: [0] }]);
  expect(reasons(bank.skipped)).toEqual([[line(1), words('quiz.skip.noAnswerLine')]]);
});

test('Moodle XML: HTML becomes text, and a damaged question costs no other', async () => {
  const html = '<p>Is x<sup>2</sup>\n &lt; 4?</p><pre>if x:\n  y</pre><script>no</script>';
  const deep = '<question type="truefalse"><questiontext><text>q</questiontext></question>';
  const bank = await read('<quiz>', '<question type="multichoice"><name>', deep, moodle(html));
  expect(bank.questions).toEqual([
    {
      rich: { text: 'Is x<sup>2</sup> < 4?\n\n```\nif x:\n  y\n```' },
      text: 'Is x^2 < 4?\nif x:\n  y',
      choices: ['007', 'x'],
      correct: [1],
    },
  ]);
  expect(reasons(bank.skipped)).toEqual(
    [1, 2].map((number) => [
      words('quiz.where.question', { number }),
      words('quiz.skip.damagedXml'),
    ]),
  );
});

test.each([
  ['Name it. <img src="a.png" alt="A cat">', 'x'],
  ['Is this <img src="a.png" alt="shape"> round?', 'x'],
  ['Is a <img src="a.png"> round?', 'x'],
  ['<audio src="a.mp3"></audio> Who sings?', 'x'],
  ['Which is round?', '<img src="a.png" alt="circle">'],
])('does not ask %s blind', async (html, choice) => {
  const why = html.includes('audio') ? 'quiz.skip.needsMedia' : 'quiz.picture.missing';
  const { skipped } = await read('<quiz>', moodle(html, choice), '</quiz>');
  expect(reasons(skipped)).toEqual([[words('quiz.where.question', { number: 1 }), words(why)]]);
});

test.each([
  ['entities', (text) => text.replace('é', '&eacute;')],
  ['URL encoding', encodeURIComponent],
  ['Base64', (text) => Buffer.from(text).toString('base64')],
])('Open Trivia DB with %s', async (_, encode) => {
  const fields = { type: 'boolean', difficulty: 'easy', category: 'Food', question: 'A café?' };
  const item = Object.entries({ ...fields, correct_answer: 'False' }).map(([k, v]) => [
    k,
    encode(v),
  ]);
  const results = [{ ...Object.fromEntries(item), incorrect_answers: [encode('True')] }];
  expect((await read(JSON.stringify({ results }))).questions).toEqual([
    { text: 'A café?', choices: ['True', 'False'], correct: [1], topic: 'Food', level: 'easy' },
  ]);
});

test('warns of repeats and of answers that give themselves away', async () => {
  const items = [
    'Pick {=a ~b}',
    'pick {~b =a}',
    'Pick {~a =b}',
    'Pick {=c ~d}',
    'Where is Paris Zoo? {=Paris ~Rome}',
    'Paris or Rome? {=Paris ~Rome}',
    `Why? {=${'because '.repeat(6)} ~no}`,
    'What is in the picture below? {=a ~b}',
  ];
  expect(reasons((await read(items.join('\n\n'))).warnings)).toEqual([
    [line(3), words('quiz.warning.repeats', { where: line(1) })],
    [line(5), words('quiz.warning.repeatsOtherwise', { where: line(1) })],
    [line(9), words('quiz.warning.holdsAnswer')],
    [line(13), words('quiz.warning.longAnswer')],
    [line(15), words('quiz.warning.picture')],
  ]);
});

test('a question that reads like a header does not make the file a sheet', async () => {
  const bank = await read(
    '```',
    'Question 5: left, right or up?',
    'A) x',
    'B) y',
    'ANSWER: B',
    '```',
  );
  expect(bank).toMatchObject({ format: 'aiken', questions: [{ correct: [1] }], skipped: [] });
});

test('JSON under a comment is refused, and not taken for a sheet', async () => {
  const item = '[{"id":1,"question":"q","correct_answer":"x","incorrect_answers":["y"]}]';
  await expect(read('// week 3', item)).rejects.toThrow(words('quiz.bank.unknownFormat'));
});

test('OpenTriviaQA: an item that has lost its #Q is reported', async () => {
  const { skipped } = await read('q', '^ x', 'A x', 'B y', '#Q r', '^ y', 'A x', 'B y');
  expect(reasons(skipped)).toEqual([[line(2), words('quiz.skip.noQuestionLine')]]);
});

test('a reason can hold a brace and a backslash', async () => {
  const { skipped } = await read('q {=a ~b} r {=c ~d}');
  expect(skipped[0].reason).toMatch(/ \{: .* \\\{$/);
});
