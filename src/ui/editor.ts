import type { VNode } from 'preact';
import type { EditedFile } from './shell/edited-file.ts';

/** What a game's editor gets. It is a Preact component that has the whole page, keys included. */
export interface EditorProps<Content = unknown> {
  file: EditedFile<Content>;
  /** Runs an action, and puts its `InputError` in `error`. */
  attempt(action: () => void | Promise<void>): Promise<void>;
  error: string | undefined;
  notice: string | undefined;
  /** `done` and `play` save first, and stay if that fails. */
  actions: Record<'done' | 'play' | 'export', () => Promise<void>>;
  /** To be called once the editor has left the page, by whatever way. */
  closed(): void;
}

/** Written as a method, so that any game's editor passes for one of unknown content. */
export type Editor<Content = unknown> = { draw(props: EditorProps<Content>): VNode }['draw'];
