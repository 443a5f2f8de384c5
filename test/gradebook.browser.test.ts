// A class plays a party, a game in teams and homework. Its gradebook must hold every answer given.
import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { download, drop, press, tapUntil } from './support/classroom.ts';
import { scratchFolder } from './support/cli.ts';
import { sheetsOf } from './support/gradebook.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const PUPILS = ['Zoë', 'Ana Silva', '=Bo', 'Dee'];
const TOPICS = ['Sums', 'Shapes'];
const [RIGHT, WRONG, SILENT] = ['3,5', '1/2', null];
/** By bank, then by pupil, then by question. =Bo misses the first game, and Dee all three. */
const ANSWERS = {
  party: { Zoë: [RIGHT, RIGHT], 'Ana Silva': [WRONG, SILENT] },
  teams: { Zoë: [WRONG, RIGHT], 'Ana Silva': [RIGHT, RIGHT], '=Bo': [WRONG, WRONG] },
  homework: { Zoë: [RIGHT, WRONG], 'Ana Silva': [WRONG, WRONG], '=Bo': [RIGHT, RIGHT] },
};

const questionText = (bank, index) => `Riddle ${index + 1} of ${bank}?`;
const button = (page, name) => page.getByRole('button', { name });

async function serve(home, port = '0') {
  const server = await startServer(['--port', port], { env: { TICKCADE_HOME: home } });
  onTestFinished(() => server.stop());
  return server;
}

async function makeClass(url) {
  const host = await openPage(`${url}/#/quiz/classes`, undefined, /WebSocket|ERR_/);
  await press(host, words('class.new'));
  await host.getByLabel(words('class.name')).fill('5e B');
  await host.getByLabel(words('names.field')).fill(PUPILS.join('\n'));
  for (const id of ['field.showPreview', 'names.save']) await press(host, words(id));
  await button(host, words('class.gradebook')).waitFor();
  return host;
}

async function openRoom(host, url, mode) {
  await host.goto(`${url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption(mode);
  for (const id of ['room.hostOnly', 'class.choose']) await press(host, words(id));
  await button(host, '5e B').click();
  return host.getByText(/_c\/#\/join/).textContent();
}

async function join(link, name) {
  const phone = await openPage(link, PHONE, /WebSocket|ERR_/);
  await press(phone, words('room.join'));
  await button(phone, name).click();
  await press(phone, words('class.pick.yes'));
  await phone.getByText(words('room.lobby.waiting')).waitFor();
  return phone;
}

async function joinAll(link, bank) {
  const joining = Object.keys(ANSWERS[bank]).map(async (name) => [name, await join(link, name)]);
  return Object.fromEntries(await Promise.all(joining));
}

/** `options` are by the id of their label. */
async function start(host, bank, options) {
  const rows = TOPICS.map((topic, at) => `${questionText(bank, at)};${RIGHT};${WRONG};A;${topic}`);
  await drop(
    host,
    `${bank}.csv`,
    ['Question;Choice A;Choice B;Correct letter;Topic', ...rows].join('\n'),
  );
  for (const id of ['field.useFile', 'menu.options']) await press(host, words(id));
  for (const [id, value] of Object.entries(options)) {
    const field = host.getByLabel(words(id), { exact: true });
    await (typeof value === 'number' ? field.fill(String(value)) : field.selectOption(value));
    await field.blur();
  }
  for (const id of ['menu.back', 'menu.start']) await press(host, words(id));
}

function answer(phones, bank, index) {
  const taps = Object.entries(ANSWERS[bank]).map(async ([name, answers]) => {
    await phones[name].getByText(questionText(bank, index)).first().waitFor();
    if (answers[index] === SILENT) return;
    const choices = phones[name].locator('.quiz-choice[aria-disabled="false"]');
    await choices.filter({ hasText: answers[index] }).tap();
  });
  return Promise.all(taps);
}

async function race(host, phones, bank) {
  await answer(phones, bank, 0);
  await press(host, words('quiz.host.next'));
  await answer(phones, bank, 1);
  if (Object.values(ANSWERS[bank]).flat().includes(SILENT)) {
    await host
      .getByText(pattern('quiz.party.answered', { answered: 1 }))
      .first()
      .waitFor();
    await press(host, words('quiz.host.end'));
  }
  for (const id of ['quiz.host.podium', 'quiz.host.finish', 'room.toLobby'])
    await press(host, words(id));
}

async function doHomework(phones, index, onward) {
  for (const [name, answers] of Object.entries(ANSWERS.homework)) {
    const phone = phones[name];
    await button(phone, words(onward)).waitFor();
    await tapUntil(button(phone, words(onward)), phone.getByText(questionText('homework', index)));
    const choice = phone.locator('.quiz-choice', { hasText: answers[index] });
    await tapUntil(choice, phone.locator('[data-mark]'));
  }
}

function expectEveryAnswer(sheets) {
  for (const [bank, byPupil] of Object.entries(ANSWERS)) {
    const [headings, ...rows] = sheets[Object.keys(sheets).find((name) => name.endsWith(bank))];
    const first = headings.indexOf(
      words('sheet.question', { number: 1, text: questionText(bank, 0) }),
    );
    const cellsOf = (name) =>
      byPupil[name]?.flatMap((given) => [given, Number(given === RIGHT)]) ?? Array(4).fill(null);
    expect(rows.map((row) => [row[0], ...row.slice(first)])).toEqual(
      PUPILS.map((name) => [name, ...cellsOf(name)]),
    );
  }
}

async function expectGradebook(page) {
  await page.locator('tbody tr').first().waitFor();
  await expectAccessible(page);
  const rows = await page
    .locator('tr')
    .evaluateAll((all) =>
      all.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim()).join(' ')),
    );
  expect(rows[0]).toMatch(/homework [\d-]+ teams [\d-]+ party [\d-]+$/);
  expect(rows.slice(1)).toEqual([
    'Zoë 67% 50% 50% 100%',
    'Ana Silva 33% 0% 100% 0%',
    '=Bo 50% 100% 0% –',
    'Dee – – – –',
    `${words('gradebook.wholeClass')} 50% 50% 50% 50%`,
  ]);
  const bytes = await download(page, words('report.workbook'), null);
  const sheets = await sheetsOf(bytes);
  expect(sheets[words('sheet.games')].slice(2, 6)).toEqual([
    ['Zoë', 4 / 6, 4, 6, 1, 0.5, 0.5],
    ['Ana Silva', 2 / 6, 2, 6, 0, 1, 0],
    ['=Bo', 0.5, 2, 4, null, 0, 1],
    ['Dee', null, null, 0, null, null, null],
  ]);
  expectEveryAnswer(sheets);
}

async function playInClass(host, url) {
  const link = await openRoom(host, url, 'party');
  const phones = await joinAll(link, 'party');
  await start(host, 'party', { 'quiz.option.order': 'file', 'quiz.option.pace': 'brisk' });
  await race(host, phones, 'party');
  phones['=Bo'] = await join(link, '=Bo');
  await start(host, 'teams', { 'quiz.option.teams': 2, 'quiz.option.teamChoice': 'dealt' });
  await press(host, words('quiz.host.start'));
  await race(host, phones, 'teams');
  await Promise.all(Object.values(phones).map((phone) => phone.close()));
}

async function setHomework(host, server, home) {
  const phones = await joinAll(await openRoom(host, server.url, 'self-paced'), 'homework');
  await start(host, 'homework', { 'quiz.option.order': 'file' });
  await doHomework(phones, 0, 'quiz.paced.begin');
  await server.stop();
  await serve(home, new URL(server.url).port);
  await doHomework(phones, 1, 'quiz.paced.next');
  await expect
    .poll(() => host.locator('td[data-cell=right], td[data-cell=wrong]').count(), {
      timeout: 20_000,
    })
    .toBe(6);
  // The report opens once it is saved.
  await host.keyboard.press('Escape');
  await button(host, words('report.open')).click();
  await button(host, words('report.workbook')).waitFor();
}

browserTest(
  'a party, teams and homework over a restart all reach the gradebook',
  async () => {
    const home = scratchFolder();
    const server = await serve(home);
    const host = await makeClass(server.url);
    const gradebook = `${host.url()}/marks`;
    await playInClass(host, server.url);
    await setHomework(await host.context().newPage(), server, home);
    const page = await host.context().newPage();
    await page.goto(gradebook);
    await expectGradebook(page);
  },
  120_000,
);
