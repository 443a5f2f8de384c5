const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

/** `text` in a code page of one byte a character. */
export function encoded(page, text) {
  const characters = new TextDecoder(page).decode(EVERY_BYTE, { stream: true });
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}
