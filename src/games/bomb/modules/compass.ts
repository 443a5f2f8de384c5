import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';

const ROWS = 'ABCD';
const SIZE = ROWS.length;
const MOVE_COUNT = 3;
const HEADINGS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] } as const;

type Heading = keyof typeof HEADINGS;

export interface CompassFace {
  type: 'compass';
  /** A row's letter and a column's number, as in B3. */
  start: string;
  moves: Heading[];
}

export interface CompassRule {
  /** Rows from the north, each from the west. */
  chart: number[][];
}

function squareName(row: number, column: number): string {
  return `${ROWS[row]}${column + 1}`;
}

function walk({ start, moves }: CompassFace, { chart }: CompassRule): [string, number][] {
  let row = ROWS.indexOf(start[0]);
  let column = Number(start[1]) - 1;
  return moves.map((move) => {
    const [south, east] = HEADINGS[move];
    row = (row + south + SIZE) % SIZE;
    column = (column + east + SIZE) % SIZE;
    return [squareName(row, column), chart[row][column]];
  });
}

const chartRow = v.pipe(v.array(integer(1, 9)), v.length(SIZE));

export const compass: ModuleType<CompassFace, CompassRule> = {
  title: msg('bomb.compass.title', 'Compass'),
  noun: msg('bomb.compass.noun', 'compass'),
  looks: msg(
    'bomb.compass.looks',
    'A starting square, such as B3, and three moves, each N, E, S or W.',
  ),
  keys: '123456789',
  ruleSchema: v.object({ chart: v.pipe(v.array(chartRow), v.length(SIZE)) }),
  drawRule: (random) => ({
    chart: [...ROWS].map(() => random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, SIZE)),
  }),
  generate: (random) => ({
    type: 'compass',
    start: squareName(random.below(SIZE), random.below(SIZE)),
    moves: Array.from({ length: MOVE_COUNT }, () => random.pick<Heading>(['N', 'E', 'S', 'W'])),
  }),
  answer: (face, rule) =>
    walk(face, rule)
      .map(([, digit]) => digit)
      .join(''),
  explain(face, rule): Text {
    const stops = walk(face, rule).map(([square, digit]) => `${square}=${digit}`);
    return msg('bomb.compass.why', 'From {start}, {moves} lands on {stops}.', {
      start: face.start,
      moves: face.moves.join(' '),
      stops: stops.join(' '),
    });
  },
  describe: ({ start, moves }) =>
    msg('bomb.compass.face', 'compass {start} {moves}', { start, moves: moves.join(' ') }),
  manual: ({ chart }) => ({
    task: msg('bomb.compass.task', 'three digits, one where each move lands'),
    taskSentence: msg('bomb.compass.taskSentence', 'Send three digits, one where each move lands.'),
    grid: [
      ['', ...chart.map((_, column) => String(column + 1))],
      ...chart.map((digits, row) => [ROWS[row], ...digits.map(String)]),
    ],
    note: msg(
      'bomb.compass.note',
      'N is up, E right. A move off one edge lands on the square at the opposite edge.',
    ),
  }),
};
