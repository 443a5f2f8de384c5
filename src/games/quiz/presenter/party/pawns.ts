// What pawns look like, and what they and their teams are called.

import { msg, type Text } from '../../../../engine/messages.ts';
import type { Colour } from '../../../../ui/palette.ts';
import { partsOf } from '../../rules/party/pawns.ts';

/** In the order of the rules' numbers. A team has the shape of its own number. */
export const SHAPES = [
  { shape: 'star', name: msg('quiz.pawn.star', 'Star'), team: msg('quiz.team.star', 'Stars') },
  { shape: 'heart', name: msg('quiz.pawn.heart', 'Heart'), team: msg('quiz.team.heart', 'Hearts') },
  { shape: 'moon', name: msg('quiz.pawn.moon', 'Moon'), team: msg('quiz.team.moon', 'Moons') },
  {
    shape: 'clover',
    name: msg('quiz.pawn.clover', 'Clover'),
    team: msg('quiz.team.clover', 'Clovers'),
  },
  { shape: 'note', name: msg('quiz.pawn.note', 'Note'), team: msg('quiz.team.note', 'Notes') },
  { shape: 'crown', name: msg('quiz.pawn.crown', 'Crown'), team: msg('quiz.team.crown', 'Crowns') },
  { shape: 'sun', name: msg('quiz.pawn.sun', 'Sun'), team: msg('quiz.team.sun', 'Suns') },
  {
    shape: 'flower',
    name: msg('quiz.pawn.flower', 'Flower'),
    team: msg('quiz.team.flower', 'Flowers'),
  },
] as const;

export const HUES: { colour: Colour; name: Text }[] = [
  { colour: 'cyan', name: msg('quiz.pawn.cyan', 'Cyan') },
  { colour: 'pink', name: msg('quiz.pawn.pink', 'Pink') },
  { colour: 'orange', name: msg('quiz.pawn.orange', 'Orange') },
  { colour: 'green', name: msg('quiz.pawn.green', 'Green') },
  { colour: 'blue', name: msg('quiz.pawn.blue', 'Blue') },
  { colour: 'purple', name: msg('quiz.pawn.purple', 'Purple') },
  { colour: 'yellow', name: msg('quiz.pawn.yellow', 'Yellow') },
  { colour: 'red', name: msg('quiz.pawn.red', 'Red') },
];

export type PawnShape = (typeof SHAPES)[number]['shape'];

export interface Pawn {
  shape: PawnShape;
  colour: Colour;
}

export function pawnOf(pawn: number): Pawn {
  const { shape, colour } = partsOf(pawn);
  return { shape: SHAPES[shape].shape, colour: HUES[colour].colour };
}

export function teamName(team: number): Text {
  return SHAPES[team].team;
}
