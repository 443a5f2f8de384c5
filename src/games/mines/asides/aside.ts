import { clamp, type Direction, STEP } from '../../../engine/direction.ts';
import type { Command } from '../../../ui/commands.ts';
import type { Message, Pointer, StatusItem } from '../../../ui/presenter.ts';
import { cellAt, type Grid, pointOf } from '../grid.ts';
import type { Scene, Target } from '../scene.ts';
import type { View } from '../types.ts';

/** A board that is shown in place of the game's. It borrows the game's painters. */
export interface Aside {
  scene(): Scene;
  status(): StatusItem[];
  message(): Message;
  commands(): Command[];
  point(pointer: Pointer<Target>): void;
}

/** A scene with nothing on it but the board and a cursor. */
export function plainScene(view: View, cursor: number, steered: boolean): Scene {
  return {
    view,
    cursor,
    steered,
    others: [],
    lit: new Set(),
    pressed: new Set(),
    chinese: false,
    tool: 'open',
    verdicts: undefined,
    worksheet: undefined,
  };
}

export function isClick({ phase, button }: Pointer<Target>): boolean {
  return phase === 'press' && button !== undefined;
}

export function stepFrom(grid: Grid, cell: number, direction: Direction, cells = 1): number {
  const from = pointOf(grid, cell);
  const x = clamp(from.x + STEP[direction].x * cells, 0, grid.width - 1);
  const y = clamp(from.y + STEP[direction].y * cells, 0, grid.height - 1);
  return cellAt(grid, { x, y });
}
