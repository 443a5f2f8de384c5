// Writes the pieces of Markdown. It loads no library.

const INLINE_SIGN =
  /\\(?=[^\p{L}\d ]|$)|[*`|]|(?<![\p{L}\d_])_(?!_)|(?<!_)_(?![\p{L}\d_])|~(?=~)|\$(?!\d)|<(?=\/?(su[bp]|u)>)|&(?=#?\w+;)/gu;

/** Markdown that shows these words as they are, within a line. */
export function escapeInline(text: string): string {
  return text.replace(INLINE_SIGN, '\\$&');
}

/** Keeps a line from opening a list, and its indentation from being dropped. */
export function escapeLineStarts(text: string): string {
  return text
    .replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length))
    .replace(/^(\d+(?=[.)](?:\s|$))|(?=[-+](?:\s|$)))/gm, '$1\\');
}

/** Markdown that shows this plain text as it is. */
export function escapeMarkdown(text: string): string {
  const escaped = escapeInline(text);
  return text.includes('\n') ? escapeLineStarts(escaped) : escaped;
}

function ticksFor(code: string, least: number): string {
  const runs = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), least));
}

export function codeSpan(code: string): string {
  const edge = code.includes('`') ? ' ' : '';
  return ticksFor(code, 1) + edge + code + edge + ticksFor(code, 1);
}

export function codeBlock(code: string): string {
  return [ticksFor(code, 3), code, ticksFor(code, 3)].join('\n');
}

/** The first row is the header. Cells are Markdown already. */
export function markdownTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const fitted = (cell: string): string => cell.replace(/\n+/g, ' ').replace(/\\?\|/g, '\\|');
  const header = Array.from({ length: width }, (_, index) => rows[0][index] ?? '');
  const lines = [header, header.map(() => '-'), ...rows.slice(1)];
  return lines.map((cells) => `| ${cells.map(fitted).join(' | ')} |`).join('\n');
}
