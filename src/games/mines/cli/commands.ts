// `tickcade mines analyze` prints the odds of a position file.
// `tickcade mines generate` makes a board, in any of the three formats.

import type { Command } from 'commander';
import { InputError, naming } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { parseValue, resolveOptions } from '../../../engine/options.ts';
import { seedFrom } from '../../../runtime/seed.ts';
import type { AddCommands, Cli } from '../../../ui/cli.ts';
import { choiceField, type Flags } from '../../../ui/flags.ts';
import { t, translate } from '../../../ui/language.ts';
import type { BoardFile } from '../formats/contents.ts';
import { writeMbf } from '../formats/mbf.ts';
import { positionIn, readContents } from '../formats/read.ts';
import { writePosition, writeTextBoard } from '../formats/text.ts';
import { generate } from '../generator/generate.ts';
import { type Analysis, analyzePosition } from '../odds/analyze.ts';
import { bestMoveText, percent } from '../odds/wording.ts';
import { start } from '../rules/act.ts';
import { viewOfPosition } from '../rules/board.ts';
import { cellName } from '../rules/grid.ts';
import { MAX_FILE_BYTES } from '../rules/limits.ts';
import { maskPicture, offsetsOf } from '../rules/mask.ts';
import { options } from '../rules/options.ts';
import { setupFor } from '../rules/setup.ts';
import type { MinesOptions, Position, Setup } from '../rules/types.ts';

const ANALYZE_KEYS = ['mask', 'wrap'];
const GENERATE_KEYS = ['size', 'width', 'height', 'mines', 'mask', 'wrap', 'noGuess', 'grade'];

const FORMAT_HELP = 'A text board, an MBF board, or the position after the first click';
const FORMAT = {
  ...choiceField('format', FORMAT_HELP, ['text', 'mbf', 'mine']),
  label: msg('mines.cli.format', 'Format'),
};

const ANALYZE_EXAMPLES = {
  'mines analyze stuck.mine': 'The odds of every covered cell',
  'mines analyze stuck.mine --mask hex --json': 'The same for a program',
};
const GENERATE_EXAMPLES = {
  'mines generate --size expert --no-guess': 'Print a board for --file',
  'mines generate --out stuck.mine': 'Save a position to analyse',
};

/** The odds as a table with numbered rows and columns. */
function oddsTable(position: Position, analysis: Analysis): string {
  const { width, height, clues } = position;
  const entry = (cell: number): string => {
    const chance = analysis.probabilities[cell];
    if (clues[cell] !== null) return String(clues[cell] || '.');
    if (chance === 0) return '+';
    return chance === 1 ? '!' : `${percent(chance)}%`;
  };
  const row = (label: string, at: (x: number) => string): string =>
    [label, ...Array.from({ length: width }, (_, x) => at(x))]
      .map((text) => text.padStart(4))
      .join('');
  return [
    row('', (x) => `${x}:`),
    ...Array.from({ length: height }, (_, y) => row(`${y}:`, (x) => entry(y * width + x))),
    '',
    analysis.exact
      ? t('mines.cli.exact', '+ is safe and ! a mine. The odds are exact.')
      : t('mines.cli.estimated', '+ is safe and ! a mine. The odds are estimates.'),
    translate(bestMoveText(position, analysis)),
  ].join('\n');
}

function optionsIn(flags: Flags, keys: string[]): MinesOptions {
  const given = Object.fromEntries(keys.map((key) => [key, flags[key]]));
  return resolveOptions(options, given) as MinesOptions;
}

async function analyzeFile(file: string, flags: Flags, commandLine: Cli): Promise<void> {
  const { mask, wrap } = optionsIn(flags, ANALYZE_KEYS);
  const bytes = commandLine.readFile(file, MAX_FILE_BYTES);
  const contents = await naming(file, () => positionIn(readContents(bytes)));
  const position = viewOfPosition(contents, { mask: maskPicture(mask), wrap });
  const { exact, probabilities, best } = await naming(file, () => analyzePosition(position));
  const { width, height, mines } = position;
  if (flags.json) commandLine.printJson({ width, height, mines, exact, probabilities, best });
  else commandLine.print(oddsTable(position, { exact, probabilities, best }));
}

function formatFor({ format, out }: Flags): string {
  const byExtension = /\.(mbf|mine)$/i.exec(String(out))?.[1];
  const chosen = String(parseValue(FORMAT, format ?? byExtension ?? FORMAT.default));
  if (chosen === 'mbf' && !out)
    throw new InputError(msg('mines.cli.mbfNeedsFile', 'MBF is binary. Name a file with --out.'));
  return chosen;
}

function written(board: Required<BoardFile>, setup: Setup, format: string): string | Uint8Array {
  if (format === 'mbf') return writeMbf(board);
  const imported = { mines: board.mines, start: board.start };
  const { clues } = start({ ...setup, imported }, '').board;
  if (format === 'text') return writeTextBoard(board, clues[board.start] ?? 0);
  return writePosition({ ...setup, kind: 'position', clues, flags: [] });
}

function generateBoard(flags: Flags, commandLine: Cli): void {
  const format = formatFor(flags);
  const seed = seedFrom(flags.seed);
  const chosen = { ...optionsIn(flags, GENERATE_KEYS), firstClick: 'safe' as const };
  const setup = setupFor({ options: chosen, seed, files: {} });
  const { width, height, mask } = setup;
  const deal = generate({ ...setup, offsets: offsetsOf(mask), seed, noGuess: chosen.noGuess });
  const content = written({ kind: 'board', width, height, ...deal }, setup, format);
  if (flags.out) commandLine.writeFile(String(flags.out), content);
  if (flags.json) commandLine.printJson({ width, height, mask, seed, ...deal });
  else if (!flags.out) commandLine.print(String(content).trimEnd());
  else {
    const values = { file: String(flags.out), seed, cell: cellName(setup, deal.start) };
    commandLine.print(
      t('mines.cli.wrote', 'Wrote {file} from seed {seed}. Start at {cell}.', values),
    );
  }
}

export const addCommands: AddCommands = (parent, commandLine) => {
  const add = (name: string, description: string, keys: string[]): Command => {
    const command = parent.command(name).description(description);
    const fields = options.fields.filter(({ key }) => keys.includes(key));
    commandLine.addFlags(command, fields);
    return command.option('--json', 'Print one JSON document');
  };
  const analyze = add('analyze <file>', 'Odds and best move of a .mine position', ANALYZE_KEYS);
  analyze.alias('analyse');
  commandLine.addExamples(analyze, ANALYZE_EXAMPLES);
  analyze.action((file) => analyzeFile(file, analyze.optsWithGlobals(), commandLine));

  const make = add('generate', 'Make a board', GENERATE_KEYS)
    .option('--seed <text>', 'The same seed gives the same board')
    .option('--out <file>', 'Write it here; .mbf and .mine choose their format');
  commandLine.addFlags(make, [FORMAT]);
  commandLine.addExamples(make, GENERATE_EXAMPLES);
  make.action(() => generateBoard(make.optsWithGlobals(), commandLine));
};
