// Downloads a file that only some visitors need, and keeps it for offline use. The service worker
// cannot do this, since it is not yet running on a first visit.

const CACHE = 'tickcade-downloads';

/** The query of `url` is the file's version. With no network, an older version will do. */
export async function keptDownload(url: string): Promise<Response> {
  // Absent on plain HTTP.
  const cache = await self.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept;
  const response = await fetch(url).catch(() => undefined);
  // A network's sign-in page may answer in the file's place.
  if (response?.ok && !response.headers.get('content-type')?.includes('html')) {
    await cache?.delete(url, { ignoreSearch: true });
    await cache?.put(url, response.clone()).catch(() => {});
    return response;
  }
  return (await cache?.match(url, { ignoreSearch: true })) ?? Response.error();
}
