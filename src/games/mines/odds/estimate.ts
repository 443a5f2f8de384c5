import { clamp } from '../../../engine/geometry.ts';
import type { Constraint } from './known-cells.ts';

const ROUNDS = 30;
/** An estimate never looks like a proof. */
const MARGIN = 0.001;

function unproved(risk: number): number {
  return clamp(risk, MARGIN, 1 - MARGIN);
}

/** Scales the odds of each clue's cells, again and again, until their risks add up to the clue. */
export function fitToClues(constraints: Constraint[], risks: number[]): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cells, mines } of constraints) {
      let expected = 0;
      for (const cell of cells) expected += unproved(risks[cell]);
      const factor = (mines / expected) * ((cells.length - expected) / (cells.length - mines));
      for (const cell of cells) {
        const risk = unproved(risks[cell]);
        risks[cell] = unproved((risk * factor) / (risk * factor + 1 - risk));
      }
    }
  }
}
