import type { VNode } from 'preact';
import type { BoardProps } from '../ui/web/board.ts';

type Load = () => Promise<{ Board(props: BoardProps): VNode }>;

export const WEB_PAINTERS: Readonly<Record<string, Load>> = {
  mines: () => import('./mines/web/board.tsx'),
  maze: () => import('./maze/web/board.tsx'),
  appman: () => import('./appman/web/board.tsx'),
  bomb: () => import('./bomb/web/board.tsx'),
  quiz: () => import('./quiz/web/board.tsx'),
};
