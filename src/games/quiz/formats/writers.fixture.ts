import { workbook } from './workbook.fixture.ts';

const LETTERS = 'ABCDEFGH';
const lettered = (choices, mark) => choices.map((text, at) => `${LETTERS[at]}${mark} ${text}`);
const blocks = (write) => (questions) => questions.map((one) => write(one).join('\n')).join('\n\n');
const json = (write) => (questions) => JSON.stringify(questions.map(write));
const rows = (questions) => [
  ['Question', 'Correct letter', ...LETTERS],
  ...questions.map(({ text, choices, correct }) => [text, LETTERS[correct[0]], ...choices]),
];
const xmlText = (text) =>
  `<text><![CDATA[${text.replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`)}]]></text>`;
const giftText = (text) => text.replace(/[\\~=#{}:]/g, '\\$&');

function moodleQuestion({ text, choices, correct }) {
  const answers = choices.map(
    (choice, at) => `<answer fraction="${at === correct[0] ? 100 : 0}">${xmlText(choice)}</answer>`,
  );
  const asked = `<questiontext format="html">${xmlText(text)}</questiontext>`;
  return `<question type="multichoice">${asked}${answers.join('')}</question>`;
}

/** By format: writes questions that have one line of text and one right choice. */
export const WRITERS = {
  tickcade: json((question) => question),
  'python-game-sockets': json(({ text, choices, correct }) => ({
    pergunta: text,
    opcoes: Object.fromEntries(choices.map((choice, at) => [LETTERS[at], choice])),
    resposta_correta: LETTERS[correct[0]],
  })),
  'open-trivia-db': json(({ text, choices, correct }) => ({
    question: text,
    correct_answer: choices[correct[0]],
    incorrect_answers: choices.toSpliced(correct[0], 1),
  })),
  'open-trivia-qa': blocks(({ text, choices, correct }) => [
    `#Q ${text}`,
    `^ ${choices[correct[0]]}`,
    ...lettered(choices, ''),
  ]),
  aiken: blocks(({ text, choices, correct }) => [
    text,
    ...lettered(choices, ')'),
    `ANSWER: ${LETTERS[correct[0]]}`,
  ]),
  gift: blocks(({ text, choices, correct }) => [
    `${giftText(text)} {`,
    ...choices.map((choice, at) => (at === correct[0] ? '=' : '~') + giftText(choice)),
    '}',
  ]),
  'moodle-xml': (questions) => `<quiz>\n${questions.map(moodleQuestion).join('\n')}\n</quiz>`,
  csv: (questions) =>
    rows(questions)
      .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(','))
      .join('\r\n'),
  xlsx: (questions) => workbook(rows(questions)),
};
