import type { VNode } from 'preact';
import type { BoardProps } from '../ui/web/board.ts';

type Load = () => Promise<{ Board(props: BoardProps): VNode }>;

export const WEB_PAINTERS: Readonly<Record<string, Load>> = {
  mines: () => import('./mines/web.tsx'),
  maze: () => import('./maze/web.tsx'),
  appman: () => import('./appman/web.tsx'),
  bomb: () => import('./bomb/web.tsx'),
  quiz: () => import('./quiz/web.tsx'),
};
