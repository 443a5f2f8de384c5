import type { AddressInfo, Server } from 'node:net';
import os from 'node:os';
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

/** The addresses at which a server bound to `host` can be reached, those for other machines first. */
export function reachableUrls(host: string, port: number): string[] {
  const interfaces = Object.values(os.networkInterfaces()).flatMap((list) => list ?? []);
  const outward = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  const everywhere = host === EVERYWHERE || host === '::';
  const hosts = everywhere ? [...outward.map(({ address }) => address), LOOPBACK] : [host];
  return hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}`);
}
