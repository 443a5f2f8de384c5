import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { readBank } from '../library.ts';
import { workbook } from './workbook.fixture.ts';

const RIVER = { text: 'Longest river?', choices: ['Seine', 'Nile', 'Po'], correct: [1] };
const read = (content, options) =>
  readBank(typeof content === 'string' ? content : JSON.stringify(content), options);
const keysOf = ({ questions }) =>
  questions.map(({ choices, correct }) => correct.map((index) => choices[index]).join('+'));
const reasonsOf = ({ skipped }) => skipped.map(({ reason }) => reason);
const whole = (...questions) => expect.objectContaining({ questions, skipped: [], warnings: [] });

test.each([
  'id,question,opt1,opt2,opt3,ans\n7,Longest river?,Seine,Nile,Po,opt2',
  'Question,optiona,optionb,optionc,Answer\n1. Longest river?,Seine,Nile,Po,B) Nile',
  'Question,A,B,C,Correct (zero-based)\nLongest river?,Seine,Nile,Po,1',
  'Question,Option 0,Option 1,Option 2,Answer\nLongest river?,Seine,Nile,Po,1',
  'Question,Choices,Answer\nLongest river?,Seine; Nile; Po,Nile',
  'Question;Options;Answer\nLongest river?;Seine, Nile, Po;b',
  'Question,Options,Answer\nLongest river?,"Seine\nNile\nPo",2',
  `question,answers,correct\nLongest river?,"['Seine', 'Nile', 'Po']",Nile`,
  'Longest river?\nA) Seine\nB) Nile\nC) Po\nAnswer: B) Nile',
  'Q4: Longest river?\n(a) Seine\n(b) Nile\n(c) Po\nCorrect answer: nile',
  '1、Longest river?\nA.Seine B.Nile C.Po\n答案：B',
  'Longest river?\na. Seine\n*b. Nile\nc. Po',
  'Longest river?\na. Seine\nb. Nile *\nc. Po',
  'Longest river?\nA) Seine\nB) Nile (correct)\nC) Po',
  '# Rivers\n\n## 1. Longest river?\n\n* [ ] Seine\n* [X] Nile\n* [ ] Po\n\n---',
  '**Question 1:** Longest river?\n- A) Seine\n- B) Nile\n- C) Po\n\n**Answer:** B',
  '### Longest river?\n- Seine\n- **Nile**\n- Po',
  [{ question: RIVER.text, options: RIVER.choices, answer: 'Nile' }],
  [{ question: RIVER.text, choices: RIVER.choices, correctAnswer: 'B' }],
  { quiz: [{ q: RIVER.text, options: { c: 'Po', a: 'Seine', b: 'Nile' }, answer: 'b' }] },
  { 1: { frage: RIVER.text, a: 'Seine', b: 'Nile', c: 'Po', lösung: 'b' } },
  [{ pergunta: RIVER.text, opcoes: RIVER.choices, resposta_correta: 'Nile' }],
  [
    {
      prompt: RIVER.text,
      answers: RIVER.choices.map((text) => ({ text, isCorrect: text === 'Nile' })),
    },
  ],
  [
    {
      questions: [
        { text: RIVER.text, options: RIVER.choices.map((text, id) => ({ id, text })), answer: 1 },
      ],
    },
  ],
])('reads %j', async (content) => {
  expect(await read(content)).toEqual(whole(RIVER));
});

test.each([
  ['Questão;Alternativa A;Alternativa B;Gabarito;Nível;Justificativa', 'Difícil', 'Falso', 'Falso'],
  [
    'Pregunta;Opción 1;Opción 2;Respuesta correcta;Dificultad;Explicación',
    'difícil',
    'verdadero',
    'Verdadero',
  ],
  ['Énoncé;Choix 1;Choix 2;Bonne réponse;Niveau;Explication', 'Difficile', 'FAUX', 'Faux'],
  ['Frage;Antwort A;Antwort B;Richtige Antwort;Schwierigkeit;Erklärung', 'schwer', 'wahr', 'Wahr'],
  ['题目;选项A;选项B;正确答案;难度;解析', '困难', '错', '错误'],
])('reads a sheet titled %s', async (header, level, truth, shown) => {
  const bank = await read(`${header}\nq;x;y;B;${level};why\nr;;;${truth};;`);
  expect(bank.questions[0]).toMatchObject({ level: 'hard', explanation: 'why' });
  expect(keysOf(bank)).toEqual(['y', shown]);
});

test.each([
  'Veja a figura abaixo',
  'Según la siguiente imagen',
  'Le schéma ci-dessous',
  'Die folgende Abbildung',
  '如图所示',
])('%s speaks of a picture', async (text) => {
  const { warnings } = await read([{ ...RIVER, text }]);
  expect(warnings[0].reason).toBe(words('quiz.warning.picture'));
});

test('a passage and code join the question, and any other column is named', async () => {
  const bank = await read('Question,Code,Passage,Hint,A,B,Key\nWhy?,f(x),Read.,psst,x,y,A');
  expect(bank.questions[0].text).toBe('Read.\nWhy?\nf(x)');
  expect(bank.warnings).toEqual([
    {
      where: words('quiz.where.titledColumn', { title: 'Hint' }),
      reason: words('quiz.warning.column'),
    },
  ]);
  expect((await read('Code,Question,Answer\nGEO-1,Why?,true')).questions[0].text).toBe('Why?');
});

test('numbers count from 0 only when the bank or the user shows it', async () => {
  const bank = (...keys) =>
    keys.map((answer, at) => ({ question: `q${at}`, options: [...'xyz'], answer }));
  expect(keysOf(await read(bank(1, 0)))).toEqual(['y', 'x']);
  expect(keysOf(await read(bank(1, 3)))).toEqual(['x', 'z']);
  expect(reasonsOf(await read(bank(1)))).toEqual([words('quiz.skip.keysFromZero')]);
  expect(keysOf(await read(bank(1), { keys: 'from-0' }))).toEqual(['y']);
  expect(keysOf(await read('Question,A,B,C,Key\nq,x,y,z,1\nr,x,y,z,0'))).toEqual(['y', 'x']);
  expect(reasonsOf(await read('Question,A,B,C,Answer index\nq,x,y,z,1'))).toEqual([
    words('quiz.skip.keysFromZero'),
  ]);
});

test.each(['\n', '\n\n'])('an explanation stays with its question, between %j', async (gap) => {
  const item = (number) =>
    `${number}. Is ${number}.5 big?\nA) x\nB) y\nAnswer: A\nExplanation: one\ntwo`;
  const asked = { choices: ['x', 'y'], correct: [0], explanation: 'one\ntwo' };
  expect(await read([item(1), item(2)].join(gap))).toEqual(
    whole({ text: 'Is 1.5 big?', ...asked }, { text: 'Is 2.5 big?', ...asked }),
  );
});

test.each([
  'Which are rivers?\n1. Po\n2. Etna',
  '1.5 + 2 = ?',
  'What is printed?\n# a comment\nprint(1)',
  'Is this spam?\nSubject: You won',
  'Correct this sentence: he go',
  'A. A. Milne wrote what?',
])('%j is a question as it stands', async (text) => {
  expect((await read(`${text}\nA) int\nB) int*\nAnswer: B`)).questions).toEqual([
    { text, choices: ['int', 'int*'], correct: [1] },
  ]);
});

test.each(['A) x\nB) y\nAnswer: A) y', '*A) x\nB) y\nAnswer: B'])(
  '%j has two keys',
  async (rest) => {
    expect(reasonsOf(await read(`q\n${rest}`))).toEqual([words('quiz.skip.keyDisagrees')]);
  },
);

test('a choice may read like a letter or a mark', async () => {
  expect(keysOf(await read('q\nA) C\nB) Atrium (right)\nC) Go\nAnswer: A) C'))).toEqual(['C']);
});

test('under headings, what follows the choices explains them', async () => {
  const item = (text) =>
    `#### ${text}\n\n- A: x\n- B: y\n\n<details><summary>Show</summary>\nAnswer: B\n\nSo.\n</details>`;
  const asked = { choices: ['x', 'y'], correct: [1], explanation: 'So.' };
  expect(await read(`${item('q')}\n${item('r')}`)).toEqual(
    whole({ text: 'q', ...asked }, { text: 'r', ...asked }),
  );
});

test('columns that cannot be told are refused, until they are named', async () => {
  const rows = [
    ['Kysymys', 'Eka', 'Toka', 'Kolmas', 'Oikein'],
    [RIVER.text, ...RIVER.choices, 'B'],
  ];
  const options = { columns: 'question,choice,choice,choice,correct', firstRow: 2 };
  for (const file of [rows.map((row) => row.join(';')).join('\n'), workbook(rows)]) {
    await expect(readBank(file)).rejects.toThrow(words('quiz.bank.unknownColumns'));
    expect(await readBank(file, options)).toEqual(whole(RIVER));
  }
  await expect(read('a,b', { columns: 'question,choice' })).rejects.toThrow(
    words('quiz.bank.incompleteColumns'),
  );
});

test("a term's wrong choices are other terms' meanings, and never its own", async () => {
  const bank = await read('banco\tbank\nbanco\tbench\ngato\tcat\nsol\tsun', {
    columns: 'term,meaning',
  });
  expect(keysOf(bank)).toEqual(['bank', 'bench', 'cat', 'sun']);
  expect(bank.questions[0].choices.toSorted()).toEqual(['bank', 'cat', 'sun']);
  expect(bank.questions[2].choices).toHaveLength(4);
});

test('of two columns titled as the question, one with only labels gives way', async () => {
  const bank = await read('Questão,Pergunta,A,B,C,Gabarito\nQ1,Longest river?,Seine,Nile,Po,B');
  expect(bank.questions).toEqual([RIVER]);
});
