import { beforeEach, expect, test } from 'vitest';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { setLanguage, translate } from '../../../ui/language.ts';
import { Cells } from '../../../ui/terminal/cells.ts';
import { Surface } from '../../../ui/terminal/surface.ts';
import { manifest } from '../manifest.ts';
import { manualAsHtml } from '../manual/html.ts';
import { printedManual } from '../manual/printed.ts';
import { manualAsText } from '../manual/text.ts';
import { answerTo, MODULE_NAMES } from '../modules/index.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import { start } from '../rules/game.fixture.ts';
import { bomb } from '../rules/game.ts';
import { CHALLENGES } from '../rules/modes/challenges.ts';
import { createPainter } from '../terminal/painter.ts';
import { ui } from './index.ts';
import { openBomb } from './presenter.fixture.ts';

/** Instructions, passwords, orders of wires, serials and the two seeds. */
const CODES = /\b(p+|[ud]{5}|[lr]{2}|[A-I]{2,9}|[RGBYWK]{6}|[A-Z]{3}-\d{3}|SN|classic|test)\b/g;
const SETUPS = [
  ...bomb.options.modes.map(({ value: mode }) => ({ mode, difficulty: 'hard' })),
  ...CHALLENGES.map(({ name }) => ({ mode: 'challenge', challenge: name })),
];
const REFUSED = ['T9:p', 'B9:p', 'M99:p', 'M99999:p', 'X1:p', 'T:p', 'T1T2:p', 'M1:'];

beforeEach(() => {
  speakPseudoLanguage();
});

function expectTranslated(...texts) {
  const all = texts.flat().filter(Boolean).map(translate).join('\n');
  expect(all).toMatch(/[áéíóúÁÉÍÓÚ]/);
  expect(untranslated(all.replace(CODES, ''))).toEqual([]);
}

function look(game) {
  const labels = game
    .presenter()
    .commands()
    .map(({ label }) => label);
  expectTranslated(game.text(), game.text({ width: 143, height: 36 }), labels);
}

async function playWell(game) {
  while (game.view().status === 'ticking' && game.view().defused < 10) {
    const { modules, rules, context } = game.view();
    for (const { id, face } of modules.filter(isUnclaimed)) {
      game.send(`M${id}:${answerTo(face, rules, context)}`);
    }
    await game.wait(500);
    look(game);
  }
}

test.each(SETUPS)('%j, with every refusal, errors, the ending and the debrief', async (options) => {
  const game = await openBomb({ ...options, speed: 20, motion: false });
  look(game);
  for (const line of [...REFUSED, 'T1B1:x', 'T1:x', 'T1:x', 'T2B1:x', 'M1:x', 'x', 'x', 'x']) {
    game.send(line);
    look(game);
  }
  for (let step = 0; step < 24 && game.view().status === 'ticking'; step++) {
    await game.wait(700);
    look(game);
  }
  if (options.mode === 'training') return;
  await game.wait(3000);
  look(game);
  game.back();
  for (const key of ['d', 'down']) {
    game.press(key);
    look(game);
  }
  expect(game.scene().debrief).toBeDefined();
});

test.each([{ mode: 'classic' }, { mode: 'survival' }, { mode: 'challenge' }])(
  '%j, played well',
  async (options) => {
    const game = await openBomb({ ...options, speed: 10, motion: false });
    await playWell(game);
    await game.wait(30_000);
    expect(game.presenter().summary().won).toBe(true);
    look(game);
  },
);

test('the practice bomb', async () => {
  const game = await openBomb({ guide: true });
  const { modules, rules, context } = game.scene().view;
  for (const key of ['x', 'backspace', ...answerTo(modules[0].face, rules, context), 'enter']) {
    game.press(key);
    look(game);
  }
  await game.wait(4000);
  look(game);
});

test.each(MODULE_NAMES)('the page of %s, its lesson, a search and pastes', async (types) => {
  const game = await openBomb({ mode: 'training', types });
  game.send('x');
  await game.wait(1100);
  expect(game.view().lesson.type).toBe(types);
  look(game);
  for (const text of ['1\n2', '1'.repeat(50)]) {
    game.paste(text);
    look(game);
  }
  game.press('/', '~');
  look(game);
});

test.each([0, 1, 2, 'spectator'])('viewer %s of a room, as its players come and go', (viewer) => {
  const request = requestFor(bomb, { options: { mode: 'coop' } });
  const match = startMatch(bomb, { ...request, names: ['A', 'B', 'C'] });
  const notices = [];
  const presenter = ui.present({
    view: () => match.observe(viewer),
    options: () => request.options,
    isWatching: () => false,
    memory: () => ({}),
    notify: ({ text }) => notices.push(text),
  });
  match.listen(({ type }) => presenter.changed([{ type, text: '' }]));
  presenter.signalled({ kind: 'chat', data: '你好', name: 'A', isOwn: true });
  match.act(0, { type: 'send', instruction: 'p' });
  for (const [type, seat] of [
    ['away', 0],
    ['leave', 0],
    ['leave', 2],
    ['back', 2],
  ]) {
    match.act(HOUSE, { type, seat });
    presenter.changed([]);
    const cells = new Cells(80, 21);
    createPainter().paint(new Surface(cells, { colours: 'true' }), presenter.scene());
    const labels = presenter.commands().map(({ label }) => label);
    expectTranslated(cells.lines(), notices, labels, presenter.message()?.text);
  }
  expect(notices.length).toBeGreaterThan(2);
});

test('the card, the options, their previews and the instructions', () => {
  const { modes, fields } = bomb.options;
  const named = [...modes, ...fields, ...fields.flatMap(({ choices = [] }) => choices)];
  expectTranslated(
    [manifest.card.title, manifest.card.blurb, ...ui.about],
    named.flatMap(({ label, help }) => [label, help]),
    SETUPS.flatMap((options) => ui.preview(requestFor(bomb, { options }).options)),
    ui.instructions.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]),
  );
});

test.each(bomb.bots)('the reasons of $name', (bot) => {
  const [match, player] = [start({ mode: 'specialists' }), bot.create(new Random('a'))];
  const reasons = [];
  for (; !match.isOver; match.tick()) {
    const { action, reason } = player.decide(match.observe(0));
    if (action !== 'wait') match.act(0, action);
    reasons.push(reason);
  }
  expectTranslated(reasons);
});

test('the printed manual names its language', () => {
  expect(manualAsHtml(printedManual(''))).toContain('<html lang="en-XA">');
  setLanguage(undefined);
  expect(manualAsHtml(printedManual(''))).toContain('<html lang="en">');
});

test('the printed manual, under rules of every kind', () => {
  for (let seed = 0; seed < 20; seed++) {
    const manual = printedManual(seed === 0 ? '' : String(seed));
    const page = manualAsHtml(manual).replace(/<style>.*<\/style>|<[^>]*>/gs, ' ');
    expectTranslated(manualAsText(manual), page);
  }
});
