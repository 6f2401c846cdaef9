// Lets the game start offline. A release's files lie in a folder named after their contents, and
// index.html names that folder, so whichever index.html is served gets the files of its own release.

/** Filled in by make_site.py. @type {{folder: string, integrity: Record<string, string>}} */
const release = JSON.parse("@release@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other copies of the game may share this origin, under other folders.
const family = `td ${scope} `;
const ownCache = family + release.folder;
const index = new URL("index.html", scope).href;
const patience = 3000;

/** All or nothing: a site that is half uploaded leaves the last release in charge. */
async function install() {
    const page = await fetch(index, { cache: "no-cache" });
    const text = await page.text();
    if (!page.ok || !text.includes(release.folder)) {
        throw new Error("index.html is of another release");
    }
    const cache = await caches.open(ownCache);
    await cache.addAll(Object.entries(release.integrity).map(([url, integrity]) => new Request(url, { integrity })));
    await cache.put(index, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    await worker.skipWaiting();
}

/** The release before stays, for a tab that is still loading it. */
async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== ownCache);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/** The host's, so that an update comes with the next visit; the stored one if that fails or stalls. */
async function servePage(/** @type {Request} */ request) {
    const stored = await caches.match(index, { cacheName: ownCache });
    const fresh = fetch(request, { cache: "no-cache" });
    if (!stored) {
        return fresh;
    }
    /** @type {Promise<Response>} */
    const stall = new Promise((resolve) => setTimeout(resolve, patience, stored));
    return Promise.race([fresh.then((page) => (page.status < 400 ? page : stored), () => stored), stall]);
}

/** @param {Request} request */
async function serveFile(request) {
    const stored = await caches.match(request);
    if (stored) {
        return stored;
    }
    const response = await fetch(request);
    if (response.ok && request.url.endsWith(".ttf")) {
        const cache = await caches.open(ownCache);
        cache.put(request, response.clone()).catch(() => {}); // Without room, it is fetched again.
    }
    return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const address = request.url.replace(/[?#].*/, "");
    if (address === scope || address === index) {
        event.respondWith(servePage(request));
    } else if (address.startsWith(`${scope}release-`) || address.startsWith(`${scope}fonts/`)) {
        event.respondWith(serveFile(request));
    }
});
