import type { Catalogues } from '../engine/messages.ts';
import type { Training } from '../engine/training.ts';
import type { Registry, RulesManifest } from '../runtime/registry.ts';
import type { Card } from './card.ts';
import type { AddCommands, Examples } from './cli.ts';
import type { Editor } from './editor.ts';
import type { GameUi } from './presenter.ts';
import type { StatisticsPage } from './statistics.ts';
import type { TerminalPainter } from './terminal/painter.ts';
import type { Board } from './web/board.ts';

/** All of a game. Only its id, card and examples are loaded up front. */
export interface Manifest extends RulesManifest {
  card: Card;
  examples?: Examples;
  presenter(): Promise<GameUi>;
  terminal(): Promise<() => TerminalPainter>;
  web(): Promise<Board>;
  /** Edits the files of its `collection`, in a browser. */
  editor?(): Promise<Editor>;
  /** A page of its own in Records. */
  statistics?(): Promise<StatisticsPage>;
  /** Commands of its own, such as `mines analyze`. */
  commands?(): Promise<AddCommands>;
  /** Its arrays and numbered actions, for `tickcade env`. */
  training?(): Promise<Training>;
  /** An outside game's translations. Those of a built-in game are files in its `locales`. */
  catalogues?: Catalogues;
}

/** The games of a host that has a screen or a command line. */
export type Games = Registry<Manifest>;

export function bestByScore({ manifests }: Games): string[] {
  return manifests.filter(({ card }) => card.isBestByScore).map(({ id }) => id);
}
