import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { catalogueOf } from '../scripts/languages.js';
import { format } from '../src/engine/messages.ts';
import { choose, openGame } from './support/arcade.ts';
import { run, scratchFolder } from './support/cli.ts';
import { ENGLISH, pattern, words } from './support/words.ts';

const said = (tag, id, values) =>
  format({ id, icu: ENGLISH[id], values }, { tag, catalogue: catalogueOf(tag) });

test('the flag comes before the setting, and the setting before the system', () => {
  const home = scratchFolder();
  const scores = (...args) => run(args, { home, env: { LC_ALL: 'pt_PT.UTF-8' } }).stdout.trim();
  expect(scores('scores')).toBe(said('pt-BR', 'records.noneYet'));
  const settings = { version: 1, sections: { general: { language: 'fr' } } };
  fs.writeFileSync(path.join(home, 'settings.json'), JSON.stringify(settings));
  expect(scores('scores')).toBe(said('fr', 'records.noneYet'));
  expect(scores('scores', '--lang=zh')).toBe(said('zh-CN', 'records.noneYet'));
});

test('an unknown language lists the known ones, and a mistyped flag is refused in ours', () => {
  const { status, stderr } = run(['--lang', 'klingon']);
  expect(status).toBe(2);
  expect(stderr).toMatch(pattern('name.unknown', { known: /en, .*pt-BR.*zh-CN/ }));
  expect(run(['--lang', 'pt-BR', 'scores', '--jsno']).stderr).toBe(
    `tickcade: ${said('pt-BR', 'usage.flag', { flag: '--jsno' })}\n` +
      `${said('pt-BR', 'usage.meant', { name: '--json' })}\n`,
  );
});

test('a game carries on in the language that is chosen in its Settings', async () => {
  const opened = await openGame('mines');
  opened.press('space', 'escape');
  const before = structuredClone(opened.view());
  await choose(opened, words('menu.settings'));
  await opened
    .menu()
    .items.find(({ field }) => field?.key === 'language')
    .set('zh-CN');
  opened.press('escape', 'escape');
  expect(opened.view()).toEqual(before);
  expect(opened.text()).toContain(said('zh-CN', 'menu.menu'));
  expect(opened.settings('general')).toEqual({ language: 'zh-CN' });
});
