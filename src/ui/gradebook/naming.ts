// Names a report after its bank, its class and its date.
import type { Text } from '../../engine/messages.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { fileName, tidyName } from '../../storage/kept-files.ts';
import { describeDay } from '../../storage/time-text.ts';
import type { GameLoader } from '../shell/game-loader.ts';
import { baseName } from '../shell/loaded-game.ts';

/** Only what looks like an extension goes: "Unit 3.2" keeps its number. */
const EXTENSION = /\.[a-z]{2,4}$/i;

/** The name of the file that was played, or else the game's. */
export function reportTitle(games: GameLoader, id: string, file = ''): string {
  // A kept file's name has no extension and no folder, but may hold a slash, as in "Fractions 1/2".
  const name = EXTENSION.test(file) ? baseName(file).replace(EXTENSION, '') : file;
  return tidyName(name) || games.titleOf(gameOf(id));
}

export function dayOf(id: string): Text {
  return describeDay(timeOf(id));
}

/** Without spaces, so that it needs no quotes in a shell. */
export function downloadName(name: string, ending: string): string {
  return fileName(name.replace(/[\s,]+/g, '-'), ending);
}
