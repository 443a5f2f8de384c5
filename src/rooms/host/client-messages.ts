import * as v from 'valibot';
import { InputError } from '../../engine/errors.ts';
import { HOUSE } from '../../engine/game.ts';
import { integer, parser } from '../../engine/parse.ts';
import { quoted } from '../../engine/text.ts';
import type { ClientMessage, HostMessage } from '../protocol.ts';
import type { Occupant } from './members.ts';
import type { Table } from './room.ts';

const count = integer(0, Number.MAX_SAFE_INTEGER);

export const optionValues = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const parseMessage = parser<ClientMessage>(
  'message',
  v.variant('type', [
    v.object({ type: v.literal('act'), n: count, action: v.unknown() }),
    v.object({ type: v.literal('signal'), kind: v.string(), data: v.unknown() }),
    v.object({ type: v.literal('hello') }),
    v.object({ type: v.literal('sit'), seat: v.nullable(count) }),
    v.object({ type: v.literal('leave') }),
    v.object({ type: v.literal('start') }),
    v.object({ type: v.literal('reset') }),
    v.object({ type: v.literal('configure'), options: optionValues }),
    v.object({ type: v.literal('bot'), seat: v.optional(count) }),
    v.object({ type: v.literal('remove'), member: count }),
    v.object({ type: v.literal('command'), command: v.unknown() }),
  ]),
);

function playAs(table: Table, seat: number | undefined, action: () => unknown): void {
  if (!table.play) throw new InputError('The game has not begun.');
  if (seat === undefined) throw new InputError('You have no seat in this game.');
  const refusal = table.play.act(seat, action());
  if (refusal !== undefined) throw new InputError(refusal);
}

function act(table: Table, sender: Occupant, n: number, action: unknown): void {
  if (n <= sender.acted) return;
  sender.acted = n;
  playAs(table, table.play?.seatOf(sender), () => table.plan.game.parseAction(action));
}

function relay(table: Table, sender: Occupant, kind: string, raw: unknown): void {
  const { signals = {}, keptSignals = [] } = table.plan.rules;
  if (!sender.signals.take()) return;
  if (!Object.hasOwn(signals, kind)) throw new InputError(`This game has no ${quoted(kind)}.`);
  if (table.isPlaying && sender.seat === null && sender !== table.host) {
    throw new InputError('Spectators must keep quiet during play.');
  }
  const signal = { from: sender.id, name: sender.name, kind, data: signals[kind](raw) };
  if (table.play && keptSignals.includes(kind)) {
    table.play.keep(signal);
    table.feed.lobbyChanged();
    return;
  }
  const message = { type: 'signal', ...signal } as const;
  for (const other of table.roster.occupants) if (other !== sender) other.line?.send(message);
}

function remove(table: Table, id: number): void {
  const member = table.roster.occupants.find((occupant) => occupant.id === id);
  if (!member) throw new InputError('They have left already.');
  table.dismiss(member, 'The host removed you from the room.');
}

function command(table: Table, raw: unknown): void {
  const { command: toAction } = table.plan.rules;
  if (!toAction) throw new InputError('This game takes no commands from the host.');
  playAs(table, HOUSE, () => toAction(raw));
}

function obeyHost(table: Table, message: HostMessage): void {
  if (message.type === 'start') table.start();
  else if (message.type === 'reset') table.reset();
  else if (message.type === 'configure') table.configure(message.options);
  else if (message.type === 'bot') table.seatBot(message.seat);
  else if (message.type === 'remove') remove(table, message.member);
  else command(table, message.command);
}

/** Throws `InputError`, having changed nothing, for whatever the sender may not do. */
export function obey(
  table: Table,
  sender: Occupant,
  message: Exclude<ClientMessage, { type: 'hello' }>,
): void {
  table.stayAwake();
  if (message.type === 'act') act(table, sender, message.n, message.action);
  else if (message.type === 'signal') relay(table, sender, message.kind, message.data);
  else if (message.type === 'leave') table.dismiss(sender, 'You have left the room.');
  else if (!sender.commands.take()) throw new InputError('Too many commands. Wait a moment.');
  else if (message.type === 'sit') table.sit(sender, message.seat);
  else if (sender === table.host) obeyHost(table, message);
  else throw new InputError('Only the host can do that.');
}
