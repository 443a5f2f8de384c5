// Checks what a client sends, and whether its sender may ask for it, and then calls the room.

import { errorText, GameFault, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { parser } from '../../engine/parse.ts';
import { CLIENT_MESSAGE, type ClientMessage, type HostMessage, reasonFor } from '../protocol.ts';
import type { Connection } from './environment.ts';
import { RateLimit, ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import type { Room } from './room.ts';

const parseClientMessage = parser(msg('room.data.clientMessage', 'message'), CLIENT_MESSAGE);

type RateKind = 'signals' | 'chat' | 'commands';

/** By member and not by connection, so that connecting again does not refill them. */
const rateLimits = new WeakMap<MemberState, Partial<Record<RateKind, RateLimit>>>();

function isWithinRate(sender: MemberState, kind: RateKind): boolean {
  const limits = rateLimits.get(sender) ?? {};
  limits[kind] ??= new RateLimit(ROOM_LIMITS[kind]);
  rateLimits.set(sender, limits);
  return limits[kind].take();
}

type AfterHello = Exclude<ClientMessage, { type: 'hello' }>;

function memberWith({ members }: Room, id: number): MemberState {
  const member = members.withId(id);
  if (!member) throw new InputError(REFUSED.memberGone);
  return member;
}

/** Those who have left meanwhile are passed over, and so is the host. */
function guestsWith({ members }: Room, ids: number[]): MemberState[] {
  return members.all.filter(({ id }) => ids.includes(id) && id !== members.settings.host);
}

function start(room: Room, keepWaiting = false): void {
  room.requireNotPlaying();
  // A client of the first release has no other way to let anyone in.
  if (!keepWaiting) room.letIn(room.members.waiting);
  room.start();
}

function handleHost(room: Room, sent: HostMessage): void {
  if (sent.type === 'start') start(room, sent.keepWaiting);
  else if (sent.type === 'reset' && sent.podium) room.finish();
  else if (sent.type === 'reset') room.reset();
  else if (sent.type === 'configure') room.configure(sent.options);
  else if (sent.type === 'bot') room.seatBot(sent.seat);
  else if (sent.type === 'command') room.command(sent.command);
  else if (sent.type === 'lock') room.setDoor({ locked: sent.locked });
  else if (sent.type === 'approval') room.setDoor({ needsApproval: sent.needed });
  else if (sent.type === 'admit') room.letIn(guestsWith(room, sent.members));
  else if (sent.type === 'rename') room.rename(memberWith(room, sent.member), sent.name);
  else if (sent.type === 'clear') room.expel(guestsWith(room, sent.members));
  else room.expel([memberWith(room, sent.member)]);
}

function handleSignal(room: Room, sender: MemberState, kind: string, data: unknown): void {
  if (!isWithinRate(sender, 'signals')) return;
  const isChat = room.config.rules.keptSignals?.includes(kind);
  if (isChat && !isWithinRate(sender, 'chat')) throw new InputError(REFUSED.tooMuchChat);
  room.signal(sender, kind, data);
}

function handle(room: Room, sender: MemberState, sent: AfterHello): void {
  room.noteActivity();
  if (sent.type === 'leave') room.remove(sender, CLOSED.left);
  else if (sender.isWaiting) throw new InputError(REFUSED.notLetIn);
  else if (sent.type === 'act') room.act(sender, sent.n, sent.action, sent.made);
  else if (sent.type === 'signal') handleSignal(room, sender, sent.kind, sent.data);
  else if (!isWithinRate(sender, 'commands')) throw new InputError(REFUSED.tooManyCommands);
  else if (sent.type === 'sit') room.sit(sender, sent.seat);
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
    if (sent.type === 'hello') room.connect(sender, connection);
    else if (room.isConnected(sender, connection)) handle(room, sender, sent);
  } catch (error) {
    const which = sent?.type === 'act' && { n: sent.n };
    if (error instanceof GameFault || !(error instanceof InputError)) room.fail(error);
    else room.tell(connection, { type: 'refused', ...reasonFor(errorText(error)), ...which });
  }
}
