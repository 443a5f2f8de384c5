// A language in which every message is English in other letters, so that text which is no message
// stands out. It keeps each message's width, so every screen is laid out as in English.
import parse from 'format-message-parse';
import { onTestFinished } from 'vitest';
import { setLanguage } from '../../src/ui/language.ts';
import { ENGLISH } from './words.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒĝĥíĵķĺɱñóƥɋŕšţúʋŵɤýžÁƁÇĐÉƑĜĤÍĴĶĹƜÑÓƤɊŔŠŢÚƲŴƔÝŽ';

function accented(icu) {
  const tokens = [];
  parse(icu, { tokens });
  const accent = (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED[LETTERS.indexOf(letter)]);
  return tokens.map(([type, text]) => (type === 'text' ? accent(text) : text)).join('');
}

const entries = Object.entries(ENGLISH).map(([id, icu]) => [id, accented(icu)]);
export const PSEUDO_LANGUAGE = { tag: 'en-XA', catalogue: Object.fromEntries(entries) };

/** For the rest of the current test. */
export function speakPseudoLanguage() {
  setLanguage(PSEUDO_LANGUAGE);
  onTestFinished(() => setLanguage(undefined));
}

/** The words of a screen that no message gave, less the `allowed` ones, such as names. */
export function untranslated(screen, allowed = []) {
  const known = new Set(allowed.flatMap((text) => text.toLowerCase().match(/[a-z]+/g) ?? []));
  const found = screen.match(/(?<![\p{L}\d])[a-z]{2,}(?![\p{L}\d])/giu) ?? [];
  return [...new Set(found)].filter((word) => !known.has(word.toLowerCase()));
}
