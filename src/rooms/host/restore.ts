// Turns a room's stored state back into its game, its files and its match.

import { errorText } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { msg } from '../../engine/messages.ts';
import type { Files } from '../../engine/options.ts';
import { MOST_TICKS } from '../../engine/replay.ts';
import type { Registry } from '../../runtime/registry.ts';
import { UnsupportedRoom } from '../journal/format.ts';
import type { MatchState, RoomState, StoredFiles } from '../journal/state.ts';
import { checkedConfig, type RoomConfig, type RoomFiles } from './config.ts';

export function storedFiles({ files, fileNames }: RoomFiles, serverFiles: Files = {}): StoredFiles {
  const lent = Object.keys(files).filter((key) => files[key] === serverFiles[key]);
  const uploaded = Object.entries(files).filter(([key]) => !lent.includes(key));
  return { uploaded: Object.fromEntries(uploaded), lent, names: fileNames };
}

function restoredFiles({ uploaded, lent, names }: StoredFiles, serverFiles: Files): RoomFiles {
  const files = { ...uploaded };
  for (const key of lent) {
    files[key] = serverFiles[key];
    if (files[key]) continue;
    throw new UnsupportedRoom(
      msg('journal.needsFile', 'It needs a server that is started with --{key}.', { key }),
    );
  }
  return { files, ownsFiles: lent.length === 0, fileNames: names };
}

/** Throws `UnsupportedRoom`. */
export async function restoredConfig(
  state: RoomState,
  games: Registry,
  serverFiles: Files = {},
): Promise<RoomConfig> {
  const game = await games.rules(state.game).catch((error) => {
    throw new UnsupportedRoom(errorText(error));
  });
  if (state.match && state.match.rulesVersion !== game.rulesVersion) {
    throw new UnsupportedRoom(
      msg('journal.otherRules', 'Its match needs version {version} of the rules of {game}.', {
        version: state.match.rulesVersion,
        game: game.id,
      }),
    );
  }
  return checkedConfig(game, state.options, restoredFiles(state.files, serverFiles));
}

/** Plays the log again. Unlike a `Timeline` it takes no snapshots, since it never goes back. */
export function restoredMatch(game: Game, { setup, seed, log, ticks }: MatchState): Match {
  const match = new Match(game, game.parseSetup(setup), seed);
  const runTo = (tick: number): void => {
    // A damaged number must not hold up the server's start.
    if (tick > MOST_TICKS) throw new Error(`Its clock is past ${MOST_TICKS} ticks.`);
    while (match.ticks < tick && match.rate && !match.isOver) match.tick();
  };
  for (const { tick, seat, action, ms } of log) {
    runTo(tick);
    if (match.ticks !== tick || match.act(seat, action, ms) !== undefined) {
      throw new Error(`Action ${match.log.length + 1} is refused.`);
    }
  }
  runTo(ticks);
  return match;
}
