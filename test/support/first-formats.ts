// test/stored/1 is a data folder in the first formats, written by real play. It stands for what
// users have stored, so it is never rewritten: a new format gets a folder beside it.
import fs from 'node:fs';
import { readEntries } from '../../src/platform/node/journals/journal-file.ts';
import { scratchFolder } from './cli.ts';

/** A copy that a test may change. */
function copyOf(folder) {
  const home = scratchFolder();
  fs.cpSync(folder, home, { recursive: true });
  return home;
}

export const firstFormatsFolder = () => copyOf('test/stored/1');

/** It adds a bank, a class with its reports and journals, Locks's progress and Mines's figures. */
export const secondFormatsFolder = () => copyOf('test/stored/2');
export const STORED_BANK = '20261231T051801010-quiz-ch4w';
export const STORED_CLASS = '20261231T051801490-class-dn6d';
/** The rooms of its journals were still open then. */
export const STORED_AT = new Date('2026-12-31T06:00Z');
export const JOURNALS = { party: '7DGQ4D', selfPaced: 'FZV7JM', race: '2HQWDB' };
export const storedJournal = (code) => readEntries(`test/stored/2/journals/${code}.jsonl`);
