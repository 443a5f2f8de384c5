import { expect, test, vi } from 'vitest';
import { Addresses } from './addresses.ts';
import { LIMITS } from './limits.ts';

const from = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: { 'x-forwarded-for': forwarded },
});

test("a forwarded address counts only behind a proxy, and only the proxy's own entry", () => {
  const [direct, proxied] = [new Addresses(false), new Addresses(true)];
  expect(direct.usageOf(from('::ffff:192.0.2.1', '192.0.2.7'))).toBe(
    direct.usageOf(from('192.0.2.1')),
  );
  const usage = proxied.usageOf(from('192.0.2.1', '192.0.2.7'));
  expect(proxied.usageOf(from('192.0.2.1', '192.0.2.9, 192.0.2.7'))).toBe(usage);
  expect(proxied.usageOf(from('192.0.2.1', '192.0.2.8'))).not.toBe(usage);
});

test('an IPv6 network is one address', () => {
  const addresses = new Addresses(false);
  expect(addresses.usageOf(from('2001:db8::1'))).toBe(
    addresses.usageOf(from('2001:db8:0:0:1:2:3:4')),
  );
  expect(addresses.usageOf(from('2001:db8::1'))).not.toBe(
    addresses.usageOf(from('2001:db8:0:1::1')),
  );
});

test('an address with too many connections is told so, and others are let in', () => {
  const addresses = new Addresses(false);
  const end = vi.fn();
  const connect = (remoteAddress) => addresses.connect({ remoteAddress, end, on() {}, once() {} });
  for (let count = 0; count <= LIMITS.connectionsPerAddress; count++) connect('192.0.2.1');
  connect('192.0.2.2');
  expect(end).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/503/), expect.anything());
});
