// Every page and mode fits 80×24 in every language, with no words cut off.
import { describe, expect, test } from 'vitest';
import { Random } from '../src/engine/random.ts';
import { roomModes } from '../src/engine/room.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { t } from '../src/ui/language.ts';
import { offeredLanguages } from '../src/ui/languages.ts';
import { JoinedRoom } from '../src/ui/pages/rooms/joined-room.ts';
import { wrap } from '../src/ui/text-width.ts';
import { button, helpOf } from '../src/ui/widgets/menu.ts';
import { openArcade } from './support/arcade.ts';
import { cutOff } from './support/cut-off.ts';
import { LANGUAGES, speakFor } from './support/languages.ts';
import { scaled } from './support/mutate.ts';
import { waitingClient } from './support/waiting-client.ts';
import { ENGLISH } from './support/words.ts';

const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const MODES = GAMES.flatMap(({ id, options }) => options.modes.map(({ value }) => [id, value]));
/** Letters of any script stay, with their own punctuation, but not symbols or line art. */
const NOT_ASCII = { en: /[^ -~\n]/, other: /[\u00a0\u2000-\u2bff]/ };

/** Each screenful of it, and its lines of help, which get two rows. */
function cutOffInMenu(opened) {
  const found = opened
    .menu()
    .items.map(helpOf)
    .filter((help) => wrap(help, 78).length > 2);
  for (let page = 0, screen = ''; page < 20 && (page === 0 || screen.includes('▼')); page++) {
    if (page > 0) opened.press('page-down');
    const frame = cutOff(opened);
    found.push(...frame.texts);
    screen = frame.screen;
  }
  return found;
}

async function cutOffInPlay(opened) {
  const { driver, match, view, wait } = opened;
  const [bot] = match().game.bots;
  const player = bot?.create(new Random('player'));
  const found = [];
  for (let move = 0; move < scaled(3) && !driver().isOver(); move++) {
    const { texts, screen } = cutOff(opened);
    expect(screen).toContain(t('menu.menu', ENGLISH['menu.menu']));
    found.push(...texts);
    if (player && !match().rate) driver().act(player.decide(view()).action);
    await wait(1000);
  }
  return found;
}

test('a label that is shortened is found, and so is a line that runs off the page', () => {
  const opened = openArcade();
  const [label, line] = ['Long '.repeat(20), `  ${'Wide'.repeat(20)}`];
  const items = [button(label, () => {}), button('Short', () => {})];
  opened.nav.open(() => ({ layout: 'dialog', title: 'Title', items }));
  expect(cutOffInMenu(opened)).toEqual([expect.stringMatching(/^Long .*…$/)]);
  const sections = [{ heading: 'Heading', paragraphs: [...Array(30).fill('Fits'), line] }];
  opened.nav.open(() => ({ layout: 'page', title: 'Title', sections, items: [items[1]] }));
  expect(cutOffInMenu(opened)).toEqual([line.trim()]);
});

describe.each(offeredLanguages(LANGUAGES))('$tag', ({ tag }) => {
  async function openIn() {
    await speakFor(tag);
    return openArcade();
  }

  async function cutOffAt(opened, paths) {
    const found = [];
    for (const path of paths) {
      await opened.go(path);
      found.push(...cutOffInMenu(opened));
    }
    return found;
  }

  test('the pages of the shell', async () => {
    const paths = ['', 'settings', 'help', 'records', 'join'];
    expect(await cutOffAt(await openIn(), paths)).toEqual([]);
  });

  test.each(GAMES)('the pages of $id', async (game) => {
    const opened = await openIn();
    const paths = ['help', 'about', 'host'].map((page) => `${game.id}/${page}`);
    expect(await cutOffAt(opened, paths)).toEqual([]);
    if (roomModes(game).length === 0) return;
    await JoinedRoom.begin(opened.shell, waitingClient(await opened.shell.games.load(game.id)));
    expect(cutOffInMenu(opened)).toEqual([]);
  });

  test.each(MODES)('%s %s, which also does without line art when asked', async (id, mode) => {
    const opened = await openIn();
    (await opened.shell.games.load(id)).choose({ mode });
    const found = await cutOffAt(opened, [`${id}/menu`, `${id}/options`]);
    await opened.play(id, { seed: 'test', options: { mode } });
    found.push(...(await cutOffInPlay(opened)));
    expect(opened.text({ ascii: true })).not.toMatch(NOT_ASCII[tag] ?? NOT_ASCII.other);
    opened.nav.pause();
    expect([...new Set([...found, ...cutOffInMenu(opened)])]).toEqual([]);
  });
});
