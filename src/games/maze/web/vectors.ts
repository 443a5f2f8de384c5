import { type Point, STEP } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { BLOCKED, type Grid, MUD, NOWHERE, pointOf, UNSEEN } from '../grid/grid.ts';
import { Mark, type Overlay } from '../grid/overlay.ts';
import { terrainAt } from '../grid/tiles.ts';
import {
  AREA_COLOURS,
  MARK_COLOURS,
  type PaneScene,
  type VisibleMark,
} from '../presenter/scene.ts';
import { forEachCell, type VisibleCells } from './visible-cells.ts';

/** In cells. */
const WALL_WIDTH = 0.15;
const WALL_HEIGHT = 0.1;

interface Pen {
  mark: VisibleMark;
  colour: Colour;
  /** The width of the line to the parent, and half the side of the square on the cell, in cells. */
  line: number;
  dot: number;
}

/** The marks differ in shape as well as in colour. Later pens draw on top. */
const PENS: readonly Pen[] = [
  // Broad and pale, since a thin line would pass for a wall.
  { mark: Mark.visited, colour: AREA_COLOURS[Mark.visited], line: 0.46, dot: 0 },
  { mark: Mark.visited, colour: MARK_COLOURS[Mark.visited], line: 0, dot: 0.06 },
  { mark: Mark.frontier, colour: MARK_COLOURS[Mark.frontier], line: 0.05, dot: 0.17 },
  { mark: Mark.path, colour: MARK_COLOURS[Mark.path], line: 0.22, dot: 0 },
  { mark: Mark.shortest, colour: MARK_COLOURS[Mark.shortest], line: 0.4, dot: 0 },
  { mark: Mark.shortest, colour: 'gold', line: 0.28, dot: 0 },
];

function fillFlagged(drawing: Drawing, grid: Grid, visible: VisibleCells, flag: number): void {
  const { context } = drawing;
  context.beginPath();
  forEachCell(grid, visible, (cell, x, y) => {
    if (grid.cells[cell] & flag) context.rect(x, y, 1, 1);
  });
  context.fill();
}

/** Chequered, so that the cells can be counted before they are seen. */
function drawFog(drawing: Drawing, grid: Grid, visible: VisibleCells): void {
  const { context, colour } = drawing;
  context.fillStyle = colour('raised');
  fillFlagged(drawing, grid, visible, UNSEEN);
  context.beginPath();
  forEachCell(grid, visible, (cell, x, y) => {
    if (grid.cells[cell] & UNSEEN && (x + y) % 2 === 1) context.rect(x, y, 1, 1);
  });
  context.fillStyle = colour('raisedAlt');
  context.fill();
}

/** Ripples, so that it does not rest on colour alone. */
function drawMud(drawing: Drawing, grid: Grid, visible: VisibleCells): void {
  const { context, colour } = drawing;
  context.fillStyle = colour('tintAccent');
  fillFlagged(drawing, grid, visible, MUD);
  context.beginPath();
  forEachCell(grid, visible, (cell, x, y) => {
    if (!(grid.cells[cell] & MUD)) return;
    for (const level of [y + 0.25, y + 0.75]) {
      context.moveTo(x + 0.2, level);
      context.bezierCurveTo(x + 0.4, level - 0.2, x + 0.6, level + 0.2, x + 0.8, level);
    }
  });
  context.strokeStyle = colour('orange');
  context.lineWidth = 0.04;
  context.stroke();
}

/** Whether a side's tile is a wall, but for those inside a mass of blocked cells. */
function isWallFace(grid: Grid, { x, y }: Point): boolean {
  if (terrainAt(grid, x, y) !== 'wall') return false;
  const [across, down] = x & 1 ? [0, 1] : [1, 0];
  const isSolid = (by: number): boolean =>
    terrainAt(grid, x + by * across, y + by * down) === 'wall';
  return !(isSolid(-1) && isSolid(1));
}

/** Follows one grid line from a corner. Each unbroken run of wall becomes a single segment. */
function traceWalls(path: Path2D, grid: Grid, from: Point, step: Point, cells: number): void {
  let wasWall = false;
  for (let along = 0; along <= cells; along++) {
    const [x, y] = [from.x + along * step.x, from.y + along * step.y];
    const isWall = along < cells && isWallFace(grid, { x: 2 * x + step.x, y: 2 * y + step.y });
    if (isWall && !wasWall) path.moveTo(x, y);
    if (wasWall && !isWall) path.lineTo(x, y);
    wasWall = isWall;
  }
}

function wallPaint({ context, colour }: Drawing, { width, height }: Grid): CanvasGradient {
  const paint = context.createLinearGradient(0, 0, width, height);
  paint.addColorStop(0, colour('blue'));
  paint.addColorStop(1, colour('purple'));
  return paint;
}

function drawWalls(drawing: Drawing, { grid, walls }: PaneScene, visible: VisibleCells): void {
  const { context, colour } = drawing;
  const asBlocks = walls === 'blocks';
  const path = new Path2D();
  const { left, top, right, bottom } = visible;
  for (let x = left; x <= right; x++) {
    traceWalls(path, grid, { x, y: top }, STEP.down, bottom - top);
  }
  for (let y = top; y <= bottom; y++) {
    traceWalls(path, grid, { x: left, y }, STEP.right, right - left);
  }
  context.lineWidth = asBlocks ? 0.5 : Math.max(WALL_WIDTH, 1.25 / visible.scale);
  context.lineCap = asBlocks ? 'square' : 'round';
  // A shadow below each wall lifts it off the floor.
  context.translate(0, WALL_HEIGHT);
  context.strokeStyle = colour('tintBlue');
  context.stroke(path);
  context.translate(0, -WALL_HEIGHT);
  context.strokeStyle = context.fillStyle = wallPaint(drawing, grid);
  fillFlagged(drawing, grid, visible, BLOCKED);
  context.stroke(path);
}

function drawOverlay(drawing: Drawing, grid: Grid, overlay: Overlay, visible: VisibleCells): void {
  const { context, colour } = drawing;
  context.lineCap = 'round';
  for (const { mark, colour: role, line, dot } of PENS) {
    const [lines, dots] = [new Path2D(), new Path2D()];
    forEachCell(grid, visible, (cell, x, y) => {
      if (overlay.marks[cell] !== mark) return;
      if (dot > 0) dots.rect(x + 0.5 - dot, y + 0.5 - dot, 2 * dot, 2 * dot);
      if (line === 0 || overlay.parents[cell] === NOWHERE) return;
      const parent = pointOf(grid, overlay.parents[cell]);
      lines.moveTo(parent.x + 0.5, parent.y + 0.5);
      lines.lineTo(x + 0.5, y + 0.5);
    });
    context.strokeStyle = context.fillStyle = colour(role);
    context.lineWidth = line;
    context.stroke(lines);
    context.fill(dots);
  }
}

/** Draws the cells in sight as lines and shapes, in maze units. */
export function drawVectors(drawing: Drawing, scene: PaneScene, visible: VisibleCells): void {
  const { context, colour } = drawing;
  const { grid, overlays } = scene;
  context.fillStyle = colour('panel');
  context.fillRect(0, 0, grid.width, grid.height);
  drawFog(drawing, grid, visible);
  drawMud(drawing, grid, visible);
  for (const overlay of overlays) drawOverlay(drawing, grid, overlay, visible);
  drawWalls(drawing, scene, visible);
}
