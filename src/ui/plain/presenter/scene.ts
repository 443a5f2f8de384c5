import type { Point } from '../../../engine/geometry.ts';
import type { PlainScene } from '../../authoring.ts';
import type { Colour } from '../../palette.ts';
import type { Grid } from './actions.ts';
import type { Block } from './outline.ts';

/** What follows from the view alone. */
export interface Reading {
  blocks: Block[];
  /** The one among `blocks` whose cells can be clicked. */
  grid: Grid | undefined;
  /** By action. */
  labels: string[];
  places: (Point | undefined)[];
  /** The index of a cell's action, by `cellKey`. */
  actionAt: ReadonlyMap<string, number>;
}

export interface Scene extends PlainScene, Reading {
  /** False while the grid's cells stand for all of the actions. */
  showsList: boolean;
  /** False in a room, which sends no text of events. */
  hasEvents: boolean;
  /** The latest, oldest first. */
  events: readonly string[];
  /** The action that is being typed, in a game that lists none. */
  typed: string | undefined;
  /** Rows of scrolling asked for so far. A painter follows the changes. */
  scrolled: number;
}

export const EVENTS_SHOWN = 3;

export type Target = { action: unknown } | { typed: string };

/** No yellow, which is the cursor's. */
const HUES: readonly Colour[] = ['red', 'purple', 'cyan', 'green', 'pink', 'blue', 'orange'];

/** Alike cells share a colour, which stays the same throughout a game. */
export function cellColour(text: string): Colour {
  if (text === '' || text === '0') return 'muted';
  const sum = [...text].reduce((total, glyph) => total + (glyph.codePointAt(0) ?? 0), 0);
  return HUES[sum % HUES.length];
}
