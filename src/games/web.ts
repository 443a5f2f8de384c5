import type { VNode } from 'preact';
import type { BoardProps } from '../ui/web/board.ts';

type Load = () => Promise<{ Board(props: BoardProps): VNode }>;

export const WEB_PAINTERS: Readonly<Record<string, Load>> = {
  maze: () => import('./maze/web.tsx'),
  mines: () => import('./mines/web.tsx'),
  bomb: () => import('./bomb/web.tsx'),
};
