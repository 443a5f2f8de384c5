import type { Command } from '../../../ui/commands.ts';
import type { Notice, Pointer, StatusItem } from '../../../ui/presenter.ts';
import type { View } from '../rules/types.ts';
import type { BoardCursor } from './cursor.ts';
import type { Scene, Target } from './scene.ts';

/** A board that is shown in place of the game's. It borrows the game's painters. */
export interface MinesScreen {
  scene(): Scene;
  status(): StatusItem[];
  message(): Notice;
  commands(): Command[];
  point(pointer: Pointer<Target>): void;
}

/** A scene with nothing on it but the board and a cursor. */
export function plainScene(view: View, cursor: Pick<BoardCursor, 'cell' | 'movedBy'>): Scene {
  return {
    view,
    cursor: cursor.cell,
    movedBy: cursor.movedBy,
    others: [],
    lit: new Set(),
    pressed: new Set(),
    chinese: false,
  };
}

export function isClick({ phase, button }: Pointer<Target>): boolean {
  return phase === 'press' && button !== undefined;
}
