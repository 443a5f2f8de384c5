import os from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { EVERYWHERE, reachableUrls } from './network.ts';

const REAL = 'a4:83:e7:11:22:33';
const TUNNEL = '00:00:00:00:00:00';

afterEach(() => vi.restoreAllMocks());

function hostsWith(adapters) {
  const listed = Object.entries(adapters).map(([name, [address, mac = REAL]]) => [
    name,
    [{ address, mac, family: 'IPv4', internal: false }],
  ]);
  vi.spyOn(os, 'networkInterfaces').mockReturnValue(Object.fromEntries(listed));
  return reachableUrls(EVERYWHERE, 8787).map((url) => new URL(url).hostname);
}

test.each([
  { vboxnet0: ['192.168.56.1'], docker0: ['172.17.0.1'], wlp3s0: ['10.1.2.3'] },
  { 'Ethernet 2': ['192.168.56.1', '0a:00:27:00:00:0c'], 'Wi-Fi': ['10.1.2.3'] },
  { 'Ethernet 2': ['192.168.56.1', '0a:00:27:00:00:0c'], 'Conexão sem fio': ['10.1.2.3'] },
  { 'vEthernet (WSL)': ['172.20.0.1', '00:15:5d:01:02:03'], Ethernet: ['10.1.2.3'] },
  { 'School VPN': ['10.8.0.2'], office: ['10.9.0.2', TUNNEL], eth0: ['10.1.2.3'] },
  { utun3: ['10.8.0.2', TUNNEL], en5: ['192.168.7.2'], en0: ['10.1.2.3'] },
  { wlan0: ['169.254.3.4'], eth0: ['10.1.2.3'] },
])("the classroom's address comes first, and the others stay on offer: %j", (adapters) => {
  const hosts = hostsWith(adapters);
  expect([hosts[0], hosts.at(-1)]).toEqual(['10.1.2.3', '127.0.0.1']);
  expect(hosts).toHaveLength(Object.keys(adapters).length + 1);
});

test('a network with no router still beats a virtual one', () => {
  const hosts = hostsWith({ vboxnet0: ['192.168.56.1'], wlan0: ['169.254.3.4'] });
  expect(hosts[0]).toBe('169.254.3.4');
});
