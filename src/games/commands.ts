import type { AddCommands } from '../ui/cli.ts';

type Load = () => Promise<{ addCommands: AddCommands }>;

/** The games that have commands of their own. */
export const GAME_COMMANDS: Readonly<Partial<Record<string, Load>>> = {
  bomb: () => import('./bomb/cli/commands.ts'),
  maze: () => import('./maze/cli/commands.ts'),
  mines: () => import('./mines/cli/commands.ts'),
  quiz: () => import('./quiz/cli/commands.ts'),
};
