// What to say when someone mistypes a name: of a game, a mode, a bot, a choice.

import { closestMatch } from 'leven';
import { InputError } from './errors.ts';
import { msg, orList, type Text } from './messages.ts';
import { quoted } from './text.ts';

/** Two swapped letters count as two edits, and a short name that far off is another word. */
function editsAllowed(name: string): number {
  return name.length > 4 ? 2 : 1;
}

export function closestName(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.trim().toLowerCase();
  const names = known.map((name) => name.toLowerCase());
  const completions = names.filter((name) => wanted.length > 1 && name.startsWith(wanted));
  const meant =
    completions.length === 1
      ? completions[0]
      : closestMatch(wanted, names, { maxDistance: editsAllowed(wanted) });
  return meant && known[names.indexOf(meant)];
}

export function unknownName(kind: Text, typed: string, known: readonly string[]): InputError {
  const meant = closestName(typed, known);
  const values = { kind, typed: quoted(typed), known: orList(known) };
  return new InputError(
    meant === undefined
      ? msg('name.unknown', 'Unknown {kind} {typed}. Choose {known}.', values)
      : msg('name.misspelt', 'Unknown {kind} {typed}. Did you mean {meant}? Choose {known}.', {
          ...values,
          meant,
        }),
  );
}
