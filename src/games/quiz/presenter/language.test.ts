import { beforeEach, expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { HOUSE } from '../../../engine/game.ts';
import { english, msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { translate } from '../../../ui/language.ts';
import { Cells } from '../../../ui/terminal/cells.ts';
import { Surface } from '../../../ui/terminal/surface.ts';
import { readBank } from '../formats/bank.ts';
import { inEnglish, readPlayableBank } from '../formats/load.ts';
import { describeBank } from '../formats/preview.ts';
import { SKIP_REASONS } from '../formats/reasons.ts';
import { manifest } from '../manifest.ts';
import { BUILT_IN_QUESTIONS } from '../questions/built-in.ts';
import { quiz } from '../rules/game.ts';
import { hostView } from '../rules/party/view.ts';
import { startQuiz } from '../rules/quiz.fixture.ts';
import { createPainter } from '../terminal/painter.ts';
import { ui } from './index.ts';

// Questions made of digits, so that every word on the screen is the game's.
const SUM = { text: '1+1?', choices: ['1', '2', '3'], correct: [1], level: 'easy', topic: '7' };
const LONG = { ...SUM, text: '1 + '.repeat(400) };
const NAMES = ['Bit Byte Nibble Pixel Cache Kernel Token Socket Mutex'];
const SIZES = [
  { width: 120, height: 40 },
  { width: 80, height: 21 },
];

const bankFrom = (items) => readBank(Buffer.from(JSON.stringify(items)));
const sectionTexts = (sections) => sections.flatMap((one) => [one.heading, ...one.paragraphs]);

function expectTranslated(texts, allowed = NAMES) {
  expect(untranslated(texts.filter(Boolean).map(translate).join('\n'), allowed)).toEqual([]);
}

/** All that a presenter and the terminal painter show of a view. */
function shown(view, session = {}) {
  const presenter = ui.present({ view: () => view, isWatching: () => false, ...session });
  const screens = SIZES.map(({ width, height }) => {
    const cells = new Cells(width, height);
    createPainter().paint(new Surface(cells, { colours: 'true', ascii: false }), presenter.scene());
    return cells.lines().join('\n');
  });
  const commands = [...presenter.commands(), ...(presenter.hostCommands?.() ?? [])];
  const { headline, facts } = presenter.summary();
  return [
    ...screens,
    headline,
    presenter.message().text,
    ...commands.flatMap(({ label, group }) => [label, group?.label]),
    ...[...presenter.status(), ...facts].flatMap(({ label, value }) => [label, value]),
  ];
}

/** Every refusal that the present state can give, found on a copy of it. */
function refusals({ state }) {
  const types = ['answer', 'continue', 'deal', 'join', 'forfeit', 'pause', 'resume', 'skip'];
  return [HOUSE, 0, 1, 9].flatMap((seat) =>
    types.map((type) => {
      const action = { type, choice: 7, seat: 9, name: '9', question: SUM };
      return quiz.act(structuredClone(state), { seat, action, ms: 0 }, () => {});
    }),
  );
}

/** Plays to the end with right, wrong and no answers in turn, and looks once at every phase. */
function playThrough({ match, tick }, look) {
  let last = '';
  while (!match.isOver) {
    const { turn, phase, question } = match.state;
    if (last !== `${turn} ${phase}`) {
      last = `${turn} ${phase}`;
      look();
      expectTranslated(refusals(match));
      const [seat] = match.waitingOn();
      if (seat !== undefined && turn % 3 > 0) {
        const choice = question.choices.indexOf(String(turn % 3));
        match.act(seat, { type: 'answer', choice });
        look();
      }
    }
    tick();
  }
  look();
}

beforeEach(() => speakPseudoLanguage());

test.each([
  { opponent: 'computer' },
  { opponent: 'human' },
  { mode: 'party', questions: 3, rivals: 9 },
])('a whole game with %o', (options) => {
  const game = startQuiz({ options: { ...options, seconds: 5 }, questions: [SUM, SUM, LONG] });
  playThrough(game, () => expectTranslated(shown(game.match.observe(0))));
});

test('a duel in a room that ends by forfeit', () => {
  const { match, until } = startQuiz({ options: { opponent: 'human' }, questions: [SUM] });
  const room = { others: () => [] };
  until('question');
  expectTranslated(shown(match.observe(1), { room }));
  match.act(HOUSE, { type: 'forfeit', seat: 0 });
  expectTranslated(shown(match.observe(1), { room }));
});

test('a party in a room, for its host and a player, with a pause and the report', () => {
  const players = ['1', '2'].map((name) => ({ kind: 'person', name }));
  const options = { mode: 'party', questions: 3, seconds: 5 };
  const game = startQuiz({ options, questions: [SUM, SUM, SUM], setup: { players, inRoom: true } });
  const { match } = game;
  const room = { invitation: { code: '123', link: '1/#/2', qr: [[true]] } };
  const look = () => {
    for (const view of [hostView(match.state), match.observe(0)]) {
      expectTranslated([...shown(view, { room }), ...shown({ ...view, paused: true }, { room })]);
    }
  };
  playThrough(game, look);
  const { sections, files } = ui.reports.open(ui.reports.draft(hostView(match.state)).make());
  expectTranslated([...sectionTexts(sections), ...files.map(({ label }) => label)]);
});

test('the shell shows a stray key, and what the bank left out', async () => {
  const game = await openGame('quiz', { files: { bank: await bankFrom([SUM, { text: '1' }]) } });
  await game.wait(1000);
  expect(untranslated(game.text())).toEqual(['choices']);
  game.press('z');
  expect(untranslated(game.text())).toEqual([]);
});

test('the card, options, instructions, captions and reasons of bots', () => {
  const { modes, fields } = quiz.options;
  const labelled = [...modes, ...fields.flatMap((field) => [field, ...(field.choices ?? [])])];
  const views = BUILT_IN_QUESTIONS.map((question) => ({ phase: 'question', question }));
  const players = quiz.bots.map((bot) => bot.create(new Random('a')));
  const duel = startQuiz({ questions: [{ ...SUM, topic: 'hardware' }] }).until('question');
  expectTranslated([
    manifest.card.title,
    manifest.card.blurb,
    ...labelled.flatMap(({ label, help, unit, template }) => [label, help, unit, template?.label]),
    ...sectionTexts(ui.instructions),
    ...ui.about,
    ...shown(duel),
    ...players.flatMap((player) => views.map((view) => player.decide(view).reason)),
  ]);
});

const ODD_ITEMS = [
  SUM,
  SUM,
  { ...SUM, correct: [0] },
  { ...SUM, text: '2?', correct: [0, 1, 2] },
  ...[7, ' ', '1'.repeat(2001)].map((text) => ({ ...SUM, text })),
  ...[7, ['1'], [...'123456789'], ['1', '1']].map((choices) => ({ ...SUM, choices })),
  ...[[], [5], '1'].map((correct) => ({ ...SUM, correct })),
  { ...SUM, seconds: 0 },
  { ...SUM, level: '1' },
  ...Array(30).fill(null),
];

test("a bank's preview, and the errors of its readers", async () => {
  const errors = await Promise.all(
    [' ', '1', '[]', '[{"choices": 1}]', '[{},\n]'].map((content) =>
      readPlayableBank(Buffer.from(content)).catch((error) => error.text),
    ),
  );
  const preview = sectionTexts(describeBank(await bankFrom(ODD_ITEMS)));
  expectTranslated([...preview, ...errors], ['tickcade', '"text"']);
});

test('a bank that an older version stored is previewed, with its remarks in English', async () => {
  const bank = await bankFrom(ODD_ITEMS);
  const [stored, fresh] = [inEnglish(bank), bank].map((one) => sectionTexts(describeBank(one)));
  expect(stored.map(english)).toEqual(fresh.map(english));
});

test('a set-up keeps any reason for a skipped question, and refuses a broken one', async () => {
  const { setup } = startQuiz().match;
  const withReason = (reason) => ({ ...setup, leftOut: { count: 1, where: '1', reason } });
  const found = (await bankFrom(ODD_ITEMS)).skipped.map(({ text }) => text.reason);
  for (const reason of [...found, ...Object.values(SKIP_REASONS)]) {
    expect(quiz.parseSetup(withReason(reason))).toEqual(withReason(reason));
  }
  expect(() => quiz.parseSetup(withReason(msg('quiz.odd', '{')))).toThrow('leftOut');
});
