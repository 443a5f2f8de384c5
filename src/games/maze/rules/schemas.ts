import * as v from 'valibot';
import type { Seat } from '../../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { GENERATOR_IDS, type GeneratorId } from '../generators/index.ts';
import { MOST_OPENED_CELLS } from '../grid/packed.ts';
import { MOST_SEATS } from './options.ts';

export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

const GROUNDS = ['floor', 'mud', 'block'] as const;
export type Ground = (typeof GROUNDS)[number];

/** An action that `continues` a stroke is undone together with the one before it. */
type Stroke = { x: number; y: number; continues?: boolean };

export type ExploreAction =
  | ({ type: 'place'; end: End } & Stroke)
  | ({ type: 'wall'; side: Direction; stands: boolean } & Stroke)
  | ({ type: 'paint'; ground: Ground } & Stroke)
  | { type: 'remove'; end: End }
  | { type: 'suggest' }
  | { type: 'undo' }
  | { type: 'generate'; generator: GeneratorId };

export type RunnerAction =
  { type: 'move'; direction: Direction } | { type: 'resign' } | { type: 'idle' };
export type HouseAction = { type: 'time-up' } | { type: 'forfeit'; seat: Seat };
export type RaceAction = RunnerAction | HouseAction;

export type Action = ExploreAction | RaceAction;

export function isHouseAction(action: Action): action is HouseAction {
  return action.type === 'time-up' || action.type === 'forfeit';
}

export function isRaceAction(action: Action): action is RaceAction {
  return ['move', 'resign', 'idle'].includes(action.type) || isHouseAction(action);
}

const end = v.picklist(ENDS);
const direction = v.picklist(DIRECTIONS);
const coordinate = integer(0, MOST_OPENED_CELLS);
const stroke = { x: coordinate, y: coordinate, continues: v.optional(v.boolean()) };

export const parseAction = parser<Action>(
  'maze action',
  v.variant('type', [
    v.object({ type: v.literal('place'), end, ...stroke }),
    v.object({ type: v.literal('wall'), side: direction, stands: v.boolean(), ...stroke }),
    v.object({ type: v.literal('paint'), ground: v.picklist(GROUNDS), ...stroke }),
    v.object({ type: v.literal('remove'), end }),
    v.object({ type: v.literal('suggest') }),
    v.object({ type: v.literal('undo') }),
    v.object({ type: v.literal('generate'), generator: v.picklist(GENERATOR_IDS) }),
    v.object({ type: v.literal('move'), direction }),
    v.object({ type: v.literal('resign') }),
    v.object({ type: v.literal('idle') }),
    v.object({ type: v.literal('time-up') }),
    v.object({ type: v.literal('forfeit'), seat: integer(0, MOST_SEATS - 1) }),
  ]),
);
