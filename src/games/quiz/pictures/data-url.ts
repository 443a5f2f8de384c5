// A stored picture is a `data:` URL, which JSON can hold and a page can show.

const PIECE_BYTES = 8192;

export function toDataUrl(type: string, bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES));
  }
  return `data:image/${type};base64,${btoa(binary)}`;
}

/** Empty if the text is not Base64. */
export function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return new Uint8Array();
  }
}

export function fromDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  const content = percentDecoded(url.slice(comma + 1));
  const isBase64 = url.slice(0, comma).endsWith(';base64');
  return isBase64 ? fromBase64(content) : new TextEncoder().encode(content);
}

/** A file's name may hold a bare percent sign. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
