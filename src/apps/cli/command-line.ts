import { plainLine } from '../../engine/text.ts';
import { readUserFile, writeUserFile } from '../../platform/node/files.ts';
import { filesBeside } from '../../platform/node/files-beside.ts';
import { keepCopy } from '../../platform/node/player-files.ts';
import type { Cli } from '../../ui/cli.ts';
import { addExamples } from './examples.ts';
import { addFlags } from './game-flags.ts';

const PIPED_COLUMNS = 200;

export const commandLine: Cli = {
  readFile: readUserFile,
  filesBeside,
  keepCopy,
  writeFile: writeUserFile,
  print: (text) => console.log(text.split('\n').map(plainLine).join('\n')),
  printJson: (document) => console.log(JSON.stringify(document)),
  progress: (text) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plainLine(text)}`);
  },
  answerNo: () => {
    process.exitCode = 1;
  },
  warn: (line) => console.error(plainLine(line)),
  addFlags,
  addExamples,
  columns: () => process.stdout.columns || PIPED_COLUMNS,
  animate: async (...given) => (await import('./animate.ts')).animate(...given),
  runProgram: async (...given) => (await import('./run-program.ts')).runProgram(...given),
};
