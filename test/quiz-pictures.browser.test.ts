import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { readBank } from '../src/games/quiz/formats/bank.ts';
import { GREEN, photo, png, RED, urlOf } from '../src/games/quiz/pictures/pictures.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { scratchFile, until } from './support/cli.ts';
import { create, join } from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';
import { words } from './support/words.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const zipOf = (markdown, files) => zipSync({ 'quiz.md': Buffer.from(markdown), ...files });

async function server() {
  const started = await startServer();
  onTestFinished(() => started.stop());
  return started.url;
}

test('a room gives a picture only to a member, and only in its time', async () => {
  const files = Object.fromEntries([0, 1, 2, 3].map((n) => [`${n}.png`, png([n, 9, 9, 255])]));
  const item = (n) =>
    `## Q${n}?\n![](${n}.png)\n- [x] x\n- [ ] y\n\nExplanation: ![](${n + 2}.png)\n`;
  const bank = zipOf([0, 1].map(item).join('\n'), files);
  const { pictures } = await readBank(bank);
  const hashes = Object.keys(pictures);
  const url = await server();
  const wire = await tap(url);
  const options = { mode: 'party', pace: 'brisk' };
  const host = await create(url, { game: 'quiz', options, files: { bank }, watch: true });
  const pupil = await join(wire.url, host, {});
  const onWire = () => hashes.filter((hash) => wire.text().includes(pictures[hash]));
  const given = async (client) => {
    for (const hash of hashes) await until(() => client.assets.get(hash) !== undefined);
    return hashes.filter((hash) => client.assets.get(hash) === pictures[hash]);
  };
  expect([hashes.length, await given(pupil)]).toEqual([4, []]);

  host.host({ type: 'approval', needed: true });
  await until(() => host.lobby.needsApproval);
  const waiting = await join(wire.url, host, {});
  host.host({ type: 'start', keepWaiting: true });
  await until(() => pupil.view?.phase === 'question');
  const asked = pupil.view.question.pictures[0].hash;
  expect([await given(waiting), onWire()]).toEqual([[], []]);
  expect([await given(pupil), onWire()]).toEqual([[asked], [asked]]);

  pupil.act({ type: 'answer', choice: 0 });
  await until(() => pupil.view.phase === 'reveal');
  const shown = [asked, pupil.view.reveal.pictures[0].hash];
  expect([await given(pupil), onWire()]).toEqual([shown, shown]);
});

browserTest("a teacher's photo reaches the projector and a phone upright and scaled", async () => {
  const url = await server();
  const markdown =
    '## Which?\n![A flag](a.jpg)\n- [x] Up\n- [ ] Down\n\nExplanation: ![A lawn](b.png)';
  const bank = zipOf(markdown, { 'a.jpg': photo(1600, 400, 6), 'b.png': png(GREEN, RED) });
  const host = await openPage(`${url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await host.locator('input[type=file]').setInputFiles(scratchFile('week3.zip', bank));
  await press(host, words('field.useFile'));
  await press(host, words('room.hostOnly'));
  const code = await host.locator('.room-code').textContent();
  const phone = await openPage(`${url}/#/join/${code}`, PHONE);
  await phone.getByLabel(words('room.name')).fill('Zoë');
  await phone.keyboard.press('Enter');
  await phone.getByText(words('room.lobby.waiting')).waitFor();
  await press(host, words('menu.start'));

  for (const page of [host, phone]) {
    const image = page.getByAltText(/A flag/);
    const size = await image.evaluate((img) =>
      img.decode().then(() => [img.naturalWidth, img.naturalHeight]),
    );
    expect(size).toEqual([320, 1280]);
  }
  await expectAccessible(phone);
  await phone.getByAltText(/A flag/).tap();
  expect((await phone.getByAltText(/A flag/).boundingBox()).width).toBe(PHONE.viewport.width);
  await phone.getByAltText(/A flag/).tap();
  await phone.getByRole('button', { name: /Up/ }).tap();
  expect(await phone.getByAltText(/A lawn/).getAttribute('src')).toBe(urlOf(png(GREEN, RED)));
});
