// A reader leaves a reference in a question's text where a picture stood, and `resolve.ts` takes it
// out again. It holds only letters, digits and percent signs, so nothing on the way alters it.

import { percentDecoded } from './data-url.ts';

const [START, DIVIDER, END] = ['\ufdec', '\ufded', '\ufdee'];
const REFERENCE = / ?\ufdec([^\ufdec-\ufdee]*)\ufded([^\ufdec-\ufdee]*)\ufdee/g;
/** A source can be megabytes of Base64, and a group repeated for each character overflows the stack. */
const MARKDOWN_PICTURE =
  /!\[([^[\]\n]*)\]\(\s*(?=[^\s)"])(?:<([^<>\n]+)>|([^()"\n]*?(?:\(\w*\)[^()"\n]*?){0,20}))(?: "[^"\n]*")?\)/g;
/** With more, a text is too long for a question anyway. */
const MOST_IN_A_TEXT = 2000;
const PICTURE_SOURCE = /^(data:image|https?:)|\.(png|jpe?g|gif|bmp|webp|svg|heic|avif|tiff?)$/i;
const FENCE = /^\s*(```|~~~)/;

export interface Reference {
  /** A path, or a `data:` URL. */
  source: string;
  alt: string;
}

function encoded(text: string): string {
  const hex = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '')).replace(/[-_.!~*'()]/g, hex);
}

export function referenceTo(source: string, alt = ''): string {
  return START + encoded(source.trim()) + DIVIDER + encoded(alt) + END;
}

export function hasReference(text: unknown): text is string {
  return typeof text === 'string' && text.includes(START);
}

/** A reference takes the space before it along. */
export function replaceReferences(text: string, by: (reference: Reference) => string): string {
  return text.replace(REFERENCE, (_, source, alt) =>
    by({ source: percentDecoded(source), alt: percentDecoded(alt) }),
  );
}

/** In a text that is known to be Markdown. */
export function withReferences(markdown: string): string {
  if (markdown.split('![', MOST_IN_A_TEXT).length === MOST_IN_A_TEXT) return markdown;
  const parts = markdown.split(/(`+[^`]*`+)/);
  const referred = (part: string): string =>
    part.replace(MARKDOWN_PICTURE, (_, alt, quoted, bare) => referenceTo(quoted ?? bare, alt));
  return parts.map((part, index) => (index % 2 ? part : referred(part))).join('');
}

/** In a typed bank. A picture in mid-sentence or in code may be what a question is about. */
export function linesWithReferences(lines: string[]): string[] {
  let isCode = false;
  return lines.map((line) => {
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode || !line.includes('![')) return line;
    const referred = withReferences(line);
    const bare = replaceReferences(referred, ({ source }) =>
      PICTURE_SOURCE.test(source) ? END : '',
    );
    return bare.trim().startsWith(END) || bare.trim().endsWith(END) ? referred : line;
  });
}

/** A cell names a file, or holds Markdown or a pasted picture. Nothing if it is sound or video. */
export function referenceInCell(cell: string): string | undefined {
  if (/\.(mp[34]|m4a|wav|ogg|webm|mov|avi)$|youtu\.?be/i.test(cell)) return undefined;
  const referred = withReferences(cell);
  return cell === '' || hasReference(referred) ? referred : referenceTo(cell);
}
