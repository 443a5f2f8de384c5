// How a game is shown to a learning program: as arrays of bytes, and actions with numbers. It is
// made from views alone, so it can give no secret away.
import type { GameTypes } from './game.ts';

/** An array of bytes that starts as zeros, and keeps what it was last given. */
export interface Cells {
  set(index: number, value: number): void;
}

/** Serves one environment through all its episodes, so it may redraw only what has changed. */
export interface Encoding<T extends GameTypes = GameTypes> {
  /** Their names. The cell at `x`,`y` of plane `p` has the index `(p * height + y) * width + x`. */
  planes: readonly string[];
  width: number;
  height: number;
  /** The largest value of any cell, up to 255. */
  high: number;
  /** By number. */
  actions: readonly T['action'][];
  /** `mask` gets 1 for each action that is legal now, and 0 for the others. */
  draw(view: T['view'], observation: Cells, mask: Cells): void;
  /** Whole numbers that are not on the board, such as lives. The names never change. */
  counters?(view: T['view']): Record<string, number>;
}

export interface Training<T extends GameTypes = GameTypes> {
  /** From a first view. The sizes and actions must be the same for every seed. */
  encoding(view: T['view']): Encoding<T>;
  /** The board as lines of plain text. */
  text(view: T['view']): string;
}
