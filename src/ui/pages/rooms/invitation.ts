// A room's code and link: made for the lobby, and read as people type or paste them.
import { encode } from 'uqr';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { CODE_SHAPE, LINK_KEY_PATH, type Lobby, parseCode } from '../../../rooms/protocol.ts';
import type { Invitation } from '../../../runtime/drivers/driver.ts';

const LOOPBACK_URL = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(?![^:/])/i;
const LINK = new RegExp(`^(.+?)(?:${LINK_KEY_PATH.source})?/?#/join/([^/]*)/?$`);
const ONLY_HERE = msg('room.invite.onlyHere', 'Only this machine can join.');
const LAN_ADVICE = msg(
  'room.invite.useLan',
  'Only this machine can join. To let your network in, start with --lan.',
);

export function routeOf(code: string): string {
  return `join/${code}`;
}

/** The server's addresses that a phone may reach, the likeliest first. */
export function outwardAddresses({ lanUrl, otherLanUrls = [] }: Lobby, server: string): string[] {
  const own = lanUrl ? [lanUrl, ...otherLanUrls] : [];
  if (LOOPBACK_URL.test(server)) return own;
  return own.includes(server) ? [...new Set([server, ...own])] : [server];
}

/** The link carries the `outward` address, if the server has one. */
export function invitationTo(
  { code, linkKey }: Lobby,
  { server, outward }: { server: string; outward: string | undefined },
  isHost: boolean,
): Invitation {
  const link = `${outward ?? server}${linkKey ? `/k/${linkKey}` : ''}/#/${routeOf(code)}`;
  if (!outward) return { code, link, note: isHost ? LAN_ADVICE : ONLY_HERE };
  const note = msg(
    'room.invite.scan',
    'Scan the code, open the link, or give it to "tickcade join".',
  );
  return { code, link, note, qr: encode(link, { border: 0 }).data };
}

/** A server's address as someone typed it, with or without `http://`. Throws `InputError`. */
export function parseServer(typed: string): string {
  const address = typed.includes('://') ? typed : `http://${typed}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new InputError(
      msg('room.invite.notServer', "{typed} is not a server's address, such as http://host:8787.", {
        typed: quoted(typed),
      }),
    );
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, '');
}

/** A code, or a link, which also names the server. Throws `InputError`. */
export function parseInvitation(typed: string): {
  code: string;
  server?: string;
  linkKey?: string;
} {
  const [, server, linkKey, linked] = LINK.exec(typed.trim()) ?? [];
  const code = parseCode(linked ?? typed);
  if (code) return { code, server: server && parseServer(server), linkKey };
  const shape = CODE_SHAPE;
  if (typed.trim() === '') {
    throw new InputError(
      msg('room.invite.noCode', "Type the room's code first. {shape}", { shape }),
    );
  }
  const values = { typed: quoted(linked ?? typed), shape };
  throw new InputError(
    msg('room.invite.notCode', "{typed} is not a room's code or link. {shape}", values),
  );
}
