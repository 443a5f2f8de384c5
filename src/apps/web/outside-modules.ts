import type { OutsideModule } from '../../runtime/outside/rules.ts';

/**
 * The modules that the server was started with. The service worker does not keep the list, and a
 * static site has an empty one.
 */
export async function outsideModules(site: URL): Promise<OutsideModule[]> {
  try {
    const listed: OutsideModule[] = await (await fetch(new URL('games.json', site))).json();
    const absolute = (name: string): string => new URL(name, site).href;
    return listed.map((one) => ({ ...one, url: absolute(one.url), folder: absolute(one.folder) }));
  } catch {
    return [];
  }
}
