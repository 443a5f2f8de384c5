// Declares `maze solve`, `maze generate` and `maze mouse`, with their flags and help. Each does its
// work in the file of its name.
import type { Command } from 'commander';
import type { AddCommands } from '../../../ui/cli.ts';
import { OUTPUT_FIELDS } from './files.ts';
import { GENERATOR_FIELDS, generateMaze } from './generate.ts';
import { MOUSE_FIELDS, runMouse } from './mouse.ts';
import { MOVES, solve, solveScenario } from './solve.ts';

function withReadingFlags(command: Command): Command {
  return command
    .option('--from <x,y>', "The start, in place of the file's")
    .option('--to <x,y>', "The goal, in place of the file's")
    .option('--wall <digit>', 'Which digit is the wall in a grid of 0 and 1');
}

export const addCommands: AddCommands = (parent, commandLine) => {
  const add = (name: string, description: string): Command =>
    parent.command(name).description(description).option('--json', 'Print one JSON document');

  const solver = withReadingFlags(
    add('solve <file>', 'Find the shortest path in a maze file or picture'),
  )
    .option('--scen <file>', 'Answer the queries of a Moving AI scenario file')
    .option('--out <file>', 'Write the solved maze here')
    .option('--no-solution', 'Leave the path out of the drawing');
  commandLine.addFlags(solver, [MOVES, ...OUTPUT_FIELDS]);
  commandLine.addExamples(solver, {
    'maze solve puzzle.png --out solved.png': 'Draw the way through',
    'maze solve level.map --from 1,3 --to 40,22': 'Choose the ends',
  });
  solver.action((file) => {
    const flags = solver.optsWithGlobals();
    return (flags.scen === undefined ? solve : solveScenario)(file, flags, commandLine);
  });

  const maker = add('generate', 'Make a maze as text, PNG or SVG')
    .option('--seed <text>', 'The same seed gives the same maze')
    .option('--solution', 'Draw the shortest path too')
    .option('--out <file>', 'Write it here');
  commandLine.addFlags(maker, [...GENERATOR_FIELDS, ...OUTPUT_FIELDS]);
  commandLine.addExamples(maker, {
    'maze generate --seed a --out sheet.svg': 'A page to print',
    'maze generate --seed a --solution': 'Its answer, as text',
  });
  maker.action(() => generateMaze(maker.optsWithGlobals(), commandLine));

  const mouse = withReadingFlags(
    add('mouse <file>', 'Run and score a micromouse program written for mms'),
  )
    .requiredOption('--exec <command>', 'The program, with its arguments')
    .option('--show', 'Play the run back once it is over');
  commandLine.addFlags(mouse, MOUSE_FIELDS);
  commandLine.addExamples(mouse, {
    'maze mouse contest.num --exec "python3 Main.py"': 'Score a mouse',
  });
  mouse.action((file) => runMouse(file, mouse.optsWithGlobals(), commandLine));
};
