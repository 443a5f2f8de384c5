const OWN_FILES_ONLY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export function hostnameOf(address: string): string {
  return new URL(`http://${address}`).hostname;
}

function socketsTo(host: string): string {
  // A policy has no way to name an IPv6 address.
  return host.startsWith('[') ? 'ws: wss:' : `ws://${host} wss://${host}`;
}

/** A page whose own server is gone asks another for its seat. */
function requestsTo(name: string): string[] {
  return name.startsWith('[') ? [] : [`http://${name}:*`, `https://${name}:*`];
}

/**
 * The content security policy of the server's pages. It cannot list the siblings that Redis knows
 * of, because a page is stored for offline use and they come and go.
 */
export class PagePolicy {
  /** `roomHosts` may be reached on any port. Each is a name, or a pattern such as `*.example.org`. */
  constructor(private readonly roomHosts: readonly string[] = []) {}

  header(ownHost = ''): string {
    // Older Safari does not count a WebSocket as 'self'.
    const own = /^[\w.:-]+$/.test(ownHost) ? [ownHost] : [];
    const hosts = [...own, ...this.roomHosts.map((name) => `${name}:*`)];
    const sources = [...hosts.map(socketsTo), ...this.roomHosts.flatMap(requestsTo)];
    return [`${OWN_FILES_ONLY}; connect-src 'self'`, ...sources].join(' ');
  }

  allows(hostname: string): boolean {
    return this.roomHosts.some((name) =>
      name.startsWith('*.') ? hostname.endsWith(name.slice(1)) : hostname === name,
    );
  }
}
