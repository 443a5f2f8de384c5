import type { CatalogEntry } from '../ui/card.ts';

/** The games in menu order. Only their cards are loaded up front. */
export const CATALOG: readonly CatalogEntry[] = [
];
