// What a player has done in each level. It is kept in the game's memory, as `ID.steps` and `ID.edits`.

import { LEVELS } from '../levels/index.ts';
import type { Level } from '../levels/level.ts';
import { NEXT_LEVEL } from './options.ts';
import type { LocksOptions, View } from './types.ts';

type Memory = Readonly<Record<string, unknown>>;

/** The player's best. Each is absent until that part has been done. */
interface Progress {
  steps?: number;
  edits?: number;
}

export function progressOf(id: string, memory: Memory): Progress {
  const best = (part: keyof Progress): number | undefined => {
    const value = memory[`${id}.${part}`];
    return typeof value === 'number' && Number.isInteger(value) && value >= 0 ? value : undefined;
  };
  return { steps: best('steps'), edits: best('edits') };
}

/** The first that is not finished in this mode. Once all are, it is the first level again. */
export function nextLevel(mode: LocksOptions['mode'], memory: Memory): Level {
  const part = mode === 'break' ? 'steps' : 'edits';
  return LEVELS.find(({ id }) => progressOf(id, memory)[part] === undefined) ?? LEVELS[0];
}

/** The game's `practice`. Rewinding and hints do not lessen progress. */
export const practice = {
  note(
    { level, phase, brokenIn, edits }: View,
    memory: Memory,
  ): Record<string, number> | undefined {
    if (level === null || brokenIn === null) return undefined;
    const best = progressOf(level, memory);
    const news: Record<string, number> = {};
    if (brokenIn < (best.steps ?? Infinity)) news[`${level}.steps`] = brokenIn;
    if (phase === 'fixed' && edits.length < (best.edits ?? Infinity)) {
      news[`${level}.edits`] = edits.length;
    }
    return Object.keys(news).length > 0 ? news : undefined;
  },

  recall(
    { options, files }: { options: LocksOptions; files: Memory },
    memory: Memory,
  ): Record<string, string> {
    if (options.level !== NEXT_LEVEL || files.file !== undefined) return {};
    return { level: nextLevel(options.mode, memory).id };
  },
};
