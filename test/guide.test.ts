// The programs that the guide asks its reader to save do what it says.

import fs from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { run, scratchFile } from './support/cli.ts';

function codeBlocks(page, language) {
  return new MarkdownIt()
    .parse(fs.readFileSync(`docs/guide/${page}`, 'utf8'), {})
    .filter(({ info }) => info === language)
    .map(({ content }) => content);
}

test('Doors plays with the option that the guide adds', () => {
  const [rules, field, setup] = codeBlocks('write-a-game.md', 'js');
  const source = rules.replace('fields: []', `fields: [${field}]`).replace(/ setup: .*/, setup);
  const game = ['--game', scratchFile('doors.mjs', source)];
  const arena = ['arena', 'doors', '--doors', '10', '--seed', 'guide', '--workers', '1', '--json'];
  const { errors, winRate } = JSON.parse(run([...game, ...arena]).stdout);
  expect(errors).toBe(0);
  expect(winRate.interval[0]).toBeLessThan(3 / 10);
  expect(winRate.interval[1]).toBeGreaterThan(3 / 10);
});

test('two clerks can sell the last seat', () => {
  const file = scratchFile('seats.locks', codeBlocks('threads.md', 'text')[0]);
  const { stdout } = run(['locks', 'check', file, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'assertion', shared: { seats: -1 } });
});
