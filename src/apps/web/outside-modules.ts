import type { OutsideModule } from '../../runtime/outside/rules.ts';

/** A page that is stored for offline use must not wait long for a server that has gone. */
const PATIENCE_OFFLINE_MS = 3000;

/**
 * The modules that the server was started with. The service worker does not keep the list, and a
 * static site has an empty one.
 */
export async function outsideModules(site: URL): Promise<OutsideModule[]> {
  const isStored = Boolean(navigator.serviceWorker?.controller);
  try {
    const signal = isStored ? AbortSignal.timeout(PATIENCE_OFFLINE_MS) : undefined;
    const listed: OutsideModule[] = await (
      await fetch(new URL('games.json', site), { signal })
    ).json();
    return listed.map((module) => ({ ...module, url: new URL(module.url, site).href }));
  } catch {
    return [];
  }
}
