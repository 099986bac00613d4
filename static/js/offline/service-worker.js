// Keeps one whole release for offline use, and answers from it without waiting for the network.
// The page then asks the host whether that release is still current: see updates.js.
import {
  absolute,
  contentType,
  DECODED,
  FOLLOW_REDIRECT,
  FROM_HOST,
  inOurFolder,
  openCache,
  pageKeys,
  stored,
} from "./cache.js";
import { isIntact, releaseId } from "./identity.js";
import { decoded } from "../runtime/xz.js";

const HOST_TIMEOUT_MS = 10_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * The build writes this in.
 * @type {{id: string, digests: Record<string, string>, onDemand: string[]}}
 */
const release = Reflect.get(self, "release");
const page = pageKeys(release.id);
const digests = new Map(Object.entries(release.digests).map(([path, d]) => [absolute(path), d]));

/** An on-demand asset is wanted only if the page has stored it, for this release or another. */
async function wantedAssets() {
  const withoutHash = (/** @type {string} */ url) => url.slice(0, url.lastIndexOf("-"));
  const used = (await (await openCache()).keys()).map(({ url }) => withoutHash(url));
  const unused = release.onDemand.map(absolute).filter((url) => !used.includes(withoutHash(url)));
  return new Map([...digests].filter(([url]) => !unused.includes(url)));
}

/** Stores the page last, so a failure leaves the release before in charge. */
async function install() {
  const cache = await openCache();
  const markup = await fetchChecked("./", isOurPage);
  for (const [url, digest] of await wantedAssets()) await storeAsset(cache, url, digest);
  await cache.put(page.current, asNavigation(markup));
}

/**
 * Keeps a copy that is already stored, if it is intact.
 * @param {Cache} cache
 * @param {string} url
 * @param {string} digest
 */
async function storeAsset(cache, url, digest) {
  /** @param {Response} copy */
  const isRight = async (copy) => isIntact(await copy.arrayBuffer(), digest);
  const present = await stored(url);
  const copy = present && (await isRight(present.clone())) ? present : await fetchChecked(url, isRight);
  // Chromium compiles a script, and keeps the result, only when an installing worker stores it.
  if (copy !== present || url.includes("/runtime-")) await cache.put(url, copy);
}

/** @param {Response} copy */
async function isOurPage(copy) {
  return releaseId(await copy.text()) === release.id;
}

/**
 * Fetches from the browser's own cache if that has the right content, or else from the host.
 * @param {string} url
 * @param {(copy: Response) => Promise<boolean>} isRight
 */
async function fetchChecked(url, isRight) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const sent = await fetch(url.replace(DECODED, ""), { cache });
    const response = sent.ok && url.endsWith(DECODED) ? decodedResponse(sent) : sent;
    if (response.ok && (await isRight(response.clone()).catch(() => false))) return response;
  }
  throw new Error(`${url} is not this release's`);
}

/** @param {Response} sent */
function decodedResponse({ url, body }) {
  const type = contentType(url.slice(url.lastIndexOf("/") + 1, url.lastIndexOf("-")));
  return new Response(body && decoded(body), { headers: { "Content-Type": type } });
}

/** Browsers refuse to navigate to a response that was redirected. @param {Response} response */
function asNavigation(response) {
  return new Response(response.body, response);
}

/** Keeps the assets of the release just replaced, since a tab may still be running it. */
async function dropOldReleases() {
  const cache = await openCache();
  const others = (await cache.keys()).filter(
    ({ url }) => url !== page.current && !digests.has(url),
  );
  const pages = [{ url: page.current }, ...others.filter(({ url }) => url.includes("?release="))];
  const texts = await Promise.all(pages.map(async ({ url }) => (await stored(url))?.text()));
  for (const request of others) {
    const path = request.url.replace(absolute("."), "");
    if (!texts.some((text) => text?.includes(path))) await cache.delete(request);
  }
}

/** Fetches what has gone. Another project on the origin may have deleted our cache. */
async function restore() {
  const keys = new Set((await (await openCache()).keys()).map(({ url }) => url));
  const whole = [page.current, ...(await wantedAssets()).keys()].every((url) => keys.has(url));
  if (!whole && !keys.has(page.outdated)) await install();
}

/**
 * The stored page while it is current. After that, the host's page if it can be had.
 * @param {Request} request
 */
async function pageResponse(request) {
  const current = await stored(page.current);
  if (current) return current;
  const outdated = await stored(page.outdated);
  return outdated ? hostsPage().catch(() => outdated) : fetch(request);
}

async function hostsPage() {
  const response = await fetch("./", {
    cache: "no-cache",
    signal: AbortSignal.timeout(HOST_TIMEOUT_MS),
  });
  if (!response.ok || !inOurFolder(response.url)) throw new Error("The site is not here");
  return asNavigation(response);
}

/**
 * The page's content security policy forbids it to follow a redirect to another site. Ours does
 * not.
 */
async function redirectTarget() {
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  return new Response(response?.url ?? "");
}

/** @param {Request} request */
async function assetResponse(request) {
  const copy = await stored(request.url);
  // The host has no decoded copy, so the page downloads and decodes a missing one itself.
  return copy ?? (request.url.endsWith(DECODED) ? new Response(null, { status: 204 }) : fetch(request));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const isPage = [absolute("./"), absolute("index.html")].includes(origin + pathname);
  if (isPage && search === FOLLOW_REDIRECT) {
    event.respondWith(redirectTarget());
  } else if (isPage && request.mode === "navigate" && search === FROM_HOST) {
    event.respondWith(fetch(request).catch(() => pageResponse(request)));
  } else if (isPage && request.mode === "navigate") {
    event.respondWith(pageResponse(request));
    event.waitUntil(restore().catch(() => {}));
  } else if (request.url.startsWith(absolute("assets/")) && request.mode !== "navigate") {
    event.respondWith(assetResponse(request));
  }
});
