// The colours of both screens, by role, and the pixel art that is drawn in them.
export type Theme = 'dark' | 'light';

/** Dark theme, light theme, and the nearest of the 16 terminal colours (null: the default). */
type Shades = readonly [dark: string, light: string, ansi: number | null];

/** Every colour on both screens, by role. In a page each is the CSS variable `--role`. */
const PALETTE = {
  // Backgrounds, from the page up to a button.
  ground: ['#10121c', '#eef4ff', null],
  panel: ['#1b1f30', '#ffffff', null],
  raised: ['#39415f', '#b4c8f7', null],
  raisedAlt: ['#434c6e', '#a3baf2', null],
  // Backgrounds that mark an area and leave any text legible.
  tintAccent: ['#54451a', '#ffe98a', 3],
  tintGood: ['#17432f', '#b9f2cf', 2],
  tintBad: ['#5a2029', '#ffd0d6', 1],
  tintBlue: ['#1d3565', '#c7e0ff', 4],
  // Text and lines. `faint` is for decoration, never for words that must be read.
  text: ['#e9ebf5', '#171c45', null],
  muted: ['#a2a9c4', '#464f85', null],
  faint: ['#59617f', '#8f9fd4', 8],
  accent: ['#ffc940', '#7420dc', 3],
  good: ['#5fdc93', '#00773d', 2],
  bad: ['#ff7b84', '#cc1236', 1],
  // Hues, legible as text on `ground` and `panel`. On a hue as background, write in `ground`.
  red: ['#ff6470', '#d10f2f', 1],
  orange: ['#ffa14f', '#c23f00', 3],
  yellow: ['#ffe05c', '#806a00', 3],
  green: ['#5fdc93', '#00773d', 2],
  cyan: ['#4fdbe8', '#00728f', 6],
  blue: ['#6f9dff', '#1553e6', 4],
  purple: ['#b794ff', '#8d24c9', 5],
  pink: ['#ff93d0', '#c7117f', 5],
  // The same in both themes, for pictures and for things named after their colour.
  white: ['#ffffff', '#ffffff', 15],
  black: ['#05060a', '#05060a', 0],
  gold: ['#ffd23f', '#ffc21a', 11],
} as const satisfies Record<string, Shades>;

export type Colour = keyof typeof PALETTE;
export const COLOURS = Object.keys(PALETTE) as Colour[];

export function hexOf(role: Colour, theme: Theme): string {
  return PALETTE[role][theme === 'dark' ? 0 : 1];
}

/** A CSS block that sets a theme's variables. */
export function cssVariables(theme: Theme): string {
  const roles = COLOURS.map((role) => `--${role}:${hexOf(role, theme)}`);
  return `{color-scheme:${theme};${roles.join(';')}}`;
}

/** Of the 16 colours, plain blue is lost on black, and yellow and cyan on white. */
const LEGIBLE_INKS: Record<Theme, Partial<Record<Colour, number>>> = {
  dark: { blue: 12 },
  light: { accent: 5, cyan: 4, orange: 1, gold: 3 },
};

/** As a background, or as ink if the theme that it is written on is given. */
export function ansiOf(role: Colour, inkOn?: Theme): number | null {
  return (inkOn && LEGIBLE_INKS[inkOn][role]) ?? PALETTE[role][2];
}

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

/** The SVG path of one mark's pixels. */
export function outline(rows: readonly string[], mark: string): string {
  const squares = rows.flatMap((row, y) =>
    [...row].map((other, x) => (other === mark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return squares.join('');
}
