import { parseValue } from '../../../engine/options.ts';
import { Random } from '../../../engine/random.ts';
import { seedFrom } from '../../../runtime/seed.ts';
import type { Cli } from '../../../ui/cli.ts';
import { choiceField, type Flags, numberField, numberIn } from '../../../ui/flags.ts';
import { t } from '../../../ui/language.ts';
import { coordinatePairs, Pathfinder } from '../fast-pathfinder/pathfinder.ts';
import type { MazeDrawing } from '../formats/drawing.ts';
import { type GeneratorSettings, generate } from '../generators/generate.ts';
import { GENERATOR_IDS, type GeneratorId } from '../generators/index.ts';
import type { Grid } from '../grid/grid.ts';
import { outputOf, writeOutput } from './files.ts';

const SIDE: [number, number] = [2, 4096];
const GENERATOR = choiceField('generator', 'The algorithm', GENERATOR_IDS);
const WIDTH = numberField('width', 'Cells across', 19, SIDE);
const HEIGHT = numberField('height', 'Cells down', 10, SIDE);
const LOOPS = numberField('loops', 'The percentage of dead ends to open', 0, [0, 100]);
export const GENERATOR_FIELDS = [GENERATOR, WIDTH, HEIGHT, LOOPS];

function settingsIn(flags: Flags): GeneratorSettings {
  return {
    generator: parseValue(GENERATOR, flags.generator ?? GENERATOR.default) as GeneratorId,
    width: numberIn(flags, WIDTH),
    height: numberIn(flags, HEIGHT),
    loops: numberIn(flags, LOOPS),
    blocked: 0,
  };
}

function generateWithProgress(settings: GeneratorSettings, seed: string, commandLine: Cli): Grid {
  const { generator, width, height } = settings;
  const isSlowest = generator === 'aldous-broder';
  commandLine.progress(
    t(
      'maze.generate.progress',
      'Making {width} by {height} cells…{isSlowest, select, true { This is the slowest ' +
        'generator.} other {}}',
      { width, height, isSlowest },
    ),
  );
  const grid = generate(settings, new Random(seed));
  commandLine.progress('');
  return grid;
}

export async function generateMaze(flags: Flags, commandLine: Cli): Promise<void> {
  const settings = settingsIn(flags);
  const output = outputOf(flags);
  const seed = seedFrom(flags.seed);
  const grid = generateWithProgress(settings, seed, commandLine);
  const { generator, width, height, loops } = settings;
  const start = { x: 0, y: 0 };
  const goal = { x: width - 1, y: height - 1 };
  const route = flags.solution ? new Pathfinder(grid).find(start, [goal], 4) : undefined;
  const drawing: MazeDrawing = { grid, start, goals: [goal], path: route?.cells };
  if (output.file || !flags.json) await writeOutput(drawing, output, commandLine);

  if (flags.json) {
    const ends = { start: [start.x, start.y], goal: [goal.x, goal.y] };
    const solution = route && { length: route.length, path: coordinatePairs(grid, route.cells) };
    commandLine.printJson({ generator, width, height, loops, seed, ...ends, ...solution });
  } else if (output.file) {
    const { file } = output;
    commandLine.print(t('maze.generate.wrote', 'Wrote {file} from seed {seed}.', { file, seed }));
  }
}
