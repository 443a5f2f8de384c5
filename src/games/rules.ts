import type { Game } from '../engine/game.ts';

/** Each game's rules by id, loaded on demand and free of any screen. */
export const RULES: Readonly<Record<string, () => Promise<Game>>> = {
  mines: async () => (await import('./mines/rules/game.ts')).mines,
  maze: async () => (await import('./maze/rules/game.ts')).maze,
  appman: async () => (await import('./appman/rules/game.ts')).appman,
  bomb: async () => (await import('./bomb/rules/game.ts')).bomb,
  quiz: async () => (await import('./quiz/rules/game.ts')).quiz,
};
