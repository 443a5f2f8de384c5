/** Ctrl-U clears a line of text in a page, as it does in a terminal. */
export function isClearKey({ key, ctrlKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey && !altKey && !shiftKey && key.toLowerCase() === 'u';
}
