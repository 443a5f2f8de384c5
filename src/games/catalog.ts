import type { CatalogEntry } from '../ui/manifest.ts';
import { card as appman } from './appman/manifest.ts';
import { card as bomb } from './bomb/manifest.ts';
import { card as maze } from './maze/manifest.ts';
import { card as mines } from './mines/manifest.ts';
import { card as quiz } from './quiz/manifest.ts';

/** The games in menu order. Only their cards are loaded up front. */
export const CATALOG: readonly CatalogEntry[] = [
  { card: mines, load: () => import('./mines/presenter/index.ts') },
  { card: maze, load: () => import('./maze/presenter/index.ts') },
  { card: appman, load: () => import('./appman/presenter/index.ts') },
  { card: bomb, load: () => import('./bomb/presenter/index.ts') },
  { card: quiz, load: () => import('./quiz/presenter/index.ts') },
];
