import type { AddressInfo, Server } from 'node:net';
import os from 'node:os';
import ipaddr from 'ipaddr.js';
import { InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { causeOf, codeOf } from '../../platform/node/files.ts';

export const LOOPBACK = '127.0.0.1';
export const EVERYWHERE = '0.0.0.0';

export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|localhost|\[::1\])$/.test(hostname);
}

function explain(error: unknown, host: string, port: number, flag: string): Text {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return msg(
        'serve.portInUse',
        'Port {port} is in use. Stop what is using it, or choose another with {flag}.',
        { port, flag },
      );
    case 'EACCES':
      return msg(
        'serve.portPrivileged',
        'Port {port} needs more privileges. Choose one above 1023 with {flag}.',
        { port, flag },
      );
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return msg(
        'serve.notOwnAddress',
        '{host} is not an address of this machine. Check --host, or use --lan.',
        { host },
      );
    default:
      return msg('serve.cannotListen', 'Cannot listen on {host}:{port}: {cause}.', {
        host,
        port,
        cause: causeOf(error),
      });
  }
}

/** Gives the port, which the system picks if asked for 0. Throws `InputError`. */
export function listen(server: Server, host: string, port: number, flag: string): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(new InputError(explain(error, host, port, flag))));
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}

const WIRELESS_NAME = /^wl|wi-?fi|wireless|^en0$/i;
const VIRTUAL_NAME =
  /^(vbox|vmnet|virbr|docker|br-|bridge|veth|lx[cd]|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vmware|vpn|tailscale|zerotier|hamachi/i;
/** Windows may call any adapter "Ethernet 2". In order: a tunnel, TAP, VirtualBox, VMware, Hyper-V, Parallels, Cisco. */
const VIRTUAL_MAC = /^(00:00:00|00:ff|0[8a]:00:27|00:50:56|00:15:5d|00:1c:42|00:05:9a)/i;

/**
 * The lower, the likelier that a phone reaches it. The default route would not tell: a classroom
 * may have none, and a VPN may own it.
 */
function rankOf(name: string, { address, mac }: os.NetworkInterfaceInfo): number {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return 3;
  if (ipaddr.parse(address).range() === 'linkLocal') return 2;
  return WIRELESS_NAME.test(name) ? 0 : 1;
}

function outwardAddresses(): string[] {
  const ranked = Object.entries(os.networkInterfaces()).flatMap(([name, list = []]) =>
    list
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((info) => ({ address: info.address, rank: rankOf(name, info) })),
  );
  return ranked.sort((one, other) => one.rank - other.rank).map(({ address }) => address);
}

/** The addresses at which a server bound to `host` can be reached, the best for a phone first. */
export function reachableUrls(host: string, port: number): string[] {
  const everywhere = host === EVERYWHERE || host === '::';
  const hosts = everywhere ? [...outwardAddresses(), LOOPBACK] : [host];
  return hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}`);
}
