// Opens unfinished games. One that is damaged is set aside, so that it is in the way only once.
import { InputError } from '../../engine/errors.ts';
import type { Match } from '../../engine/match.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { BrokenReplay, isAsWritten, verifyReplay } from '../../engine/replay.ts';
import type { GameStorage, Save } from '../../storage/game-storage.ts';
import type { GameLoader } from './game-loader.ts';
import type { LoadedGame } from './loaded-game.ts';

/** Throws `InputError`. */
export async function openSave(
  { storage, games }: { storage: GameStorage; games: GameLoader },
  id: string,
): Promise<Save & { loaded: LoadedGame; match: Match }> {
  const save = await storage.load(id);
  const loaded = await games.load(save.replay.game);
  try {
    return { ...save, loaded, match: verifyReplay(loaded.game, save.replay).match.clone() };
  } catch (error) {
    // One that is as it was written needs another version of its game, and is not damaged.
    if (!(error instanceof BrokenReplay) || isAsWritten(save.replay)) throw error;
    throw await storage.setAside(id);
  }
}

/**
 * Resumes the first save that opens, and says why those before it did not. If none does, it throws
 * that as `InputError`.
 */
export async function resumeFirst(
  ids: readonly string[],
  resume: (id: string) => Promise<void>,
): Promise<Text | undefined> {
  let problems: Text | undefined;
  for (const id of ids) {
    try {
      await resume(id);
      return problems;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const values = { earlier: problems ?? '', problem: error.text };
      problems = problems ? msg('save.problems', '{earlier} {problem}', values) : error.text;
    }
  }
  throw new InputError(problems);
}
