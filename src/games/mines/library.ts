// The `tickcade/mines` entry point: the odds of a position, and new boards.
// All that it exports is public API.
import * as v from 'valibot';
import { integer, parser } from '../../engine/parse.ts';
import { type GeneratedBoard, generate as generateOn } from './generator/generate.ts';
import { DEDUCTIONS, type Deduction } from './hints/deductions.ts';
import { MAX_SIDE } from './rules/limits.ts';
import { maskPicture, offsetsOf } from './rules/mask.ts';

export { InputError } from '../../engine/errors.ts';
export type { Analysis } from './odds/analyze.ts';
export { analyze, type PositionQuery } from './odds/query.ts';
export type { Deduction, GeneratedBoard };

export interface BoardQuery {
  width: number;
  height: number;
  mines: number;
  /** A name or a picture. The default is `ooo/oxo/ooo`. */
  mask?: string;
  /** Joins each edge to the opposite one. */
  wrap?: boolean;
  seed: string;
  /** From `start`, some covered cell can always be proved safe until the board is won. */
  noGuess?: boolean;
  /** Makes a no-guess board that needs this kind of deduction, and none harder. */
  grade?: Deduction;
}

const parseQuery = parser<BoardQuery & { mask: string; noGuess: boolean }>(
  'board',
  v.object({
    width: integer(1, MAX_SIDE),
    height: integer(1, MAX_SIDE),
    mines: integer(0, MAX_SIDE * MAX_SIDE),
    mask: v.optional(v.string(), 'square'),
    wrap: v.optional(v.boolean(), false),
    seed: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
    noGuess: v.optional(v.boolean(), false),
    grade: v.optional(v.picklist(DEDUCTIONS)),
  }),
);

/** Throws `InputError` if it cannot make the board that was asked for. */
export function generate(query: BoardQuery): GeneratedBoard {
  const request = parseQuery(query);
  const noGuess = request.noGuess || request.grade !== undefined;
  return generateOn({ ...request, noGuess, offsets: offsetsOf(maskPicture(request.mask)) });
}
