// A journal's entries as text. The first holds a whole room, and each later one a list of events.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { applyEvent, newState, type RoomEvent, type RoomState } from './state.ts';

const FORMAT = 'tickcade-room';
const VERSION = 1;

/** The journal may be sound, but this server lacks something that it needs. */
export class UnsupportedRoom extends InputError {}

export function firstEntry(state: RoomState): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, state });
}

/** Throws `UnsupportedRoom`. Any other error means that the journal is damaged. */
export function replayJournal([first, ...later]: readonly string[]): RoomState {
  const head = JSON.parse(first);
  if (head.format !== FORMAT) throw new Error('It is not a journal.');
  if (head.version > VERSION) {
    throw new UnsupportedRoom(
      msg('journal.newer', 'Its journal has format {version}. Update Tickcade to open it.', {
        version: head.version,
      }),
    );
  }
  if (head.version !== VERSION || !head.state?.game) throw new Error('It names no game.');
  const state = newState(head.state);
  for (const entry of later) {
    const events: RoomEvent[] = JSON.parse(entry);
    for (const event of events) applyEvent(state, event);
  }
  return state;
}
