// A teacher's corrections to who played: they rewrite the stored reports themselves.
import type { Correction, StoredReport } from '../../storage/game-storage.ts';
import type { Marking } from './marking.ts';

/** `changes` has one for each player, or nothing where the player stays as they are. */
export function corrected(
  marking: Marking,
  stored: StoredReport,
  changes: readonly (Correction | undefined)[],
): StoredReport {
  const { players } = marking.marksheet(stored.content);
  const identities = players.map(({ name }, index): Correction => {
    const change = changes[index];
    return change === undefined ? { name, pupil: stored.pupils?.[index] ?? null } : change;
  });
  const corrections = { ...stored.corrections };
  for (const [index, seat] of (stored.seats ?? []).entries()) {
    if (changes[index] !== undefined) corrections[seat] = identities[index];
  }
  return {
    ...stored,
    content: marking.withNames(
      stored.content,
      identities.map((one) => one?.name ?? null),
    ),
    pupils: identities.filter((one) => one !== null).map(({ pupil }) => pupil),
    seats: stored.seats?.filter((_, index) => identities[index] !== null),
    corrections,
  };
}

/** A room that is still open drafts its report anew, which must not undo the corrections. */
export function withCorrections(
  marking: Marking | undefined,
  draft: StoredReport,
  corrections: StoredReport['corrections'],
): StoredReport {
  if (!marking || !corrections) return draft;
  const changes = draft.seats?.map((seat) => corrections[seat]) ?? [];
  return corrected(marking, { ...draft, corrections }, changes);
}
