import { expect, onTestFinished, test, vi } from 'vitest';
import { Addresses, networkOf } from './addresses.ts';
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

test.each([
  ['192.0.2.7:50123', '192.0.2.7'],
  ['::ffff:c000:207', '192.0.2.7'],
  ['[2001:DB8::1]:443', '2001:0db8::2'],
  ['nonsense', 'more nonsense'],
])('%s counts as %s', (one, other) => {
  expect(networkOf(one)).toBe(networkOf(other));
});

test("only a direct request from the server's own address is its own machine", () => {
  const isOwn = (behindProxy, remoteAddress, localAddress, headers = {}) =>
    new Addresses(behindProxy).usageOf({ socket: { remoteAddress, localAddress }, headers })
      .isOwnMachine;
  expect(isOwn(false, '127.0.0.1', '127.0.0.1')).toBe(true);
  expect(isOwn(false, '192.0.2.1', '192.0.2.1')).toBe(true);
  expect(isOwn(false, '192.0.2.2', '192.0.2.1')).toBe(false);
  expect(isOwn(false, '127.0.0.1', '127.0.0.1', { 'x-forwarded-for': '192.0.2.2' })).toBe(false);
  expect(isOwn(true, '127.0.0.1', '127.0.0.1')).toBe(false);
  expect(isOwn(true, '127.0.0.1', '127.0.0.1', { 'x-forwarded-for': '127.0.0.1' })).toBe(false);
});

function connectTo(addresses, remoteAddress, { forwarded, isSeated } = {}) {
  const socket = { remoteAddress, localAddress: '127.0.0.1', state: 'open', on() {}, once() {} };
  socket.end = (answer) => (socket.state = answer.split(' ')[1]);
  socket.destroy = () => (socket.state = 'closed');
  addresses.connect(socket);
  addresses.accept({ socket, headers: forwarded ? { 'x-forwarded-for': forwarded } : {} });
  if (isSeated) addresses.markSeated(socket);
  return socket;
}

test.each([false, true])('idle connections make way for their address (proxy: %s)', (isProxied) => {
  const addresses = new Addresses(isProxied);
  const connect = (address, isSeated) =>
    isProxied
      ? connectTo(addresses, '127.0.0.1', { forwarded: address, isSeated })
      : connectTo(addresses, address, { isSeated });
  const sockets = [connect('192.0.2.2'), connect('192.0.2.1', true), connect('192.0.2.1')];
  for (let count = 2; count < LIMITS.connectionsPerAddress; count++) connect('192.0.2.1', true);
  sockets.push(connect('192.0.2.1', true), connect('192.0.2.1'), connect('192.0.2.2'));
  expect(sockets.map(({ state }) => state)).toEqual([
    'open',
    'open',
    'closed',
    'open',
    '503',
    'open',
  ]);
});

test('a server that is full of members still lets its own machine in', () => {
  const addresses = new Addresses(false);
  for (let count = 0; count < LIMITS.connections; count++) {
    connectTo(addresses, `192.0.2.${count % 10}`, { isSeated: true });
  }
  const states = ['192.0.2.99', '127.0.0.1'].map((address) => connectTo(addresses, address).state);
  expect(states).toEqual(['503', 'open']);
});

test('a token or a link has a limit of its own', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const addresses = new Addresses(false);
  for (let count = 0; count < LIMITS.credentialUses.burst; count++) addresses.noteUse('mine');
  expect([addresses.mayUse('mine'), addresses.mayUse('yours')]).toEqual([false, true]);
});
