// Fills the gaps of the oldest browsers that we support. Newer ones download nothing for it.
// A page and each of its workers call this before they do anything else.

function hasLookBehind(): boolean {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would fail before it could be caught
    return new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}

export async function loadPolyfills(): Promise<void> {
  // Every browser gained this one last, of all that `standard.ts` holds.
  const isRecent = 'canParse' in URL;
  const lacksDialog = 'document' in globalThis && !('HTMLDialogElement' in globalThis);
  await Promise.all([
    lacksDialog && import('./dialog.ts'),
    isRecent || import('./standard.ts'),
    hasLookBehind() || import('./look-behind.ts').then(({ addLookBehind }) => addLookBehind()),
  ]);
}
