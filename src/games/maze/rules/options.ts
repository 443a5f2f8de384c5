// What a player can choose, for flags, links and forms. The `display` options, such as the solver
// to watch, are no part of the rules.

import { msg, type Text } from '../../../engine/messages.ts';
import type { Choice, Options, OptionsSchema } from '../../../engine/options.ts';
import { unknownName } from '../../../engine/suggestions.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../generators/index.ts';
import { SOLVERS } from '../step-solvers/index.ts';
import { LABELS, speedLabel } from './labels.ts';

export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 500;
export const MOST_BLOCKED = 40;
export const MOST_SEATS = 8;
const MOST_OPENED_BYTES = 64 * 2 ** 20;

/** Search steps a second. */
export const SPEEDS = ['1', '3', '10', '30', '100', '300', '1000', '10000', '100000'];

/** Each has about as many cells as the first, so they share one time limit and one record. */
export const SHAPES = [
  [19, 10],
  [24, 8],
  [21, 9],
  [17, 11],
  [16, 12],
  [15, 13],
  [14, 14],
  [13, 15],
  [12, 16],
  [11, 17],
  [10, 19],
  [9, 21],
].map(([width, height]) => ({ value: `${width}x${height}`, width, height }));

export type MazeOptions = {
  mode: 'explore' | 'race';
  size: string;
  /** One of `SHAPES`. Only the size `auto` heeds it. */
  shape: string;
  width: number;
  height: number;
  generator: GeneratorId;
  loops: number;
  blocked: number;
  fog: boolean;
  clock: 'relaxed' | 'tight' | 'stopwatch';
  rival: 'none' | 'slow' | 'steady' | 'fast';
  solver: string;
  /** Solvers joined by commas, or `none`. */
  versus: string;
  speed: string;
  walls: 'lines' | 'blocks';
};

function size(value: string, label: Text, width: number, height: number): Choice {
  const help = msg('maze.size.cells', '{width} by {height} cells', { width, height });
  return { value, label, help, sets: { width, height } };
}

const isNotFitted = (chosen: Options): boolean => chosen.size !== 'auto';

const SIDE = { kind: 'number', min: SMALLEST_SIDE, max: LARGEST_SIDE } as const;

const NONE = { value: 'none', label: msg('maze.option.none', 'None') };
const SOLVER_CHOICES = SOLVERS.map(({ id, label, help }) => ({ value: id, label, help }));

function parseSolvers(text: string): string {
  const known = SOLVERS.map(({ id }) => id);
  const ids = text.split(',').map((id) => id.trim().toLowerCase());
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return [...new Set(ids)].join();
  throw unknownName(msg('maze.name.solver', 'solver'), unknown, known);
}

export const options: OptionsSchema = {
  modes: [
    {
      value: 'explore',
      label: LABELS.explore,
      help: msg('maze.mode.exploreHelp', 'Make or edit a maze, and watch solvers step by step'),
    },
    {
      value: 'race',
      label: LABELS.race,
      help: msg('maze.mode.raceHelp', 'Walk the maze yourself, against the clock or a rival'),
    },
  ],
  fields: [
    {
      kind: 'choice',
      key: 'size',
      label: msg('maze.option.size', 'Size'),
      help: msg('maze.option.sizeHelp', 'How large the maze is'),
      default: 'small',
      featured: true,
      choices: [
        size('small', msg('maze.size.small', 'Small'), 19, 10),
        size('medium', msg('maze.size.medium', 'Medium'), 39, 20),
        size('square', msg('maze.size.square', 'Square'), 30, 30),
        size('large', msg('maze.size.large', 'Large'), 120, 60),
        {
          ...size('auto', msg('maze.size.auto', 'Fit the window'), 19, 10),
          help: msg('maze.size.autoHelp', 'About 190 cells, in the shape of your window'),
        },
        { value: 'custom', label: msg('maze.size.custom', 'Custom') },
      ],
    },
    {
      kind: 'choice',
      key: 'shape',
      label: msg('maze.option.shape', 'Shape'),
      help: msg('maze.option.shapeHelp', 'The shape that size auto chose, to play that game again'),
      default: SHAPES[0].value,
      choices: SHAPES.map(({ value }) => ({ value, label: value })),
      shown: () => false,
      personal: true,
    },
    {
      ...SIDE,
      key: 'width',
      label: msg('maze.option.width', 'Width'),
      help: msg('maze.option.widthHelp', 'Cells across'),
      default: 19,
      shown: isNotFitted,
    },
    {
      ...SIDE,
      key: 'height',
      label: msg('maze.option.height', 'Height'),
      help: msg('maze.option.heightHelp', 'Cells down'),
      default: 10,
      shown: isNotFitted,
    },
    {
      kind: 'choice',
      key: 'generator',
      label: LABELS.generator,
      help: msg('maze.option.generatorHelp', 'The algorithm that makes the maze'),
      default: GENERATOR_IDS[0],
      choices: GENERATOR_IDS.map((value) => {
        const { label, help } = GENERATORS[value];
        return { value, label, help };
      }),
    },
    {
      kind: 'number',
      key: 'loops',
      label: msg('maze.option.loops', 'Loops (braid)'),
      help: msg(
        'maze.option.loopsHelp',
        'The share of dead ends that are opened, which makes more than one way round',
      ),
      default: 0,
      min: 0,
      max: 100,
      step: 10,
      unit: '%',
    },
    {
      kind: 'number',
      key: 'blocked',
      label: msg('maze.option.blocked', 'Blocked cells'),
      help: msg(
        'maze.option.blockedHelp',
        'The share of cells that are filled in, which may leave no path',
      ),
      default: 0,
      min: 0,
      max: MOST_BLOCKED,
      unit: '%',
      modes: ['explore'],
    },
    {
      kind: 'toggle',
      key: 'fog',
      label: msg('maze.option.fog', 'Fog'),
      help: msg('maze.option.fogHelp', 'Shows only the corridors that you have looked down'),
      default: false,
      featured: true,
      modes: ['race'],
    },
    {
      kind: 'choice',
      key: 'clock',
      label: msg('maze.option.clock', 'Clock'),
      help: msg(
        'maze.option.clockHelp',
        'The time allowed, which grows with the maze and doubles in fog',
      ),
      default: 'relaxed',
      modes: ['race'],
      choices: [
        {
          value: 'relaxed',
          label: msg('maze.clock.relaxed', 'Relaxed'),
          help: msg('maze.clock.relaxedHelp', 'Time for some wrong turns'),
        },
        {
          value: 'tight',
          label: msg('maze.clock.tight', 'Tight'),
          help: msg('maze.clock.tightHelp', 'Little time to think'),
        },
        {
          value: 'stopwatch',
          label: msg('maze.clock.stopwatch', 'Stopwatch'),
          help: msg('maze.clock.stopwatchHelp', 'No limit'),
        },
      ],
    },
    {
      kind: 'choice',
      key: 'rival',
      label: msg('maze.option.rival', 'Rival'),
      help: msg(
        'maze.option.rivalHelp',
        'A bot that runs the same maze. Only the first at the goal wins',
      ),
      default: 'none',
      featured: true,
      modes: ['race'],
      choices: [
        NONE,
        { value: 'slow', label: msg('maze.rival.slow', 'Slow') },
        { value: 'steady', label: msg('maze.rival.steady', 'Steady') },
        { value: 'fast', label: msg('maze.rival.fast', 'Fast') },
      ],
    },
    {
      kind: 'file',
      key: 'file',
      label: msg('maze.option.file', 'Maze file'),
      help: msg(
        'maze.option.fileHelp',
        'A maze to open instead: text, a Moving AI map or a picture',
      ),
      maxBytes: MOST_OPENED_BYTES,
      read: async (bytes) => (await import('../formats/open-file.ts')).openFile(bytes),
      featured: true,
      opens: true,
      once: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'solver',
      label: LABELS.solver,
      help: msg('maze.option.solverHelp', 'The search to watch'),
      default: SOLVERS[0].id,
      choices: SOLVER_CHOICES,
      featured: true,
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'versus',
      label: LABELS.versus,
      help: msg('maze.option.versusHelp', 'A solver to run beside it, or several joined by commas'),
      default: 'none',
      choices: [NONE, ...SOLVER_CHOICES],
      parseOther: parseSolvers,
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'speed',
      label: LABELS.speed,
      help: msg('maze.option.speedHelp', 'Steps a second, of a search or a generator'),
      default: '30',
      choices: SPEEDS.map((value) => ({ value, label: speedLabel(Number(value)) })),
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'walls',
      label: msg('maze.option.walls', 'Wall style'),
      help: msg('maze.option.wallsHelp', 'How walls are drawn. The maze stays the same'),
      default: 'lines',
      display: true,
      choices: [
        {
          value: 'lines',
          label: msg('maze.walls.lines', 'Lines'),
          help: msg('maze.walls.linesHelp', 'Thin walls between cells'),
        },
        {
          value: 'blocks',
          label: LABELS.blocks,
          help: msg('maze.walls.blocksHelp', 'Blocked and free squares'),
        },
      ],
    },
  ],
};
