import type { Colour } from './palette.ts';
import type { GameUi } from './presenter.ts';

/**
 * Pixel art, drawn on both screens. A space is transparent. Without colour or block glyphs the
 * marks of every other row are printed as they are, so pick marks that look like what they mean.
 */
export interface Picture {
  rows: string[];
  legend: Readonly<Record<string, Colour>>;
  /** Its outline says all, so it is drawn in blocks even without colour. */
  silhouette?: boolean;
}

/** What the menu shows of a game before any of its code is loaded. */
export interface Card {
  id: string;
  title: string;
  /** One sentence, at most 70 characters. */
  blurb: string;
  colour: Colour;
  /** 12 by 12 pixels. */
  picture: Picture;
}

export interface CatalogEntry {
  card: Card;
  load(): Promise<{ ui: GameUi }>;
}
