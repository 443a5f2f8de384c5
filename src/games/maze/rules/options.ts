// What a player can choose, for flags, links and forms. The `display` options, such as the solver
// to watch, are no part of the rules.
import type { Choice, NumberField, OptionsSchema } from '../../../engine/options.ts';
import { unknownName } from '../../../engine/suggestions.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../generators/index.ts';
import { SOLVERS } from '../step-solvers/index.ts';

export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 500;
export const MOST_BLOCKED = 40;
export const MOST_SEATS = 8;
const MOST_OPENED_BYTES = 64 * 2 ** 20;

/** Search steps a second. */
export const SPEEDS = ['1', '3', '10', '30', '100', '300', '1000', '10000', '100000'];

export type MazeOptions = {
  mode: 'explore' | 'race';
  size: string;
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

function size(value: string, label: string, width: number, height: number): Choice {
  return { value, label, help: `${width} by ${height} cells`, sets: { width, height } };
}

function side(key: string, label: string, cells: number, help: string): NumberField {
  return {
    kind: 'number',
    key,
    label,
    help,
    default: cells,
    min: SMALLEST_SIDE,
    max: LARGEST_SIDE,
  };
}

const SOLVER_CHOICES = SOLVERS.map(({ id, label, help }) => ({ value: id, label, help }));

function parseSolvers(text: string): string {
  const known = SOLVERS.map(({ id }) => id);
  const ids = text.split(',').map((id) => id.trim().toLowerCase());
  const stranger = ids.find((id) => !known.includes(id));
  if (stranger === undefined) return [...new Set(ids)].join();
  throw unknownName('solver', stranger, known);
}

export const options: OptionsSchema = {
  modes: [
    {
      value: 'explore',
      label: 'Explore',
      help: 'Make or edit a maze, and watch solvers step by step',
    },
    { value: 'race', label: 'Race', help: 'Walk the maze yourself, against the clock or a rival' },
  ],
  fields: [
    {
      kind: 'choice',
      key: 'size',
      label: 'Size',
      help: 'How large the maze is',
      default: 'small',
      featured: true,
      choices: [
        size('small', 'Small', 19, 10),
        size('medium', 'Medium', 39, 20),
        size('square', 'Square', 30, 30),
        size('large', 'Large', 120, 60),
        { value: 'custom', label: 'Custom' },
      ],
    },
    side('width', 'Width', 19, 'Cells across'),
    side('height', 'Height', 10, 'Cells down'),
    {
      kind: 'choice',
      key: 'generator',
      label: 'Generator',
      help: 'The algorithm that makes the maze',
      default: GENERATOR_IDS[0],
      choices: GENERATOR_IDS.map((value) => {
        const { label, help } = GENERATORS[value];
        return { value, label, help };
      }),
    },
    {
      kind: 'number',
      key: 'loops',
      label: 'Loops (braid)',
      help: 'The share of dead ends that are opened, which makes more than one way round',
      default: 0,
      min: 0,
      max: 100,
      step: 10,
      unit: '%',
    },
    {
      kind: 'number',
      key: 'blocked',
      label: 'Blocked cells',
      help: 'The share of cells that are filled in, which may leave no path',
      default: 0,
      min: 0,
      max: MOST_BLOCKED,
      unit: '%',
      modes: ['explore'],
    },
    {
      kind: 'toggle',
      key: 'fog',
      label: 'Fog',
      help: 'Shows only the corridors that you have looked down',
      default: false,
      featured: true,
      modes: ['race'],
    },
    {
      kind: 'choice',
      key: 'clock',
      label: 'Clock',
      help: 'The time allowed, which grows with the maze and doubles in fog',
      default: 'relaxed',
      modes: ['race'],
      choices: [
        { value: 'relaxed', label: 'Relaxed', help: 'Time for some wrong turns' },
        { value: 'tight', label: 'Tight', help: 'Little time to think' },
        { value: 'stopwatch', label: 'Stopwatch', help: 'No limit' },
      ],
    },
    {
      kind: 'choice',
      key: 'rival',
      label: 'Rival',
      help: 'A bot that runs the same maze. Only the first at the goal wins',
      default: 'none',
      featured: true,
      modes: ['race'],
      choices: [
        { value: 'none', label: 'None' },
        { value: 'slow', label: 'Slow' },
        { value: 'steady', label: 'Steady' },
        { value: 'fast', label: 'Fast' },
      ],
    },
    {
      kind: 'file',
      key: 'file',
      label: 'Maze file',
      help: 'A maze to open instead: text, a Moving AI map or a PNG picture',
      maxBytes: MOST_OPENED_BYTES,
      read: async (bytes) => (await import('../formats/open-file.ts')).openFile(bytes),
      featured: true,
      opens: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'solver',
      label: 'Solver',
      help: 'The search to watch',
      default: SOLVERS[0].id,
      choices: SOLVER_CHOICES,
      featured: true,
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'versus',
      label: 'Versus',
      help: 'A solver to run beside it, or several joined by commas',
      default: 'none',
      choices: [{ value: 'none', label: 'None' }, ...SOLVER_CHOICES],
      parseOther: parseSolvers,
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'speed',
      label: 'Speed',
      help: 'Steps a second, of a search or a generator',
      default: '30',
      choices: SPEEDS.map((value) => ({ value, label: `${value}/s` })),
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'walls',
      label: 'Walls',
      help: 'How the maze is drawn',
      default: 'lines',
      display: true,
      choices: [
        { value: 'lines', label: 'Lines', help: 'Thin walls between cells' },
        { value: 'blocks', label: 'Blocks', help: 'Blocked and free squares' },
      ],
    },
  ],
};
