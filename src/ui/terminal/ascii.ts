const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─━═╌┄╴╶╸╺–—−',
  '|': '│┃║╎┆╵╷╹╻▏▕',
  '#': '█▓▒■▌▐▉▊▋',
  '"': '▀“”',
  "'": '‘’',
  _: '▄▁',
  '.': '·…░∙▪',
  o: '•○◦□◌°',
  O: '●◉◯',
  '<': '←‹◀◂◄«≤',
  '>': '→›▶▸►»≥',
  '^': '↑▲▴',
  v: '↓▼▾',
  x: '×✗✘✕',
  '*': '★✦✱✹◆◇',
  F: '⚑',
  u: 'µ',
  ' ': '\u00a0\u202f',
};

const ASCII_OF = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, ascii] as const),
  ),
);

/** Replaces symbols and line art with ASCII. Letters of any script stay as they are. */
export function toAscii(glyph: string): string {
  if (glyph < '\u0080') return glyph;
  const isSymbol = glyph >= '\u2190' && glyph <= '\u2bff';
  return ASCII_OF.get(glyph) ?? (isSymbol ? '+' : glyph);
}
