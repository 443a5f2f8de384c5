import { encode } from 'uqr';
import { InputError } from '../../../engine/errors.ts';
import { quoted } from '../../../engine/text.ts';
import { CODE_SHAPE, type Lobby, parseCode } from '../../../rooms/protocol.ts';
import type { Invitation } from '../../../runtime/drivers/driver.ts';

const LOOPBACK_URL = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(?![^:/])/i;
const ONLY_HERE = 'Only this machine can join.';
const LAN_ADVICE = ' To let your network in, start with --lan.';

export function routeOf(code: string): string {
  return `join/${code}`;
}

/** The link carries an address that a phone can reach, if the server has one. */
export function invitationTo({ code, lanUrl }: Lobby, server: string, isHost: boolean): Invitation {
  const outward = LOOPBACK_URL.test(server) ? lanUrl : server;
  const link = `${outward ?? server}/#/${routeOf(code)}`;
  if (!outward) return { code, link, note: ONLY_HERE + (isHost ? LAN_ADVICE : '') };
  const note = 'Scan the code, open the link, or give it to "tickcade join".';
  return { code, link, note, qr: encode(link, { border: 0 }).data };
}

/** A server's address as someone typed it, with or without `http://`. Throws `InputError`. */
export function parseServer(typed: string): string {
  const address = typed.includes('://') ? typed : `http://${typed}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new InputError(`${quoted(typed)} is not a server's address, such as http://host:8787.`);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, '');
}

/** A code, or a link, which also names the server. Throws `InputError`. */
export function parseInvitation(typed: string): { code: string; server?: string } {
  const [, server, linked] = /^(.+?)\/?#\/join\/([^/]*)\/?$/.exec(typed.trim()) ?? [];
  const code = parseCode(linked ?? typed);
  if (code) return { code, server: server && parseServer(server) };
  if (typed.trim() === '') throw new InputError(`Type the room's code first. ${CODE_SHAPE}`);
  throw new InputError(`${quoted(linked ?? typed)} is not a room's code or link. ${CODE_SHAPE}`);
}
