import { clamp, DIRECTIONS, type Direction, STEP } from '../../../engine/geometry.ts';
import { type Command, type Key, steering } from '../../../ui/commands.ts';
import { cellAt, type Grid, pointOf } from '../rules/grid.ts';

const JUMP_CELLS = 8;
const JUMP_KEYS: Record<Direction, Key[]> = {
  up: ['page-up', 'wheel-up'],
  left: ['home'],
  down: ['page-down', 'wheel-down'],
  right: ['end'],
};

/** A board scrolls to keep the cursor in sight, but never under a mouse. */
export type Mover = 'key' | 'mouse' | 'game';

/** The cell that this screen's keys and mouse are on. */
export class BoardCursor {
  movedBy: Mover = 'key';
  /** False while a mouse is off the board. */
  isOnBoard = true;

  constructor(public cell: number) {}

  moveTo(cell: number, mover: Mover = 'key'): void {
    this.cell = cell;
    this.movedBy = mover;
    this.isOnBoard = true;
  }

  leaveBoard(): void {
    this.isOnBoard = false;
  }

  stepCommands(grid: Grid): Command[] {
    return steering('Move', (direction) => this.move(grid, direction, 1));
  }

  jumpCommands(grid: Grid): Command[] {
    return DIRECTIONS.map((direction) => ({
      id: `jump-${direction}`,
      label: `Jump ${direction}`,
      keys: JUMP_KEYS[direction],
      group: { keys: 'PgUp PgDn Home End', label: 'Jump' },
      run: () => this.move(grid, direction, JUMP_CELLS),
    }));
  }

  private move(grid: Grid, direction: Direction, cells: number): void {
    const from = pointOf(grid, this.cell);
    const x = clamp(from.x + STEP[direction].x * cells, 0, grid.width - 1);
    const y = clamp(from.y + STEP[direction].y * cells, 0, grid.height - 1);
    this.moveTo(cellAt(grid, { x, y }));
  }
}
