import type { OutsideModule } from '../../runtime/outside/rules.ts';

/**
 * The modules that the server was started with. The service worker does not keep the list, and a
 * static site has an empty one.
 */
export async function outsideModules(site: URL): Promise<OutsideModule[]> {
  try {
    const listed: OutsideModule[] = await (await fetch(new URL('games.json', site))).json();
    return listed.map((module) => ({ ...module, url: new URL(module.url, site).href }));
  } catch {
    return [];
  }
}
