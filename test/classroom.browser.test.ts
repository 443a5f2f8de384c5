import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage } from './support/browser.ts';
import { download, drop, joinByPhone, press } from './support/classroom.ts';
import { startServer, tap } from './support/server.ts';
import { words } from './support/words.ts';

const ASKED = 2;
const RIDDLES = [1, 2, 3, 4, 5];
const BANK = [
  'Question;Choice A;Choice B;Choice C;Correct letter;Explanation;Topic',
  ...RIDDLES.map((n) => `Riddle ${n}?;Café;Thé;Água;A;Reason ${n}.;Drinks`),
  'Off topic?;Yes;No;;A;;Other',
  'Broken?;Yes;No;;G;;Drinks',
].join('\r\n');
const PUPILS = [
  { name: 'Zoë', answer: 'Café' },
  { name: '=1+1', answer: 'Thé' },
  { name: '<b>สมชาย</b>', answer: 'Thé' },
];

/** The template goes up with the room, and the real bank replaces it in the lobby. */
async function openRoom(url) {
  const host = await openPage(`${url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await drop(host, 'template.csv', await download(host, words('quiz.template.label')));
  await host.getByText(words('quiz.preview.read', { read: 8, skipped: 0 })).waitFor();
  await press(host, words('field.useFile'));
  await press(host, words('room.hostOnly'));
  await host.locator('.room-code').waitFor();
  await drop(host, 'week3.csv', BANK);
  await host.getByText(words('quiz.preview.read', { read: 6, skipped: 1 })).waitFor();
  await expectAccessible(host);
  await press(host, words('field.useFile'));
  await press(host, words('menu.options'));
  await host.getByLabel(words('quiz.option.topic')).selectOption('drinks');
  await host.getByLabel(words('quiz.option.questions'), { exact: true }).fill(String(ASKED));
  await press(host, words('menu.back'));
  return host;
}

async function answerAll(phones) {
  for (const [index, phone] of phones.entries()) {
    const choices = phone.locator('.quiz-choice[aria-disabled="false"]');
    await choices.filter({ hasText: PUPILS[index].answer }).tap();
  }
}

browserTest('a host and three phones go from a dropped file to a downloaded report', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const wire = await tap(server.url);
  const host = await openRoom(server.url);
  const code = await host.locator('.room-code').textContent();
  const phones = [];
  for (const { name } of PUPILS) phones.push(await joinByPhone(wire.url, code, name));

  await press(host, words('menu.start'));
  await answerAll(phones);
  await host.getByRole('button', { name: words('quiz.host.next') }).waitFor();
  await Promise.all([host.reload(), phones[0].reload()]);
  await press(host, words('quiz.host.next'));
  await answerAll(phones);
  await press(host, words('quiz.host.podium'));
  await press(host, words('quiz.host.finish'));

  await host
    .getByRole('dialog')
    .getByRole('button', { name: words('replay.save') })
    .waitFor();
  await press(host, words('report.open'));
  await host.getByText(words('quiz.report.missed', { number: 2, missed: 2, asked: 3 })).waitFor();
  await expectAccessible(host);
  const byPlayer = await download(host, words('quiz.report.byPlayer'));
  expect(byPlayer).toMatch(/^\ufeffPlayer,.*\r\nZoë,1,.*,Café,1,Café,1\r\n/);
  expect(byPlayer).toMatch(/\n'=1\+1,2,.*,Thé,0,Thé,0\r\n<b>สมชาย<\/b>,2,/);
  const byQuestion = await download(host, words('quiz.report.byQuestion'));
  expect(byQuestion.match(/,Drinks,,Café,3,1,2,0,33,/g)).toHaveLength(ASKED);

  for (const phone of phones) {
    const results = await phone.getByRole('dialog').textContent();
    for (const id of ['replay.save', 'report.open']) expect(results).not.toContain(words(id));
  }
  const sent = RIDDLES.filter((n) => wire.text().includes(`Riddle ${n}?`));
  expect(sent).toEqual(RIDDLES.filter((n) => byQuestion.includes(`Riddle ${n}?`)));
  expect(wire.text()).not.toMatch(/Off topic\?|"format":"tickcade-replay"/);

  await host.goto(`${server.url}/#/records`);
  await host.reload();
  await host.getByRole('button', { name: `${words('report.list')} 1` }).click();
  await host.getByRole('button', { name: /^week3/ }).click();
  expect(await download(host, words('quiz.report.byPlayer'))).toBe(byPlayer);
});
