// Finds the words that a terminal frame was given and does not show whole.
import { vi } from 'vitest';
import { currentLanguage } from '../../src/ui/language.ts';
import { Surface } from '../../src/ui/terminal/surface.ts';
import { ENGLISH } from './words.ts';

const WORD = /\p{L}{3}|\p{sc=Han}/u;

/** Some messages have an ellipsis of their own. */
function isShortened(text) {
  const [ending] = /.{0,4}…/.exec(text) ?? [];
  const messages = () => Object.values(currentLanguage()?.catalogue ?? ENGLISH);
  return ending !== undefined && !messages().some((icu) => icu.includes(ending));
}

/** Paints a frame. `texts` are those that were shortened, ran off their area, or were drawn over. */
export function cutOff(opened) {
  const drawn = vi.spyOn(Surface.prototype, 'text');
  const screen = opened.text();
  const texts = drawn.mock.calls.map(([, y, text], call) => {
    const { area, clip } = drawn.mock.contexts[call];
    const isScrolledAway = area.y + y < clip.y || area.y + y >= clip.y + clip.height;
    return isScrolledAway ? '' : text.trim();
  });
  drawn.mockRestore();
  // A dialog is the last frame that is drawn, and rightly covers the board.
  const first = opened.menu() ? texts.findLastIndex((text) => text.startsWith('╭')) + 1 : 0;
  const worded = texts.slice(first).filter((text) => WORD.test(text));
  return { screen, texts: worded.filter((text) => isShortened(text) || !screen.includes(text)) };
}
