import { clamp, DIRECTIONS, type Direction, STEP } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { type Command, type Key, keyLabel, steering } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import { cellAt, type Grid, pointOf } from '../rules/grid.ts';

const JUMP_CELLS = 8;
const JUMPS: Record<Direction, { label: Text; keys: Key[] }> = {
  up: { label: msg('mines.command.jumpUp', 'Jump up'), keys: ['page-up', 'wheel-up'] },
  left: { label: msg('mines.command.jumpLeft', 'Jump left'), keys: ['home'] },
  down: { label: msg('mines.command.jumpDown', 'Jump down'), keys: ['page-down', 'wheel-down'] },
  right: { label: msg('mines.command.jumpRight', 'Jump right'), keys: ['end'] },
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
    return steering(t('mines.command.move', 'Move'), (direction) => this.move(grid, direction, 1));
  }

  jumpCommands(grid: Grid): Command[] {
    const keys = ['page-up', 'page-down', 'home', 'end'].map(keyLabel).join(' ');
    const group = { keys, label: t('mines.command.jump', 'Jump') };
    return DIRECTIONS.map((direction) => ({
      id: `jump-${direction}`,
      label: translate(JUMPS[direction].label),
      keys: JUMPS[direction].keys,
      group,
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
