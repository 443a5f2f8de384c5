import type { TerminalPainter } from '../ui/terminal/painter.ts';

type Load = () => Promise<{ createPainter(): TerminalPainter }>;

export const TERMINAL_PAINTERS: Readonly<Record<string, Load>> = {
  maze: () => import('./maze/terminal.ts'),
  mines: () => import('./mines/terminal.ts'),
  bomb: () => import('./bomb/terminal.ts'),
};
