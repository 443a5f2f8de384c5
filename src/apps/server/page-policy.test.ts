import { expect, test } from 'vitest';
import { PagePolicy } from './page-policy.ts';

const sockets = (policy, host) => policy.header(host).split("connect-src 'self'")[1].trim();

test('a page may connect to its own host and the named ones alone', () => {
  expect(sockets(new PagePolicy(), 'a.test:8787')).toBe('ws://a.test:8787 wss://a.test:8787');
  expect(sockets(new PagePolicy(['b.test']), 'a; script-src *')).toBe(
    'ws://b.test:* wss://b.test:* http://b.test:* https://b.test:*',
  );
});

test('a pattern covers the hosts below a domain', () => {
  const policy = new PagePolicy(['a.test', '*.b.test']);
  const hosts = ['a.test', 'x.a.test', 'x.b.test', 'b.test', 'xb.test'];
  expect(hosts.filter((host) => policy.allows(host))).toEqual(['a.test', 'x.b.test']);
});
