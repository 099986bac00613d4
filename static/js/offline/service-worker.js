// Keeps one whole release for offline use. A new one takes over only when no tab uses the old.
import { openCache } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Written in by the build. @type {{page: string, assets: Record<string, number>}} */
const release = Reflect.get(self, "release");

/** @param {string} path */
const absolute = (path) => new URL(path, location.href).href;
const page = absolute(`./?release=${release.page}`);
const sizes = new Map(Object.entries(release.assets).map(([path, size]) => [absolute(path), size]));

/** Any failure fails the whole installation, which leaves the release before in charge. */
async function install() {
  const cache = await openCache();
  for (const [url, size] of sizes) {
    if (await cache.match(url)) continue;
    await cache.put(url, await fetchWhole(url, async (body) => body.byteLength === size));
  }
  await cache.put(page, await fetchWhole("./", async (body) => (await digest(body)) === release.page));
}

/**
 * From the browser's own cache if that has the right bytes, or else from the site.
 * @param {string} url
 * @param {(body: ArrayBuffer) => Promise<boolean>} isRight
 */
async function fetchWhole(url, isRight) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(url, { cache });
    if (response.ok && (await isRight(await response.clone().arrayBuffer()))) return response;
  }
  throw new Error(`${url} is not this release's`);
}

/** @param {ArrayBuffer} body */
async function digest(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...bytes));
}

async function dropOldReleases() {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (request.url !== page && !sizes.has(request.url)) await cache.delete(request);
  }
}

/** Another project on the origin may have deleted our cache. */
async function restore() {
  if (!(await (await openCache()).match(page, { ignoreVary: true }))) await install();
}

/** @param {Request} request @param {string} key */
async function cached(request, key) {
  const stored = await (await openCache()).match(key, { ignoreVary: true });
  // The page cannot watch a script element for a stall, so it downloads a missing script itself.
  return stored ?? (request.destination === "script" ? Response.error() : fetch(request));
}

/**
 * Chromium keeps WebAssembly's machine code beside the copy in its own cache, and starts faster
 * from there than from ours.
 * @param {Request} request
 */
async function compiledBefore(request) {
  const response = await fetch(request, { cache: "only-if-cached", mode: "same-origin" });
  if (!response.ok) throw new Error("Not in the browser's cache");
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [absolute("./"), absolute("index.html")].includes(url)) {
    event.respondWith(cached(request, page));
    event.waitUntil(restore().catch(() => {}));
  } else if (sizes.has(url) && url.endsWith(".wasm") && request.cache !== "reload") {
    event.respondWith(compiledBefore(request).catch(() => cached(request, url)));
  } else if (sizes.has(url)) {
    event.respondWith(cached(request, url));
  }
});
