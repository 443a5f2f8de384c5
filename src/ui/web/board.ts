import { type ComponentChildren, h, type JSX } from 'preact';
import { modeLookup } from '../../engine/modes.ts';
import type { Button, Pointer } from '../presenter.ts';

/**
 * What a game's web painter gets. It is a Preact component that fills the room between the header
 * and the buttons: `useBoardSize` tells its CSS how much that is. Keys reach the presenter without
 * it, except those typed into an input of its own.
 */
export interface BoardProps<Scene = unknown, Target = unknown> {
  scene: Scene;
  point(pointer: Pointer<Target>): void;
  /** Runs a command of the presenter's table, by id. */
  run(commandId: string): void;
}

/** Written as a method, so that any game's board passes for one of unknown scenes. */
export type Board<Scene = unknown, Target = unknown> = {
  draw(props: BoardProps<Scene, Target>): ComponentChildren;
}['draw'];

const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];

export function buttonOf(event: MouseEvent): Button | undefined {
  return BUTTONS[event.button];
}

/** A whole left click, for targets that are plain buttons. */
export function click<Target>(point: (pointer: Pointer<Target>) => void, target: Target): void {
  point({ phase: 'press', button: 'left', target });
  point({ phase: 'release', button: 'left', target });
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** For a manifest's `web`. The scene says which board draws it. */
export function boardByMode<Scenes, Target>(
  boards: { [Name in keyof Scenes]: Board<Scenes[Name], Target> },
): Board<Scenes[keyof Scenes], Target> {
  const boardOf = modeLookup<Board<Scenes[keyof Scenes], Target>>(boards);
  return (props): JSX.Element => h(boardOf(props.scene), props);
}
