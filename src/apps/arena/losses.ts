// The worst losses of a batch, and the replay files that let a bot's author watch them.

import fs from 'node:fs';
import path from 'node:path';
import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';
import { causeOf, dataFolder, writeAtomically } from '../../platform/node/files.ts';
import { translate } from '../../ui/language.ts';
import type { GameResult, ReplayFile } from './batch.ts';

const MOST_LOSSES = 5;

interface Loss {
  result: GameResult;
  unsaved?: ReplayFile;
}

/** A broken bot is worse than any score. */
function worstFirst({ result: one }: Loss, { result: other }: Loss): number {
  return Number(!one.error) - Number(!other.error) || one.score - other.score;
}

/** The few worst games of those offered. Among equals the earlier stays. */
export class WorstLosses {
  losses: Loss[] = [];

  /** Returns whether the game is among them, for now. */
  offer(game: Loss): boolean {
    if (game.result.won) return false;
    this.losses = [...this.losses, game].sort(worstFirst).slice(0, MOST_LOSSES);
    return this.losses.includes(game);
  }
}

const MOST_KEPT = 100;

/** Returns the file's path. Throws `InputError`. */
export function saveReplay(folder: string, { name, text }: ReplayFile): string {
  const file = path.resolve(folder, name);
  try {
    writeAtomically(file, text);
  } catch (error) {
    throw new InputError(
      msg('arena.notSaved', 'Cannot save a replay in {folder}: {cause}.', {
        folder,
        cause: causeOf(error),
      }),
    );
  }
  return file;
}

function dropOldest(folder: string): void {
  const files = fs.readdirSync(folder).map((name) => {
    const file = path.join(folder, name);
    // Another batch may be tidying too.
    return { file, written: fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
  files.sort((one, other) => other.written - one.written);
  for (const { file } of files.slice(MOST_KEPT)) fs.rmSync(file, { force: true });
}

/** Gives each loss a replay, in the data folder if it has none. The report matters more than they. */
export function keepLosses(losses: Loss[]): GameResult[] {
  const folder = path.join(dataFolder(), 'arena');
  try {
    const kept = losses.map(({ result, unsaved }) =>
      unsaved ? { ...result, replay: saveReplay(folder, unsaved) } : result,
    );
    if (losses.some(({ unsaved }) => unsaved)) dropOldest(folder);
    return kept;
  } catch (error) {
    console.error(`tickcade: ${plainLine(translate(errorText(error)))}`);
    return losses.map(({ result }) => result);
  }
}
