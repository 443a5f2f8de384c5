/** Bad input from a person, a file or a peer. Its message is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';
}

/** An actor's thread died or hung. The message names the actor, and is fit to show as it is. */
export class ActorError extends Error {
  override name = 'ActorError';
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Does the work, and puts the place, such as a file's name, before an `InputError`'s message. */
export async function naming<T>(place: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
