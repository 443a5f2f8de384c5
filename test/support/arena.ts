import fs from 'node:fs';
import { run, scratchFile } from './cli.ts';

/** Runs a batch on a fixed seed, and adds its parsed output. */
export function arena(args, settings) {
  const ran = run(['arena', ...args, '--seed', 'test', '--json'], settings);
  return { ...ran, json: ran.stdout ? JSON.parse(ran.stdout) : undefined };
}

export function readReplay(file) {
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

/** The command of a bot that runs `body` for each line, which it finds parsed in `turn`. */
export function nodeBot(body) {
  const source = `
    const answer = (action, reason) => console.log(JSON.stringify({ action, reason }));
    const lines = require('readline').createInterface({ input: process.stdin });
    lines.on('line', (line) => { const turn = JSON.parse(line); ${body} });`;
  return `"${process.execPath}" "${scratchFile('my bot.cjs', source)}"`;
}
