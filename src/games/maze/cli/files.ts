import { InputError, naming } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { andList, msg } from '../../../engine/messages.ts';
import { parseValue } from '../../../engine/options.ts';
import { quoted } from '../../../engine/text.ts';
import type { Cli } from '../../../ui/cli.ts';
import { choiceField, type Flags, numberField, numberIn } from '../../../ui/flags.ts';
import { t, translate } from '../../../ui/language.ts';
import type { WallDigit } from '../formats/digit-grid.ts';
import type { MazeDrawing } from '../formats/drawing.ts';
import { whatIsLost } from '../formats/losses.ts';
import { type MazeFile, MOST_FILE_BYTES } from '../formats/maze-file.ts';
import { readMazeFile } from '../formats/read.ts';
import { WRITTEN_FORMATS, type WrittenFormat, writeMaze } from '../formats/write.ts';

const FORMAT = choiceField(
  'format',
  'What to write; --out ending in .png, .svg or .num implies it',
  WRITTEN_FORMATS,
);
const SCALE = numberField(
  'scale',
  "A PNG corridor's width in pixels; 0 suits it to the maze",
  0,
  [0, 200],
);
const WALL = choiceField('wall', '', ['0', '1']);
export const OUTPUT_FIELDS = [FORMAT, SCALE];

const OTHER_PICTURE = /\.(jpe?g|gif|bmp|webp|tiff?|pdf)$/i;

function wallIn({ wall }: Flags): WallDigit | undefined {
  if (wall === undefined) return undefined;
  return Number(parseValue(WALL, wall)) as WallDigit;
}

export async function openMaze(file: string, flags: Flags, commandLine: Cli): Promise<MazeFile> {
  const wall = wallIn(flags);
  const bytes = commandLine.readFile(file, MOST_FILE_BYTES);
  const maze = await naming(file, () => readMazeFile(bytes, wall));
  for (const note of maze.notes ?? []) {
    commandLine.warn(t('maze.cli.note', '{file}: {note}', { file, note }));
  }
  return maze;
}

function pointIn(flags: Flags, key: string): Point | undefined {
  if (flags[key] === undefined) return undefined;
  const given = String(flags[key]);
  const [, x, y] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(given) ?? [];
  if (x === undefined) {
    throw new InputError(
      msg('maze.cli.badPoint', '--{key} must be x,y such as 3,0, not {given}.', {
        key,
        given: quoted(given),
      }),
    );
  }
  return { x: Number(x), y: Number(y) };
}

/** The flags' ends, or else the file's. */
export function endsOf(
  file: string,
  maze: MazeFile,
  flags: Flags,
): { start: Point; goals: Point[] } {
  const start = pointIn(flags, 'from') ?? maze.start;
  const to = pointIn(flags, 'to');
  const goals = to ? [to] : maze.goals;
  if (start && goals.length > 0) return { start, goals };
  const wanted = [...(start ? [] : ['--from x,y']), ...(goals.length > 0 ? [] : ['--to x,y'])];
  const values = { file, cause: maze.whyNoEnds ?? '', flags: andList(wanted) };
  throw new InputError(msg('maze.cli.noEnds', '{file}: {cause} Give {flags}.', values));
}

interface Output {
  file?: string;
  format: WrittenFormat;
  scale?: number;
}

/** Checked before the work, which may be long. */
export function outputOf(flags: Flags): Output {
  const file = flags.out === undefined ? undefined : String(flags.out);
  if (file && OTHER_PICTURE.test(file)) {
    throw new InputError(
      msg(
        'maze.cli.otherPicture',
        '{file}: Pictures are written as PNG or SVG. End the name in .png or .svg.',
        { file },
      ),
    );
  }
  const byExtension = /\.(png|svg|num)$/i.exec(file ?? '')?.[1].toLowerCase();
  const format = parseValue(FORMAT, flags.format ?? byExtension ?? FORMAT.default) as WrittenFormat;
  if (format === 'png' && !file)
    throw new InputError(msg('maze.cli.pngNeedsFile', 'PNG is binary. Name a file with --out.'));
  return { file, format, scale: numberIn(flags, SCALE) || undefined };
}

export async function writeOutput(
  drawing: MazeDrawing,
  { file, format, scale }: Output,
  commandLine: Cli,
): Promise<void> {
  const bytes = await naming(file ?? format, () => writeMaze(drawing, format, scale));
  if (file) commandLine.writeFile(file, bytes);
  else commandLine.print(new TextDecoder().decode(bytes).trimEnd());
  const lost = whatIsLost(drawing, format);
  if (lost) commandLine.warn(translate(lost));
}

export function conflictingFlags(flag: string, other: string): InputError {
  return new InputError(
    msg('maze.cli.conflict', '--{flag} cannot be used with --{other}.', { flag, other }),
  );
}
