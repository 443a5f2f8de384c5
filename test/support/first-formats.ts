// test/stored/1 is a data folder in the first formats, written by real play. It stands for what
// users have stored, so it is never rewritten: a new format gets a folder beside it.
import fs from 'node:fs';
import { scratchFolder } from './cli.ts';

/** A copy that a test may change. */
export function firstFormatsFolder() {
  const home = scratchFolder();
  fs.cpSync('test/stored/1', home, { recursive: true });
  return home;
}
