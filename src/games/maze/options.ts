import type { Choice, NumberField, OptionsSchema } from '../../engine/options.ts';
import { SOLVERS } from './solvers/all.ts';

export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 500;
export const MOST_BLOCKED = 40;

/** Search steps a second. */
export const SPEEDS = ['1', '3', '10', '30', '100', '300', '1000', '10000', '100000'];

export type MazeOptions = {
  mode: 'explore' | 'race';
  size: string;
  width: number;
  height: number;
  loops: number;
  blocked: number;
  fog: boolean;
  clock: 'relaxed' | 'tight' | 'stopwatch';
  solver: string;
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

export const options: OptionsSchema = {
  modes: [
    { value: 'explore', label: 'Explore', help: 'Place two ends and watch a search, step by step' },
    { value: 'race', label: 'Race', help: 'Walk the maze yourself, against the clock' },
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
      kind: 'number',
      key: 'loops',
      label: 'Loops',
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
      key: 'solver',
      label: 'Solver',
      help: 'The search to watch',
      default: SOLVERS[0].id,
      choices: SOLVERS.map(({ id, label, help }) => ({ value: id, label, help })),
      featured: true,
      display: true,
      modes: ['explore'],
    },
    {
      kind: 'choice',
      key: 'speed',
      label: 'Speed',
      help: 'Search steps a second',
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
