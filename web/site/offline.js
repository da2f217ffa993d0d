// The service worker: it keeps one whole version of the site, and answers from that.
// tools/seal.js writes VERSION and FILES, the hash of each, above this. So any change to the site
// changes this file, which is how a browser learns of it.

// Several copies of the site may share a host, and with it the list of caches.
const PREFIX = `quarto ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 1000; // for the host to say whether it still has the site

async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** During an upload the host has files of two versions. This one then fails, and a later visit tries again. */
async function download(file) {
  for (const cache of ["no-cache", "reload"]) {
    const response = await fetch(file, { cache });
    if (response.ok && await sha256(response.clone()) === FILES[file]) return response;
  }
  throw new Error(`${file} does not belong to version ${VERSION}`);
}

async function deleteCaches(spared) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== spared);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Leaves if the host answers, but not with this site. One that is silent or failing may only be out of reach. */
async function leaveIfGone() {
  try {
    const response = await fetch("offline.js", { cache: "no-store" });
    if (response.status >= 500 || [408, 429].includes(response.status)) return;
    if (response.ok && (await response.text()).includes("const PREFIX = `quarto ")) return;
  } catch {
    return;
  }
  await Promise.all([deleteCaches(), self.registration.unregister()]);
}

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const files = Object.keys(FILES);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, i) => cache.put(file, responses[i])));
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil(deleteCaches(CACHE).then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => event.respondWith((async () => {
  if (event.request.mode === "navigate") {
    const checked = leaveIfGone();
    event.waitUntil(checked);
    await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(file, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : kept ?? fetch(event.request);
})()));
