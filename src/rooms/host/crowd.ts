// Who makes way for a newcomer in a crowded room. A whole class may share one address, so an
// address has no quota: it loses a place only when someone from elsewhere would go without.

import { ROOM_LIMITS } from './limits.ts';
import type { MemberList, MemberState } from './members.ts';

/** The address of more than half of these people. */
function dominantNetwork(people: MemberState[]): string | undefined {
  // If there is one, it covers the middle of the sorted list.
  const middle = people.map(({ network }) => network).sort()[people.length >> 1];
  const count = people.filter(({ network }) => network === middle).length;
  return count > people.length / 2 ? middle : undefined;
}

/** Never the host, the creator or someone who has made a move. */
export function whoMakesWay(
  { people, settings }: MemberList,
  network: string | undefined,
  what: 'seat' | 'place',
): MemberState | undefined {
  if (people.length < ROOM_LIMITS.crowd) return undefined;
  const idle = people.filter(
    ({ id, acted, seat }) =>
      acted === 0 &&
      id !== settings.host &&
      id !== settings.creator &&
      (what === 'place' || seat !== null),
  );
  const dominant = dominantNetwork(people);
  const candidates = idle.filter((person) => dominant === undefined || person.network === dominant);
  const isOutsider = dominant !== undefined && dominant !== network;
  return candidates.find(({ away }) => away) ?? (isOutsider ? candidates.at(-1) : undefined);
}
