import { expect, test } from 'vitest';
import { words } from '../../../../../test/support/words.ts';
import { english } from '../../../../engine/messages.ts';
import { Random } from '../../../../engine/random.ts';
import { readBank } from '../../library.ts';
import { rightAnswerOf } from '../../questions/kinds/index.ts';
import { KINDS, LEVELS } from '../../questions/question.ts';
import { loadBank } from '../load.ts';
import { writeBank } from './index.ts';

/** What means something to GIFT, XML, HTML, TeX or the detection of formats. */
const PIECES = [
  ...'~=#{}:\\&<>"\',;|é日😀',
  ...['####', '::', '//', '%50%', '[html]', '[x]', '\\n', '<br>', '&amp;', ']]>', '$5', 'T', 'a'],
  ...['$CATEGORY: x', 'ANSWER: A', 'A) ', 'Question,Answer', 'x y', 'x\n  y', 'x\n\ny', '{mlang}'],
];

function randomQuestion(random) {
  const pick = (items) => items[random.between(0, items.length - 1)];
  const phrase = () => Array.from({ length: random.between(1, 4) }, () => pick(PIECES)).join('');
  const phrases = (count) => Array.from({ length: count }, (_, at) => `${phrase()}${at}`);
  const choices = phrases(random.between(2, 8));
  const places = random.shuffled(choices.keys());
  const some = places.slice(0, random.between(1, choices.length)).sort();
  const kind = pick(KINDS);
  const keys = {
    choice: { choices, correct: some, keepOrder: pick([true, undefined]) },
    all: { choices, correct: some },
    text: { choices, correct: [...choices.keys()], exact: pick([true, undefined]) },
    number: {
      choices: [String(random.between(-9999, 9999) / 8)],
      correct: [0],
      tolerance: pick([0, 0.5, 1e-7]),
    },
    order: { choices, correct: places },
    match: { choices, prompts: phrases(3), correct: [0, 1, 2].map(() => pick(places)) },
  };
  return {
    kind,
    text: phrases(1)[0],
    ...keys[kind],
    explanation: pick([phrases(1)[0], undefined]),
    seconds: pick([20, undefined]),
    topic: pick(['TCP/IP', 'Q&A <1>', undefined]),
    level: pick([...LEVELS, undefined]),
  };
}

/** An order or a match means the same however its choices are listed. */
function meaningOf(question, ...lost) {
  const { choices, correct, ...rest } = question;
  const isListed = question.kind === 'order' || question.kind === 'match';
  const key = isListed
    ? { choices: choices.toSorted(), key: rightAnswerOf(question) }
    : { choices, correct };
  return { ...rest, ...key, ...Object.fromEntries(lost.map((field) => [field, undefined])) };
}

const SEEDS = Array.from({ length: 40 }, (_, seed) => `writers/${seed}`);
const LOST = { gift: ['seconds', 'exact', 'keepOrder'], 'moodle-xml': ['seconds'] };

async function randomBank(seed) {
  const random = new Random(seed);
  const bank = await readBank(
    JSON.stringify(Array.from({ length: 10 }, () => randomQuestion(random))),
  );
  expect(bank.skipped).toEqual([]);
  return bank;
}

test('our own file reads back whole', async () => {
  for (const seed of SEEDS) {
    const bank = await randomBank(seed);
    const { text, losses } = writeBank(bank, 'tickcade');
    expect({ ...(await readBank(text)), losses }).toEqual({ ...bank, losses: [] });
  }
});

test.each(['gift', 'moodle-xml'])('%s reads back, but for what it says is lost', async (format) => {
  for (const seed of SEEDS) {
    const bank = await randomBank(seed);
    const { text, count, losses } = writeBank(bank, format);
    const isHeld = ({ kind }) => format !== 'gift' || kind !== 'order';
    const held = bank.questions.filter(isHeld);
    const read = await readBank(text);
    expect(read, text).toMatchObject({ format, skipped: [] });
    for (const [at, one] of held.entries()) {
      expect(meaningOf(read.questions[at]), seed).toEqual(meaningOf(one, ...LOST[format]));
    }
    expect([count, read.questions.length]).toEqual([held.length, held.length]);
    const expected = bank.questions.flatMap((one, at) =>
      (isHeld(one) ? LOST[format].filter((field) => one[field]) : ['order']).map((loss) => [
        words('quiz.where.question', { number: at + 1 }),
        words(`quiz.loss.${loss}`),
      ]),
    );
    expect(losses.map(({ where, reason }) => [english(where), english(reason)])).toEqual(expected);
  }
});

const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
const MARKED_UP = {
  rich: {
    text: 'Is **this** \\(x^2\\)?\n\n```\nif (a < b) {\n  go();\n}\n```',
    choices: ['`a = 1`', '*no*'],
    explanation: '| a | b |\n| - | - |\n| 1 | 2 |',
  },
  correct: [0],
};

test.each(['tickcade', 'gift', 'moodle-xml'])('%s keeps rich text', async (format) => {
  const bank = await readBank(JSON.stringify([MARKED_UP]));
  expect(bank.questions[0].rich).toEqual(MARKED_UP.rich);
  expect((await readBank(writeBank(bank, format).text)).questions).toEqual(bank.questions);
});

test('Moodle gets formulas and stars as it reads them, and GIFT no arrow that would make a match', () => {
  const typed = (answer) => ({ kind: 'text', text: 'Q', choices: [answer], correct: [0] });
  const questions = [{ ...typed('*'), rich: { text: '$x^2$' } }, typed('p->x')];
  const xml = writeBank({ questions }, 'moodle-xml').text;
  expect(xml).toContain('<text>\\(x^2\\)</text>');
  expect(xml).toContain('<text>\\*</text>');
  const { count, losses } = writeBank({ questions }, 'gift');
  expect([count, english(losses[0].reason)]).toEqual([1, words('quiz.loss.arrow')]);
});

test('an unfinished question comes back as a draft, and a newer file is refused', async () => {
  const draft = { kind: 'match', text: 'Q', prompts: ['a', ''], choices: ['x'], correct: [0] };
  const { text } = writeBank({ questions: [draft] }, 'tickcade');
  expect((await loadBank(new TextEncoder().encode(text))).skipped[0].draft).toEqual(draft);
  const newer = text.replace('"version": 1', '"version": 2');
  await expect(readBank(newer)).rejects.toThrow(words('quiz.bank.tooNew'));
});

test('pictures come back from our own file and Moodle XML, and GIFT says that it lacks them', async () => {
  const picture = (alt) => `<img src="data:image/png;base64,${DOT}" alt="${alt}">`;
  const text = (html) => `<text><![CDATA[${html}]]></text>`;
  const question = (asked, first) => `<question type="multichoice">
    <questiontext>${text(asked)}</questiontext>
    <generalfeedback>${text(`Why ${picture('proof')}`)}</generalfeedback>
    <answer fraction="100">${text(first)}</answer><answer fraction="0">${text('No')}</answer></question>`;
  const bank = await readBank(
    `<quiz>${question(`Is 2*3 &lt; 7? ${picture('a &quot;dot&quot;')}`, picture('red'))}${question('Well?', 'Yes')}</quiz>`,
  );
  expect(bank.questions.map(({ pictures }) => pictures.length)).toEqual([3, 1]);
  for (const format of ['tickcade', 'moodle-xml']) {
    expect(await readBank(writeBank(bank, format).text)).toEqual({ ...bank, format });
  }
  const reasons = writeBank(bank, 'gift').losses.map(({ reason }) => english(reason));
  expect(reasons).toEqual([words('quiz.loss.picture'), words('quiz.loss.explanationPicture')]);
});
