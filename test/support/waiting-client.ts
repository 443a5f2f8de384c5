import { english } from '../../src/engine/messages.ts';
import { roomModes, roomRules } from '../../src/engine/room.ts';
import { messageOf } from '../../src/rooms/protocol.ts';

/** The host's side of a room with one more person in it, and no server. */
export function waitingClient({ game, options }) {
  const [mode] = roomModes(game);
  const { mostSeats, role } = roomRules(game, mode);
  const roles = role ? Array.from({ length: mostSeats }, (_, seat) => role(seat)) : [];
  const me = { id: 0, name: 'Ana', seat: 0, bot: false, away: false };
  const lobby = {
    code: '234567',
    game: game.id,
    options: { ...options, mode },
    files: [],
    phase: 'waiting',
    host: me.id,
    members: [me, { id: 1, name: 'Bo', seat: null, bot: true, away: true }],
    mostSeats,
    roles: roles.map(english),
    roleMessages: roles.map(messageOf),
    obstacle: null,
    allowsBots: true,
  };
  const ticket = { server: 'http://arcade' };
  return { lobby, me, ticket, isHost: true, view: null, subscribe: () => {} };
}
