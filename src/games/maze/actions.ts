import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../../engine/direction.ts';
import { integer, parser } from '../../engine/parse.ts';
import { LARGEST_SIDE } from './options.ts';

export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

export type ExploreAction =
  | { type: 'place'; end: End; x: number; y: number }
  | { type: 'remove'; end: End }
  | { type: 'suggest' };

export type RaceAction = { type: 'move'; direction: Direction } | { type: 'resign' };

export type Action = ExploreAction | RaceAction;

export function isRaceAction(action: Action): action is RaceAction {
  return action.type === 'move' || action.type === 'resign';
}

const end = v.picklist(ENDS);
const coordinate = integer(0, LARGEST_SIDE - 1);

export const parseAction = parser<Action>(
  'maze action',
  v.variant('type', [
    v.object({ type: v.literal('place'), end, x: coordinate, y: coordinate }),
    v.object({ type: v.literal('remove'), end }),
    v.object({ type: v.literal('suggest') }),
    v.object({ type: v.literal('move'), direction: v.picklist(DIRECTIONS) }),
    v.object({ type: v.literal('resign') }),
  ]),
);
