import fs from 'node:fs';
import path from 'node:path';
import { run, scratchFolder } from './cli.ts';

/** A Mines bot that runs `body` for each `turn`, and then opens the first covered cell. */
export function minesBot(body = '') {
  return `const fs = require('fs');
    require('readline').createInterface({ input: process.stdin }).on('line', async (line) => {
      const turn = JSON.parse(line);
      ${body};
      const { clues, width } = turn.view, cell = clues.indexOf(null);
      const action = { type: 'open', x: cell % width, y: Math.floor(cell / width) };
      console.log(JSON.stringify({ action }));
    });`;
}

/** A folder `class` that holds these files, in a folder of its own. */
export function classOf(files) {
  const root = scratchFolder();
  const folder = path.join(root, 'class');
  fs.mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return { root, folder, site: path.join(root, 'site'), home: path.join(root, 'home') };
}

/** Plays Mines, and adds the standings by name. */
export function tournament({ folder, home }, args, env = {}) {
  const ran = run(['tournament', 'mines', folder, '--json', ...args], { home, env });
  const json = ran.stdout ? JSON.parse(ran.stdout) : undefined;
  const rows = Object.fromEntries(json?.standings.map((row) => [row.name, row]) ?? []);
  return { ...ran, json, rows };
}

/** The text of every file under a folder, by its path from there. */
export function filesUnder(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}
