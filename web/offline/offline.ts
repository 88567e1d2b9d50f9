// The service worker. It keeps one whole release, and uses it when the network has no newer one.
//
// A release's scripts and module have their digests in their names. So a page from the network
// never gets an older release's parts, and what is kept here is never mixed with a newer one's.

/** These are set by the build. The game and the editor each have a worker, in their own folder. */
declare const RELEASE: string;
declare const WAY_TO_SITE: string;
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const site = new URL(WAY_TO_SITE, scope).href;
/** Other sites, and other copies of this one, share the origin's caches. */
const FAMILY = `last-harvest ${scope} `;
const CACHE = FAMILY + RELEASE;
/** A network this slow is as good as none. */
const PATIENCE_MS = 4000;

const hasDigest = (address: string): boolean => address.startsWith(`${site}assets/`);

async function keepRelease(): Promise<void> {
  const addresses = FILES.map((file) => site + file);
  const requests = addresses.map(
    (it) => new Request(it, { cache: hasDigest(it) ? "default" : "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (hasDigest(address)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  return Promise.race([
    fresh,
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderReleases());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(site)) {
    event.respondWith(answer(event.request));
  }
});
