// Under the pseudo-language, any English word on a page of the shell is text that is no message.
// Each game's own screens have a test like this beside its presenter.

import { describe, expect, test } from 'vitest';
import { english } from '../src/engine/messages.ts';
import { Random } from '../src/engine/random.ts';
import { roomModes } from '../src/engine/room.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { folderStore } from '../src/platform/node/folder-store.ts';
import { hintsOf } from '../src/ui/commands.ts';
import { t, translate } from '../src/ui/language.ts';
import { JoinedRoom } from '../src/ui/pages/rooms/joined-room.ts';
import { button, helpOf, labelOf, valueLabel } from '../src/ui/widgets/menu.ts';
import { choose, openArcade } from './support/arcade.ts';
import { firstFormatsFolder } from './support/first-formats.ts';
import { speakPseudoLanguage, untranslated } from './support/pseudo-language.ts';
import { waitingClient } from './support/waiting-client.ts';
import { ENGLISH } from './support/words.ts';

const SEED = '1';
const NAMES = [
  'Tickcade',
  'Ana, Bo',
  'http://arcade/#/join/',
  ...BUILT_IN_GAMES.manifests.map(({ card }) => english(card.title)),
  'Crash, Spam, Glitch, Lag',
  'English, en-XA',
  'template.csv',
  'template.xlsx',
];

const said = (id, values) => t(id, ENGLISH[id], values);

function itemText(item) {
  const choices = item.field?.choices?.flatMap(({ label, help }) => [label, help]) ?? [];
  const value = item.kind === 'field' && item.field.kind !== 'text' && valueLabel(item);
  return [labelOf(item), helpOf(item), item.detail, value, ...choices];
}

/** All that a menu says, whether or not it is scrolled into sight. */
function menuText({ title, problem, items, facts = [], sections = [], preview = [], lobby }) {
  return [
    title,
    problem,
    ...preview,
    ...items.flatMap(itemText),
    ...facts.flatMap(({ label, value }) => [label, value]),
    ...sections.flatMap(({ heading, paragraphs, keys = [] }) => [
      heading,
      ...paragraphs,
      ...keys.flatMap(Object.values),
    ]),
    ...(lobby ? [lobby.note, lobby.status, lobby.count, ...lobby.entries.map((e) => e.note)] : []),
  ];
}

function missedWords({ nav, text }, allowed = []) {
  const menu = nav.menu();
  const hints = hintsOf(nav.running?.commands() ?? []).flatMap(({ keys, label }) => [keys, label]);
  const showsBoard = !menu || menu.layout === 'dialog';
  const painted = showsBoard ? text().split('\n').at(-1) : text();
  const texts = [...(menu ? menuText(menu) : hints), nav.error, nav.notice, painted];
  const typed =
    menu?.items.flatMap(({ field, value }) => (field?.kind === 'text' ? value : [])) ?? [];
  const known = [...NAMES, ...allowed, ...typed];
  return untranslated(texts.filter(Boolean).map(translate).join('\n'), known).join(' ');
}

/** Opened in English, so that text which was translated too early is found as well. */
async function openInPseudoLanguage(path, store) {
  const opened = openArcade(store);
  await opened.go(path);
  speakPseudoLanguage();
  return opened;
}

async function expectTranslatedBehind(opened, id, allowed = []) {
  await choose(opened, said(id));
  expect(missedWords(opened, allowed), id).toBe('');
  opened.back();
}

/** A game with a clock is left to run out. */
async function finish({ driver, match, view, wait }) {
  const bot = match().game.bots[0].create(new Random('player'));
  while (!driver().isOver()) {
    if (!match().rate) driver().act(bot.decide(view()).action);
    await wait(1000);
  }
  await wait(2000);
}

test('text that is no message is found, on the screen or off it', async () => {
  const opened = await openInPseudoLanguage('');
  const items = [button(said('menu.start'), () => {}), button('Ana', () => {}, { help: 'Hidden' })];
  opened.nav.open(() => ({ layout: 'page', title: 'Forgotten', items }));
  expect(missedWords(opened)).toBe('Forgotten Hidden');
});

test.each(['', 'settings', 'help', 'records', 'join', 'join/234567'])('page "%s"', async (path) => {
  expect(missedWords(await openInPseudoLanguage(path))).toBe('');
});

test('errors, and a window that is too small', async () => {
  const opened = await openInPseudoLanguage('join');
  await choose(opened, said('room.join'));
  expect(opened.nav.error).toBeDefined();
  expect(missedWords(opened)).toBe('');
  expect(untranslated(opened.text({ width: 30, height: 8 }))).toEqual([]);
});

test('stored saves, records and reports', async () => {
  const opened = await openInPseudoLanguage('records', folderStore(firstFormatsFolder()));
  expect(missedWords(opened)).toBe('');
  await expectTranslatedBehind(opened, 'records.unfinished', ['sums']);
  await choose(opened, said('report.list'));
  expect(missedWords(opened)).toBe('');
  await choose(opened, opened.shell.games.titleOf('quiz'));
  expect(missedWords(opened, ['What is', 'Teacher'])).toBe('');
  await expectTranslatedBehind(opened, 'report.delete');
});

describe.each(BUILT_IN_GAMES.ids)('%s', (id) => {
  test.each(['menu', 'options', 'help', 'about', 'host', 'bot'])('page %s', async (page) => {
    expect(missedWords(await openInPseudoLanguage(`${id}/${page}`))).toBe('');
  });

  test('the pause menu, the results and the record', async () => {
    const opened = await openInPseudoLanguage('');
    const loaded = await opened.shell.games.load(id);
    // The practice bomb of a first game would hold the clock.
    if (id === 'bomb') loaded.choose({ guide: false });
    await opened.play(id, { seed: SEED, options: { mode: loaded.optionsForBots().mode } });
    opened.press('escape');
    expect(missedWords(opened), 'pause').toBe('');
    for (const page of ['play.commands', 'menu.help', 'menu.settings']) {
      await expectTranslatedBehind(opened, page);
    }
    opened.back();
    await finish(opened);
    if (opened.presenter().summary().staysOnBoard) opened.press('escape');
    expect(opened.text()).toContain(said('records.mark.chosenSeed'));
    expect(missedWords(opened), 'results').toBe('');
    await choose(opened, said('replay.watch'));
    opened.press('escape');
    expect(missedWords(opened), 'menu of the replay').toBe('');
    await opened.go(`${id}/records`);
    expect(missedWords(opened), 'records').toBe('');
    await choose(opened, translate(loaded.card.title));
    expect(missedWords(opened), 'category').toBe('');
  });
});

const GAMES = await Promise.all(BUILT_IN_GAMES.ids.map((id) => BUILT_IN_GAMES.rules(id)));

test.each(GAMES.filter((game) => roomModes(game).length > 0))(
  'the lobby of $id',
  async ({ id }) => {
    const opened = openArcade();
    await JoinedRoom.begin(opened.shell, waitingClient(await opened.shell.games.load(id)));
    speakPseudoLanguage();
    expect(opened.menu().layout).toBe('lobby');
    expect(missedWords(opened)).toBe('');
    await expectTranslatedBehind(opened, 'menu.options');
    await choose(opened, said('room.players'));
    expect(missedWords(opened)).toBe('');
    await choose(opened, 'Bo');
    expect(missedWords(opened)).toBe('');
  },
);
