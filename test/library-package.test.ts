import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli.ts';
import { installPacked } from './support/outside.ts';

const TSC = path.resolve('node_modules/typescript/bin/tsc');

function node(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** A project that holds a copy of the packed example, and no package but the packed Tickcade. */
function consumer() {
  const folder = scratchFolder();
  const installed = path.join(folder, 'node_modules/tickcade');
  installPacked(installed);
  fs.cpSync(path.join(installed, 'examples/hunch'), folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{"type":"module"}');
  return folder;
}

function codeBlocks(page, language) {
  const blocks = fs.readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

test('the example game is well typed and runs in a project of its own, as the guide shows', () => {
  const folder = consumer();
  node(folder, TSC, '--skipDefaultLibCheck');
  expect(node(folder, 'check.js')).toBe(codeBlocks('docs/reference/adding-a-game.md', 'text')[0]);
});

const MISTAKES = `
import { type ActionOf, bomb, mines, startMatch, type ViewOf } from 'tickcade';
const match = await startMatch(mines);
const view: ViewOf<typeof mines> = match.observe(0);
const action: ActionOf<typeof mines> = { type: 'open', x: view.width - 1, y: 0 };
await match.act(0, action);
// @ts-expect-error: an action of another game
await match.act(0, { type: 'steer', direction: 'up' });
// @ts-expect-error: a secret
view.layout;
// @ts-expect-error: an internal
match.state;
// @ts-expect-error: no such difficulty
await startMatch(bomb, { options: { difficulty: 'gentle' } });
`;

/** It compiles against the first release, so it must for ever. */
const READS_STRINGS = `
import { type Bot, type Decision, type Game, mines, type OptionsSchema, quiz, Random } from 'tickcade';
export function words(game: Game, schema: OptionsSchema, bot: Bot, made: Decision<0>): unknown {
  const [field] = schema.fields;
  const sections = field.kind === 'file' ? field.describe?.(0) : [];
  const all: (string | undefined)[] = [
    game.options.fields[0].label,
    game.act(0, { seat: 0, action: 0, ms: 0 }, () => {}),
    game.room?.classic.role?.(0),
    bot.create(new Random('')).decide(0).reason,
    made.reason,
    field.kind === 'choice' ? field.choices[0].help : field.kind === 'number' ? field.unit : '',
    sections?.[0].paragraphs[0],
    mines.options.modes[0].label,
    quiz.options.fields[0].help,
  ];
  return all;
}
export const games: Game[] = [mines, quiz];
// Their types must have names that a declaration file can use.
export const inferred = [games[0], games[0].bots[0], quiz.options] as const;
`;

const OPTS_IN_TO_MESSAGES = `
import { checkConformance, type Game, type GameTypes, mines, msg, startMatch, type Text } from 'tickcade';
const rules: Game = mines;
const game: Game<GameTypes, Text> = { ...rules, act: () => msg('own.no', 'No.') };
await startMatch(game);
await checkConformance({ rules: async () => game });
// @ts-expect-error: it has not asked for messages
export const plain: Game = game;
`;

test('the reference’s samples compile and run, and the types catch mistakes', () => {
  const folder = consumer();
  const samples = codeBlocks('docs/reference/library.md', 'ts');
  expect(samples).not.toEqual([]);
  const files = [...samples, MISTAKES, READS_STRINGS, OPTS_IN_TO_MESSAGES].map((code, index) => {
    fs.writeFileSync(path.join(folder, `sample-${index}.ts`), code);
    return `sample-${index}.ts`;
  });
  // Every entry point's declarations must stand alone, not only those that the samples use.
  const entries = fs.readdirSync('dist/library').filter((name) => name.endsWith('.d.ts'));
  files.push(...entries.map((name) => `node_modules/tickcade/dist/library/${name}`));
  const compilerOptions = { noEmit: false, declaration: true, rootDir: '.', outDir: 'dist' };
  const config = JSON.stringify({
    extends: './tsconfig.json',
    compilerOptions,
    files,
    include: [],
  });
  fs.writeFileSync(path.join(folder, 'samples.json'), config);
  node(folder, TSC, '--project', 'samples.json', '--skipDefaultLibCheck');
  for (const index of samples.keys()) node(folder, `dist/sample-${index}.js`);
});
