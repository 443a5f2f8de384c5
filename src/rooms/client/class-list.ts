// The names of a room's class. They are not in the lobby, which everyone gets, so a client that may
// see them asks for them.
import { plainLine } from '../../engine/text.ts';
import type { SchoolClass } from '../../storage/classes.ts';
import type { HostMessage, Lobby, RoomPupil } from '../protocol.ts';

/** So many of the longest names fit in a frame. */
const PUPILS_PER_FRAME = 10;

export const NO_CLASS: HostMessage = { type: 'class', id: null, name: '', from: 0, pupils: [] };

export function classMessages({ id, name, pupils }: SchoolClass): HostMessage[] {
  const frames = Math.max(1, Math.ceil(pupils.length / PUPILS_PER_FRAME));
  return Array.from({ length: frames }, (_, frame) => {
    const from = frame * PUPILS_PER_FRAME;
    const part = pupils.slice(from, from + PUPILS_PER_FRAME);
    return { type: 'class', id, name, from, pupils: part, more: frame < frames - 1 };
  });
}

export function takenPupils({ members, class: schoolClass }: Lobby): Set<unknown> {
  return new Set([...members.map(({ pupil }) => pupil), ...(schoolClass?.seats ?? [])]);
}

export class ClassList {
  /** By name. Nothing until the server has answered. */
  pupils: RoomPupil[] | undefined;
  private askedFor: number | undefined;

  constructor(private readonly ask: () => void) {}

  /** `revision` is that of the list that we should have, if any. */
  follow(revision: number | undefined): void {
    if (revision === this.askedFor) return;
    this.askedFor = revision;
    this.pupils = undefined;
    if (revision !== undefined) this.ask();
  }

  /** The answer may have been lost with the connection. */
  askAgain(): void {
    if (this.askedFor !== undefined && !this.pupils) this.ask();
  }

  receive(pupils: RoomPupil[]): void {
    this.pupils = pupils.map(({ id, name }) => ({ id, name: plainLine(name) }));
    this.pupils.sort((one, other) => one.name.localeCompare(other.name));
  }
}
