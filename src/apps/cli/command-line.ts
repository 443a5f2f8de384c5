import { plainLine } from '../../engine/text.ts';
import type { CommandLine } from '../../ui/command-line.ts';
import { readUserFile, writeUserFile } from '../node/files.ts';
import { addFlags } from './game-flags.ts';

export const commandLine: CommandLine = {
  readFile: readUserFile,
  writeFile: writeUserFile,
  print: (text) => console.log(text.split('\n').map(plainLine).join('\n')),
  printJson: (document) => console.log(JSON.stringify(document)),
  answerNo: () => {
    process.exitCode = 1;
  },
  addFlags,
};
