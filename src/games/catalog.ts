import type { CatalogEntry } from '../ui/card.ts';
import { card as appman } from './appman/card.ts';
import { card as bomb } from './bomb/card.ts';
import { card as maze } from './maze/card.ts';
import { card as mines } from './mines/card.ts';
import { card as quiz } from './quiz/card.ts';

/** The games in menu order. Only their cards are loaded up front. */
export const CATALOG: readonly CatalogEntry[] = [
  { card: mines, load: () => import('./mines/ui.ts') },
  { card: maze, load: () => import('./maze/ui.ts') },
  { card: appman, load: () => import('./appman/ui.ts') },
  { card: bomb, load: () => import('./bomb/ui.ts') },
  { card: quiz, load: () => import('./quiz/ui.ts') },
];
