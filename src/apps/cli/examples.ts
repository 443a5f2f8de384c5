import type { Command } from 'commander';
import type { Examples } from '../../ui/cli.ts';

const COMMAND_COLUMNS = 44;

function exampleLines([args, effect]: [string, string]): string {
  const line = `  tickcade ${args}`;
  const fits = line.length + 2 <= COMMAND_COLUMNS;
  return fits
    ? line.padEnd(COMMAND_COLUMNS) + effect
    : `${line}\n${' '.repeat(COMMAND_COLUMNS)}${effect}`;
}

export function addExamples(command: Command, examples: Examples): Command {
  const lines = Object.entries(examples).map(exampleLines);
  return lines.length > 0
    ? command.addHelpText('after', ['\nExamples:', ...lines].join('\n'))
    : command;
}
