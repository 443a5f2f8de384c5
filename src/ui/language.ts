// The language of this screen. A page or a terminal has one viewer, so it has one language.
import { format, type Language, type MessageValues, type Text } from '../engine/messages.ts';

/** On the global object, because an outside game may bring its own copy of this module. */
const CURRENT: unique symbol = Symbol.for('tickcade.language');
const shared = globalThis as { [CURRENT]?: Language };

/** With none, the screen is in English. */
export function setLanguage(language: Language | undefined): void {
  shared[CURRENT] = language;
}

export function currentLanguage(): Language | undefined {
  return shared[CURRENT];
}

export function translate(text: Text): string {
  return format(text, shared[CURRENT]);
}

/** `translate(msg(…))`. Call it while drawing, and keep no result: the language can change. */
export function t(id: string, icu: string, values?: MessageValues): string {
  return format({ id, icu, values }, shared[CURRENT]);
}
