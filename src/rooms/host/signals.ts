// Signals, such as cursors and chat, go from one member to the others, and are not in the replay.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { lineToDrop } from '../../engine/room.ts';
import { quoted } from '../../engine/text.ts';
import type { Journal } from '../journal/journal.ts';
import type { Lobby, SentSignal } from '../protocol.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';
import { REFUSED } from './reasons.ts';
import type { Room } from './room.ts';

function keep(journal: Journal, kept: Lobby['signals'], signal: SentSignal): void {
  const numbers = Object.keys(kept).map(Number);
  journal.record({ type: 'signal', number: (numbers.at(-1) ?? 0) + 1, signal });
  if (numbers.length < ROOM_LIMITS.keptSignals) return;
  const lines = Object.entries(kept).map(([key, { from }]) => ({ key, from }));
  journal.record({ type: 'signal', number: Number(lineToDrop(lines).key), signal: null });
}

export function sendSignal(room: Room, sender: MemberState, kind: string, raw: unknown): void {
  const { signals = {}, keptSignals = [] } = room.config.rules;
  if (!Object.hasOwn(signals, kind)) {
    throw new InputError(
      msg('room.refused.noSignal', 'This game has no {kind}.', { kind: quoted(kind) }),
    );
  }
  if (room.isPlaying && sender.seat === null && sender !== room.members.host) {
    throw new InputError(REFUSED.spectator);
  }
  const signal = { from: sender.id, name: sender.name, kind, data: signals[kind](raw) };
  if (room.match && keptSignals.includes(kind)) {
    keep(room.journal, room.match.signals, signal);
    room.broadcaster.lobbyChanged();
  } else room.broadcaster.sendToAll({ type: 'signal', ...signal }, sender);
}
