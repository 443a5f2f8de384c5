// What to say when someone mistypes a name: of a game, a mode, a bot, a choice.
import { closestMatch } from 'leven';
import { InputError } from './errors.ts';
import { listed, quoted } from './text.ts';

/** Two swapped letters count as two edits, and a short name that far off is another word. */
function editsAllowed(name: string): number {
  return name.length > 4 ? 2 : 1;
}

/** " Did you mean expert?", or nothing if no known name is close. */
export function suggestion(typed: string, known: readonly string[]): string {
  const wanted = typed.trim().toLowerCase();
  const names = known.map((name) => name.toLowerCase());
  const completions = names.filter((name) => wanted.length > 1 && name.startsWith(wanted));
  const meant =
    completions.length === 1
      ? completions[0]
      : closestMatch(wanted, names, { maxDistance: editsAllowed(wanted) });
  return meant === undefined ? '' : ` Did you mean ${known[names.indexOf(meant)]}?`;
}

export function unknownName(kind: string, typed: string, known: readonly string[]): InputError {
  const advice = `${suggestion(typed, known)} Choose ${listed(known)}.`;
  return new InputError(`Unknown ${kind} ${quoted(typed)}.${advice}`);
}
