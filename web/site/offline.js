// The service worker: it keeps one whole version of the site, and answers from that.
// tools/seal.js writes VERSION and FILES above this, so any change to the site changes this
// file, which is how a browser learns of it.

// Several copies of the site may share a host, and with it the list of caches.
const PREFIX = `quarto ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
})()));

self.addEventListener("fetch", (event) => event.respondWith((async () => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(file, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : kept ?? fetch(event.request);
})()));
