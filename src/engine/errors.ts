import { english, msg, type Text } from './messages.ts';

/** Bad input from a person, a file or a peer. It is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';

  /** `message` is always English. A screen translates `text`. */
  constructor(
    readonly text: Text = '',
    options?: ErrorOptions,
  ) {
    super(english(text), options);
  }

  /** Goes by name, because an outside game may throw one from another copy of the library. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: subclasses inherit this method.
    if (this === InputError) return value instanceof Error && value.name === 'InputError';
    return Function.prototype[Symbol.hasInstance].call(this, value);
    // biome-ignore-end lint/complexity/noThisInStatic: as above.
  }
}

/** A file that its field's settings may make readable. `found` goes to the field's `controls`. */
export class UnclearFileError extends InputError {
  constructor(
    text: Text,
    readonly found: unknown,
    /** For the form, where `text` speaks of flags. */
    readonly prompt: Text = text,
  ) {
    super(text);
  }
}

/** A fault in an outside game, whose module the text names. It ends that game and no other. */
export class GameFault extends InputError {}

/** An actor's thread died or hung. The message names the actor, and is fit to show as it is. */
export class ActorError extends Error {
  override name = 'ActorError';
}

/** What went wrong, for a person. */
export function errorText(error: unknown): Text {
  // The copy of `InputError` in an older library has no `text`.
  return (error instanceof InputError && error.text) || describeError(error);
}

/** What went wrong, in English. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Puts a place, such as a file's name, before what went wrong there. */
export function atPlace(place: Text, cause: Text): Text {
  return msg('error.at', '{place}: {cause}', { place, cause });
}

/** Does the work, and puts the place before an `InputError`'s text. */
export async function naming<T>(place: Text, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(atPlace(place, errorText(error)), { cause: error });
  }
}
