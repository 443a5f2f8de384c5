import type { TerminalPainter } from '../ui/terminal/painter.ts';

type Load = () => Promise<{ createPainter(): TerminalPainter }>;

export const TERMINAL_PAINTERS: Readonly<Record<string, Load>> = {
  mines: () => import('./mines/terminal.ts'),
  maze: () => import('./maze/terminal.ts'),
  appman: () => import('./appman/terminal.ts'),
  bomb: () => import('./bomb/terminal.ts'),
  quiz: () => import('./quiz/terminal.ts'),
};
