// Mines for a learning program. An action opens a cell: flags would only be notes to itself.
import { pointOf } from '../../../engine/geometry.ts';
import type { Encoding, Training } from '../../../engine/training.ts';
import { writeRows } from '../formats/text.ts';
import { isCovered } from '../rules/board.ts';
import { allCells, neighbours } from '../rules/grid.ts';
import type { Mark, MinesTypes, View } from '../rules/types.ts';

const MARKS: Record<Mark, string> = { flag: 'F', exploded: 'X', mine: '*', wrong: 'F' };

function newEncoding(first: View): Encoding<MinesTypes> {
  const cells = allCells(first);
  return {
    planes: ['covered', 'clue', 'exploded'],
    width: first.width,
    height: first.height,
    high: cells.reduce((most, cell) => Math.max(most, neighbours(first, cell).length), 1),
    actions: cells.map((cell) => ({ type: 'open', ...pointOf(first, cell) })),
    draw(view, observation, mask): void {
      for (const cell of cells) {
        const covered = isCovered(view, cell);
        observation.set(cell, Number(covered));
        observation.set(cells.length + cell, view.clues[cell] ?? 0);
        observation.set(2 * cells.length + cell, Number(view.marks[cell] === 'exploded'));
        mask.set(cell, Number(covered && view.marks[cell] !== 'flag'));
      }
    },
    counters: ({ mines, mistakes }) => ({ mines, mistakes }),
  };
}

/** It keeps nothing between views, so environments share it, with its action for every cell. */
const encodings = new WeakMap<View, Encoding<MinesTypes>>();

function encoding(first: View): Encoding<MinesTypes> {
  const shared = encodings.get(first) ?? newEncoding(first);
  encodings.set(first, shared);
  return shared;
}

function text({ clues, marks, width }: View): string {
  const symbols = marks.map((mark, cell) => (mark ? MARKS[mark] : String(clues[cell] ?? '#')));
  return writeRows(symbols, width).join('\n');
}

export const training: Training<MinesTypes> = { encoding, text };
