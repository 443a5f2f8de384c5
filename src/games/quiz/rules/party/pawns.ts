// A pawn is a number that stands for a shape and a colour.

const PAWN_SHAPES = 8;
const PAWN_COLOURS = 8;
export const PAWNS = PAWN_SHAPES * PAWN_COLOURS;
/** Each has a shape of its own. */
export const MOST_TEAMS = PAWN_SHAPES;

interface PawnParts {
  shape: number;
  colour: number;
}

export function pawnFrom({ shape, colour }: PawnParts): number {
  return (colour % PAWN_COLOURS) * PAWN_SHAPES + (shape % PAWN_SHAPES);
}

export function partsOf(pawn: number): PawnParts {
  return { shape: pawn % PAWN_SHAPES, colour: Math.floor(pawn / PAWN_SHAPES) };
}

/** For a seat or a team. Neighbours differ in both parts, and none comes twice until all have come. */
export function dealtPawn(index: number): number {
  return pawnFrom({ shape: index, colour: index + Math.floor(index / PAWN_SHAPES) });
}
