import type { TerminalPainter } from '../ui/terminal/painter.ts';

type Load = () => Promise<{ createPainter(): TerminalPainter }>;

export const TERMINAL_PAINTERS: Readonly<Record<string, Load>> = {
  mines: () => import('./mines/terminal/painter.ts'),
  maze: () => import('./maze/terminal/painter.ts'),
  appman: () => import('./appman/terminal/painter.ts'),
  bomb: () => import('./bomb/terminal/painter.ts'),
  quiz: () => import('./quiz/terminal/painter.ts'),
};
