import type { AddCommands } from '../ui/command-line.ts';

type Load = () => Promise<{ addCommands: AddCommands }>;

/** The games that have commands of their own. */
export const GAME_COMMANDS: Readonly<Partial<Record<string, Load>>> = {
  bomb: () => import('./bomb/command.ts'),
  maze: () => import('./maze/command.ts'),
  mines: () => import('./mines/command.ts'),
  quiz: () => import('./quiz/command.ts'),
};
