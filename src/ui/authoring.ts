// All that an outside game's screens need: `tickcade/ui`. It is supported for good, so it is small,
// and no class of ours and no type of Preact's shows through it.

import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsxRuntime from 'preact/jsx-runtime';
import type { Game, GameTypes } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';
import type { Catalogues } from '../engine/messages.ts';
import type { Training } from '../engine/training.ts';
import type { Card } from './card.ts';
import type { CommandLine, Examples, Subcommand } from './cli.ts';
import type { Picture } from './palette.ts';
import type { GameUi } from './presenter.ts';
import type { Style } from './terminal/cells.ts';
import type { Look, Rect, Size } from './terminal/surface.ts';
import type { BoardProps } from './web/board.ts';
import { type Drawing, useCanvas as usePreactCanvas } from './web/canvas.ts';

export { type Command, steering } from './commands.ts';
export { t, translate } from './language.ts';
export type { Colour } from './palette.ts';
export type { Presenter, Session } from './presenter.ts';
export { blip, DEFEAT, type Tune, VICTORY } from './sound/tune.ts';
export { textWidth, truncate, wrap } from './text-width.ts';
export { click } from './web/board.ts';
export type { BoardProps, GameUi };

/** A rectangle of a terminal's cells, with its own origin. Whatever falls outside is dropped. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  /** Draws text on one line, and returns the column after it. */
  text(x: number, y: number, text: string, style?: Style): number;
  centreText(y: number, text: string, style?: Style): void;
  fill(style: Style, glyph?: string): void;
  /** Draws a border round the edge, and returns the inside. */
  frame(style: Style, title?: string): Surface;
  /** Two pixels to a cell. */
  picture(x: number, y: number, picture: Picture): void;
  part(rect: Rect): Surface;
  /** A rectangle of this size in the middle, cut down to fit. */
  centred(size: Size): Rect;
}

/** Draws a scene in a terminal. A standard one gives it 80 by 21 cells. */
export interface TerminalPainter<Scene = unknown, Target = unknown> {
  /** On a smaller surface the game pauses and says what it needs. */
  minimumSize(scene: Scene): Size;
  /** May return a function that says what lies at a position, for the mouse. */
  paint(surface: Surface, scene: Scene): ((position: Point) => Target | undefined) | undefined;
}

/** A piece of a page, as `h` makes it. */
export interface VNode {
  readonly type: unknown;
  readonly props: object;
}

/** What a painter gets in a game that has no presenter. Its targets are `{ action }`. */
export interface PlainScene<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** What this screen's player may do now. */
  actions: readonly T['action'][];
  /** The index of the one that Enter plays. */
  cursor: number;
}

type Loader<Part> = () => Part | Promise<Part>;

/** All of a game. A part that is left out is replaced by the plain one. */
export interface Manifest<
  T extends GameTypes = GameTypes,
  Scene = PlainScene<T>,
  Target = { action: T['action'] },
> {
  id: string;
  card?: Partial<Card>;
  examples?: Examples;
  rules: Loader<Game<T>>;
  presenter?: Loader<GameUi<T, Scene, Target>>;
  terminal?: Loader<() => TerminalPainter<Scene, Target>>;
  web?: Loader<(props: BoardProps<Scene, Target>) => VNode>;
  /** Adds commands under the game's own, as in `tickcade mines analyze`. */
  commands?: Loader<(parent: Subcommand, commandLine: CommandLine) => void>;
  /** Its arrays and numbered actions, for `tickcade env`. */
  training?: Loader<Training<T>>;
  /** Translations of its messages, by language tag. */
  catalogues?: Catalogues;
}

export interface Ref<Value> {
  current: Value;
}

/** Makes an element, or a use of a component. */
export const h = preact.h as {
  (
    tag: string,
    attributes: Readonly<Record<string, unknown>> | null,
    ...children: unknown[]
  ): VNode;
  <Props>(component: (props: Props) => VNode | null, props: Props, ...children: unknown[]): VNode;
};

/** Compiled JSX calls these. The package also exports this module as `tickcade/ui/jsx-runtime`. */
export const jsx = jsxRuntime.jsx as (type: unknown, props: object, key?: unknown) => VNode;
export const jsxs = jsx;
export const Fragment = preact.Fragment as (props: { children?: unknown }) => VNode;

/** What TypeScript checks JSX against. */
export declare namespace JSX {
  type Element = VNode;
  type IntrinsicElements = Record<string, Readonly<Record<string, unknown>>>;
  interface IntrinsicAttributes {
    key?: unknown;
  }
}

export const useState: <Value>(initial: Value) => [Value, (next: Value) => void] = hooks.useState;
export const useRef: <Value>(initial: Value) => Ref<Value> = hooks.useRef;
/** Runs once the elements are in the page, and again when one of `inputs` has changed. */
export const useLayoutEffect: (effect: () => unknown, inputs?: readonly unknown[]) => void = (
  effect,
  inputs,
) => hooks.useLayoutEffect(effect as () => void, inputs);
/** Gives a `ref` for a canvas, and draws after every render and resize. CSS sets its size. */
export const useCanvas: (draw: (drawing: Drawing) => void) => Ref<HTMLCanvasElement | null> =
  usePreactCanvas;
