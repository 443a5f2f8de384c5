// What the service worker stores, and how it answers.

/** Under other names, or the service worker would answer for them with the headers that it stored. */
const renamePageAndWorker = (entries) => ({
  manifest: entries.map((entry) => ({
    ...entry,
    url: entry.url.replace(/^(index\.html|assets\/job-worker-.*)$/, '$&?stored'),
  })),
});

// The functions below are copied into the worker as text, so they can use nothing from this file.

const isPage = ({ request, url }) =>
  request.mode === 'navigate' &&
  url.pathname.replace(/index\.html$/, '') === new URL(self.registration.scope).pathname;

/** The stored page fits the stored scripts, but its policy is the server's. */
const storedPageWithFreshPolicy = async ({ request, url }) => {
  const stored = await caches.match('index.html', { ignoreSearch: true });
  if (!stored) return fetch(request);
  const asked = fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  const fresh = await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, 2000))]);
  const name = 'Content-Security-Policy';
  const headers = new Headers(stored.headers);
  if (fresh?.ok) headers.set(name, fresh.headers.get(name) ?? '');
  // They give the page shared memory, even from a static host that sends neither.
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(stored.body, { headers });
};

/** An isolated page can start only a worker that is isolated too. */
const isolatedWorker = async ({ request }) => {
  const found = (await caches.match(request.url, { ignoreSearch: true })) ?? (await fetch(request));
  const headers = new Headers(found.headers);
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(found.body, { status: found.status, headers });
};

/** A stored page must not wait long for a server that has gone. */
const freshListOrNone = ({ url }) => {
  const late = new Promise((_, reject) => setTimeout(reject, 3000));
  return Promise.race([fetch(url), late]).catch(() => new Response('[]'));
};

export const workbox = {
  globPatterns: ['**/*.{js,css,html,png,woff2}'],
  // Most visitors never open a file that needs it, and it is as large as all the rest.
  globIgnores: ['**/jschardet*'],
  inlineWorkboxRuntime: true,
  clientsClaim: true,
  navigateFallback: null,
  manifestTransforms: [renamePageAndWorker],
  runtimeCaching: [
    { urlPattern: isPage, handler: storedPageWithFreshPolicy },
    { urlPattern: /\/assets\/job-worker-/, handler: isolatedWorker },
    { urlPattern: /\/games\.json$/, handler: freshListOrNone },
  ],
};
