import { expect, test, vi } from 'vitest';
import { Visitors } from './addresses.ts';
import { LIMITS } from './limits.ts';

const from = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: { 'x-forwarded-for': forwarded },
});

test("a forwarded address counts only behind a proxy, and only the proxy's own entry", () => {
  const [direct, proxied] = [new Visitors(false), new Visitors(true)];
  expect(direct.of(from('::ffff:192.0.2.1', '192.0.2.7'))).toBe(direct.of(from('192.0.2.1')));
  const visitor = proxied.of(from('192.0.2.1', '192.0.2.7'));
  expect(proxied.of(from('192.0.2.1', '192.0.2.9, 192.0.2.7'))).toBe(visitor);
  expect(proxied.of(from('192.0.2.1', '192.0.2.8'))).not.toBe(visitor);
});

test('an IPv6 network is one visitor', () => {
  const visitors = new Visitors(false);
  expect(visitors.of(from('2001:db8::1'))).toBe(visitors.of(from('2001:db8:0:0:1:2:3:4')));
  expect(visitors.of(from('2001:db8::1'))).not.toBe(visitors.of(from('2001:db8:0:1::1')));
});

test('an address with too many connections is told so, and others are let in', () => {
  const visitors = new Visitors(false);
  const end = vi.fn();
  const connect = (remoteAddress) => visitors.connect({ remoteAddress, end, on() {}, once() {} });
  for (let count = 0; count <= LIMITS.connectionsPerAddress; count++) connect('192.0.2.1');
  connect('192.0.2.2');
  expect(end).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/503/), expect.anything());
});
