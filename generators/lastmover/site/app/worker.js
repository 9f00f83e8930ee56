// The service worker of an app. A release is used only once every file of it is stored.
//
// Each file is stored under its address and its hash, so releases share what has not changed. Each
// page that is opened is pinned to the files of that moment, whichever worker serves it later.

/** @typedef {Record<string, string>} Files The SHA-256 of each file, by its address. */
/** @typedef {{ made: number, files: Files }} Pin */

/** @type {Files} The build fills this in, with addresses relative to this script. */
const RELEASE = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Files} */
const FILES = Object.fromEntries(
  Object.entries(RELEASE).map(([path, hash]) => [new URL(path, location.href).href, hash]),
);
/** Caches belong to the whole origin, which other copies of the site may share. */
const STORE = `lastmover files ${worker.registration.scope}`;
const PINS = `lastmover pins ${worker.registration.scope}`;
/** The pin of the newest whole release. Chrome may let the last worker run on for minutes. */
const NEWEST = "newest";
/** A page that is still loading, or is held for Back, is not listed as open. In milliseconds. */
const PIN_LASTS = 24 * 60 * 60 * 1000;

worker.addEventListener("install", (event) => {
  const whole = storeAll(FILES).then(() => pin(NEWEST, FILES));
  event.waitUntil(whole.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page asks whether the release is whole. Whatever has been cleared since is fetched again.
worker.addEventListener("message", (event) => {
  const whole = newest()
    .then(storeAll)
    .then(() => true)
    .catch(() => false);
  event.waitUntil(whole.then((answer) => event.ports[0]?.postMessage(answer)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode !== "navigate") return event.respondWith(fileFor(event, address));
  // Some hosts leave out the ".html".
  const page = pagesIn(FILES).find((each) => each === address || each === `${address}.html`);
  if (!page) return;
  event.respondWith(openPage(page, event.resultingClientId).catch(() => fetch(request)));
  event.waitUntil(sweep());
});

/** @param {Files} files */
function pagesIn(files) {
  return Object.keys(files).filter((address) => address.endsWith(".html"));
}

/** @param {Files} files */
async function storeAll(files) {
  // The pages go first: a host that rewrites anything rewrites those.
  for (const addresses of [pagesIn(files), Object.keys(files)]) {
    await Promise.all(addresses.map((address) => stored(address, files[address])));
  }
}

/**
 * A file with this hash, which is downloaded if need be. It fails sooner than give any other.
 * @param {string} address
 * @param {string} hash
 */
async function stored(address, hash) {
  const [store, key] = [await caches.open(STORE), `${address}?${hash}`];
  const found = await store.match(key);
  if (found) return found;
  // The browser may have it already. If not, the hash in the query gets past a host's stale cache.
  const file = await download(address, hash, "force-cache").catch(() =>
    download(key, hash, "no-store"),
  );
  await store.put(key, file.clone());
  return file;
}

/**
 * @param {string} address
 * @param {string} hash
 * @param {RequestCache} cache
 */
async function download(address, hash, cache) {
  const response = await fetch(address, { cache });
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (found !== hash) throw new Error(`${address} is not of this release.`);
  // It is made anew, since a browser will not open a page from a response that was redirected.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  // Or a browser might reuse it from memory, for some other page.
  headers.set("Cache-Control", "no-cache");
  return new Response(bytes, { headers });
}

/**
 * @param {string} holder The id of a page, or `NEWEST`.
 * @param {Files} files
 */
async function pin(holder, files) {
  const record = new Response(JSON.stringify({ made: Date.now(), files }));
  await (await caches.open(PINS)).put(`?${holder}`, record);
}

/**
 * @param {string} holder
 * @returns {Promise<Pin | undefined>}
 */
async function pinOf(holder) {
  return (await caches.match(`?${holder}`, { cacheName: PINS }))?.json();
}

async function newest() {
  return (await pinOf(NEWEST))?.files ?? FILES;
}

/**
 * @param {string} page
 * @param {string} id The id that it will have.
 */
async function openPage(page, id) {
  const files = await newest();
  const response = await stored(page, files[page]);
  await pin(id, files);
  // A browser reuses scripts and styles from memory without asking the worker, if the address is one
  // that any page has lately loaded. So each address is given its hash.
  const html = (await response.text()).replace(
    /(?<= (?:href|src)=")[^"]+\.(?:css|js)(?=")/g,
    (path) => {
      const hash = files[new URL(path, page).href];
      return hash ? `${path}?${hash}` : path;
    },
  );
  return new Response(html, { headers: response.headers });
}

/**
 * What a page asks for: from its own release if it has one, and otherwise from the network.
 * @param {FetchEvent} event
 * @param {string} address
 */
async function fileFor({ request, clientId }, address) {
  const hash = (await pinOf(clientId).catch(() => undefined))?.files[address];
  if (hash) return stored(address, hash);
  // These are named after their contents, so they suit even a page that came from the network.
  const suitsAny = request.destination === "worker" || address.includes("/assets/bulk/");
  const found = suitsAny && (await caches.match(address, { cacheName: STORE, ignoreSearch: true }));
  return found || fetch(request);
}

/** Forget the pages that have closed, and the files that only they needed. */
async function sweep() {
  const [store, pins] = [await caches.open(STORE), await caches.open(PINS)];
  const open = [NEWEST, ...(await worker.clients.matchAll()).map(({ id }) => id)];
  const releases = [await newest()];
  for (const key of await pins.keys()) {
    const holder = new URL(key.url).search.slice(1);
    const found = await pinOf(holder);
    const held = found && (open.includes(holder) || Date.now() - found.made < PIN_LASTS);
    if (held) releases.push(found.files);
    else await pins.delete(key);
  }
  const needed = new Set(releases.flatMap(Object.entries).map((file) => file.join("?")));
  const unneeded = (await store.keys()).filter(({ url }) => !needed.has(url));
  // Some of them may be the next release's.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(unneeded.map((key) => store.delete(key)));
}
