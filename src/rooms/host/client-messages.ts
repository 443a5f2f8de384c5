// Checks what a client sends, and whether its sender may ask for it, and then calls the room.

import { errorText, GameFault, InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { parser } from '../../engine/parse.ts';
import { CLIENT_MESSAGE, type ClientMessage, reasonFor } from '../protocol.ts';
import { enterAsGuest, pickPupil } from './class.ts';
import type { Connection } from './environment.ts';
import { handleHost } from './host-messages.ts';
import { RateLimit, ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import type { Room } from './room.ts';
import { openSeat } from './seating.ts';
import { sendSignal } from './signals.ts';
import { assetFor, pupilsFor } from './visibility.ts';

const parseClientMessage = parser(msg('room.data.clientMessage', 'message'), CLIENT_MESSAGE);

type RateKind = 'signals' | 'chat' | 'commands' | 'assets';

/** By member and not by connection, so that connecting again does not refill them. */
const rateLimits = new WeakMap<MemberState, Partial<Record<RateKind, RateLimit>>>();

function isWithinRate(sender: MemberState, kind: RateKind): boolean {
  const limits = rateLimits.get(sender) ?? {};
  limits[kind] ??= new RateLimit(ROOM_LIMITS[kind]);
  rateLimits.set(sender, limits);
  return limits[kind].take();
}

type AfterHello = Exclude<ClientMessage, { type: 'hello' | 'asset' }>;

function handleSignal(room: Room, sender: MemberState, kind: string, data: unknown): void {
  if (!isWithinRate(sender, 'signals')) return;
  const isChat = room.config.rules.keptSignals?.includes(kind);
  if (isChat && !isWithinRate(sender, 'chat')) throw new InputError(REFUSED.tooMuchChat);
  sendSignal(room, sender, kind, data);
}

function sit(room: Room, person: MemberState, wanted: Seat | null): void {
  room.requireNotPlaying();
  if (wanted === person.seat) return;
  const seat = wanted === null ? null : openSeat(room, wanted);
  room.members.update(person, { seat, wantsSeat: seat !== null });
  room.membersChanged();
}

/** It is always answered, since a client asks for no other until it is. */
function sendAsset(room: Room, sender: MemberState, connection: Connection, name: string): void {
  const url = isWithinRate(sender, 'assets') ? assetFor(room, sender, name) : null;
  room.broadcaster.send(connection, { type: 'asset', name, url });
}

function sendPupils(room: Room, sender: MemberState, connection: Connection): void {
  room.broadcaster.send(connection, { type: 'pupils', pupils: pupilsFor(room, sender) });
}

function handle(room: Room, sender: MemberState, connection: Connection, sent: AfterHello): void {
  room.noteActivity();
  if (sent.type === 'leave') room.attendance.remove(sender, CLOSED.left);
  else if (sender.isWaiting) throw new InputError(REFUSED.notLetIn);
  else if (sent.type === 'act') room.act(sender, sent.n, sent.action, sent.made);
  else if (sent.type === 'signal') handleSignal(room, sender, sent.kind, sent.data);
  else if (!isWithinRate(sender, 'commands')) throw new InputError(REFUSED.tooManyCommands);
  else if (sent.type === 'sit') sit(room, sender, sent.seat);
  else if (sent.type === 'pick') pickPupil(room, sender, sent.pupil);
  else if (sent.type === 'guest') enterAsGuest(room, sender, sent.name);
  else if (sent.type === 'pupils') sendPupils(room, sender, connection);
  else if (sender === room.members.host) handleHost(room, sent);
  else throw new InputError(REFUSED.hostOnly);
}

/** Bad input is refused to its sender. Any other error closes the room. */
export function receive(
  room: Room,
  sender: MemberState,
  connection: Connection,
  raw: unknown,
): void {
  let sent: ClientMessage | undefined;
  try {
    sent = parseClientMessage(raw);
    if (sent.type === 'hello') room.attendance.connect(sender, connection);
    else if (!room.attendance.isConnected(sender, connection)) return;
    else if (sent.type === 'asset') sendAsset(room, sender, connection, sent.name);
    else handle(room, sender, connection, sent);
  } catch (error) {
    const which = sent?.type === 'act' && { n: sent.n };
    if (error instanceof GameFault || !(error instanceof InputError)) room.fail(error);
    else
      room.broadcaster.send(connection, {
        type: 'refused',
        ...reasonFor(errorText(error)),
        ...which,
      });
  }
}
