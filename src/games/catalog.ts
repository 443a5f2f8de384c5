import type { CatalogEntry } from '../ui/card.ts';
import { card as bomb } from './bomb/card.ts';

/** The games in menu order. Only their cards are loaded up front. */
export const CATALOG: readonly CatalogEntry[] = [
  { card: bomb, load: () => import('./bomb/ui.ts') },
];
