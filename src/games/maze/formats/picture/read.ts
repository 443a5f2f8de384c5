// Reads a picture of a maze, at a cell to each pixel.
import { InputError } from '../../../../engine/errors.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { msg, type Text } from '../../../../engine/messages.ts';
import type { Picture, PictureFormat } from '../../../../engine/pictures/picture.ts';
import { BLOCKED, cellAt } from '../../grid/grid.ts';
import type { Box } from '../gaps.ts';
import { joinFreeCells, type MazeFile } from '../maze-file.ts';
import { type ColourMark, type Shades, shadesOf, Tint, takeMarks, WHITE } from './colours.ts';
import { boxAroundWalls, findOuterWall, type OuterWall } from './outer-wall.ts';
import { eraseRegion, type Plane, within } from './regions.ts';
import { darkWalls, floorOf, levelsOf, withGreyWalls } from './walls.ts';

const NO_OUTER_WALL = msg(
  'maze.picture.noOuterWall',
  'The picture has no dark, upright rectangle as its outer wall. It may be round, tilted, ' +
    'unevenly lit or light on dark.',
);
const UNCLEAR_GREY = msg(
  'maze.picture.unclearGrey',
  'Grey or coloured lines shut every way through the picture, and they may not be walls. Make ' +
    'the walls black and the floor white.',
);
const MARKS_APART = msg(
  'maze.picture.marksApart',
  'No path joins the coloured marks in the picture, so they may not be its ends.',
);

type StartAndGoal = [start: Point, goal: Point];

/** So that no path goes round the outside. */
function blockMargin({ width, cells }: Plane, box: Box): void {
  cells.fill(BLOCKED, 0, box.top * width + box.left);
  for (let y = box.top; y < box.bottom; y++) {
    cells.fill(BLOCKED, y * width + box.right + 1, (y + 1) * width + box.left);
  }
  cells.fill(BLOCKED, box.bottom * width + box.right + 1);
}

function areJoined(walls: Plane, box: Box, ends: StartAndGoal): boolean {
  const floor = within(floorOf(walls), box);
  const [start, goal] = ends.map((end) => cellAt(walls, end));
  if (!floor.cells[start] || !floor.cells[goal]) return false;
  eraseRegion(floor, start);
  return !floor.cells[goal];
}

/** A pale colour that runs through both gaps is a solution, not a wall. */
function eraseSolution({ greys, tints }: Shades, dark: Plane): void {
  if (!tints.cells.some((tint) => tint !== Tint.none)) return;
  const gaps = findOuterWall(dark)?.gaps ?? [];
  const [one, other] = gaps.map((gap) => tints.cells[cellAt(tints, gap)]);
  if (gaps.length !== 2 || one === Tint.none || one !== other) return;
  for (let pixel = 0; pixel < tints.cells.length; pixel++) {
    const tint = tints.cells[pixel];
    if (tint === one || tint === Tint.faint) greys.cells[pixel] = WHITE;
  }
}

function markedEnds({ box, gaps }: OuterWall, marks: ColourMark[]): StartAndGoal | undefined {
  const inside = marks.filter(
    ({ x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
  );
  const [first, second] = inside.map(({ x, y }) => ({ x, y }));
  if (inside.length === 2) return [first, second];
  if (inside.length !== 1 || gaps.length !== 1) return undefined;
  return inside[0].tint === Tint.green ? [first, gaps[0]] : [gaps[0], first];
}

/** Shadows and other pale things in the margin can hide an outer wall that is dark. */
function outerWallOf(walls: Plane, dark: Plane, mayHaveEdge: boolean): OuterWall | undefined {
  const outer = findOuterWall(walls, mayHaveEdge);
  if (walls === dark || outer?.gaps.length === 2) return outer;
  const darkOuter = findOuterWall(dark, mayHaveEdge);
  return darkOuter?.gaps.length === 2 ? darkOuter : outer;
}

/** The box that holds the maze and its ends, or why they cannot be told. */
function findEnds(
  walls: Plane,
  dark: Plane,
  marks: ColourMark[],
): { box: Box; ends: StartAndGoal } | { why: Text } {
  // Round two marks, a closed outer wall is no screenshot's edge.
  const outer = outerWallOf(walls, dark, marks.length !== 2);
  if (!outer) return { why: NO_OUTER_WALL };
  const { box, gaps } = outer;
  if (gaps.length === 2) return { box, ends: [gaps[0], gaps[1]] };
  const ends = markedEnds(outer, marks);
  if (ends) return areJoined(walls, box, ends) ? { box, ends } : { why: MARKS_APART };
  return {
    why: msg(
      'maze.picture.noEnds',
      'The picture has no clear entrance and exit: its outer wall has {gaps, plural, one {# ' +
        'gap} other {# gaps}}, not 2, and it has no pair of coloured marks in its corridors.',
      { gaps: gaps.length },
    ),
  };
}

export function readPicture(picture: Picture, format: PictureFormat): MazeFile {
  const shades = shadesOf(picture);
  const marks = takeMarks(shades);
  const levels = levelsOf(shades.greys);
  const dark = darkWalls(shades.greys, levels);
  eraseSolution(shades, dark);
  const grid = withGreyWalls(dark, shades.greys, levels, boxAroundWalls(dark));
  const found = findEnds(grid, dark, marks);
  if ('why' in found) {
    joinFreeCells(grid);
    return { format, grid, start: null, goals: [], whyNoEnds: found.why };
  }
  const { box, ends } = found;
  if (grid !== dark && !areJoined(grid, box, ends) && areJoined(dark, box, ends)) {
    throw new InputError(UNCLEAR_GREY);
  }
  blockMargin(grid, box);
  joinFreeCells(grid);
  return { format, grid, start: ends[0], goals: [ends[1]], frame: box };
}
