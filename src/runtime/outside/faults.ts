// Writes an error message that names an outside module, and the place in it.
import { describeError, GameFault } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';

const LONGEST_CAUSE = 200;

/** The URL and line that an error was thrown at, or nothing if it has no stack. */
function originOf(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return /((?:file|https?):\/\/\S+:\d+):\d+\)?$/m.exec(stack)?.[1] ?? '';
}

/** The error's message, and the file and line that it came from. */
export function causeOf(error: unknown): string {
  const message = plainLine(describeError(error)).slice(0, LONGEST_CAUSE);
  const place = originOf(error).split('/').at(-1);
  return place ? `${message} (${place})` : message;
}

export function faultText(source: string, member: string, cause: Text): Text {
  const values = { source, member, cause };
  return msg('outside.fault', '{source} has a fault in {member}: {cause}', values);
}

/**
 * For an error that nothing caught. One from a module's own timer, promise or event handler has
 * passed no guard, so it is known by the folder that it was thrown in.
 */
export function asGameFault(
  error: unknown,
  modules: readonly { source: string; folder: string }[],
): GameFault | undefined {
  if (error instanceof GameFault) return error;
  const origin = originOf(error);
  // Tickcade may be installed within a module's folder.
  const isOurs = origin.startsWith(import.meta.url.replace(/[^/]*$/, ''));
  const source = modules.find(({ folder }) => origin.startsWith(folder))?.source;
  if (isOurs || source === undefined) return undefined;
  const values = { source, cause: causeOf(error) };
  return new GameFault(msg('outside.strayFault', '{source} has a fault: {cause}', values));
}
