// The service worker. After one visit the page needs no network, nor does Python once it has run.
const scope = self as unknown as ServiceWorkerGlobalScope;
// Several copies of the page may share one site.
const cachePrefix = `turtlemaze ${scope.registration.scope} `;
const addressOf = (name: string): string => new URL(name, scope.registration.scope).href;
const pythonCache = `${cachePrefix}${BUILT.python.map(({ name }) => name)}`;
const essentialsCache = cachePrefix + BUILT.version;

async function install(): Promise<void> {
    const cache = await caches.open(essentialsCache);
    await cache.addAll([new Request("index.html", { cache: "reload" }), ...BUILT.essentials]);
    await scope.skipWaiting();
}

async function dropOtherVersions(): Promise<void> {
    for (const name of await caches.keys()) {
        if (name.startsWith(cachePrefix) && name !== essentialsCache && name !== pythonCache)
            await caches.delete(name);
    }
    await scope.clients.claim();
}

async function answer(event: FetchEvent, cacheName: string, address: string): Promise<Response> {
    const cache = await caches.open(cacheName);
    const kept = await cache.match(address);
    // A server may have redirected index.html, and a browser will not navigate to such an answer.
    if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
    const fetched = await fetch(event.request);
    if (fetched.ok) event.waitUntil(cache.put(address, fetched.clone()));
    return fetched;
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
scope.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    if (["index.html", ...BUILT.essentials].map(addressOf).includes(address)) {
        event.respondWith(answer(event, essentialsCache, address));
    } else if (BUILT.python.some(({ name }) => addressOf(name) === address)) {
        event.respondWith(answer(event, pythonCache, address));
    }
});

export {};
