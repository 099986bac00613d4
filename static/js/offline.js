// The page's side of the service worker, and recovery from a replaced release.
import { openCache } from "./offline-cache.js";
import { contentType, release } from "./page.js";

const QUIET_SECONDS = 1;
const WORKER = "service-worker.js";

/** @param {Map<string, Promise<BlobPart[]>>} downloads handed over, to spare fetching them again */
export function installOffline(downloads) {
  setTimeout(async () => {
    try {
      const cache = await openCache();
      for (const [name, chunks] of downloads) {
        const { path } = release.assets[name];
        if (await cache.match(path)) continue;
        await cache.put(path, new Response(new Blob(await chunks, { type: contentType(name) })));
      }
      await navigator.serviceWorker.register(WORKER);
    } catch {
      // No HTTPS, or storage is denied or full: the page works as before, online.
    }
  }, QUIET_SECONDS * 1000);
}

/**
 * The worker's copy needs no progress bar, and compiles sooner when nothing else reads it.
 * @param {string} path
 */
export async function compileOfflineCopy(path) {
  try {
    const ours = navigator.serviceWorker.controller?.scriptURL === new URL(WORKER, location.href).href;
    if (release.packed || !ours) return null;
    return await WebAssembly.compileStreaming(fetch(path, { signal: AbortSignal.timeout(2000) }));
  } catch {
    return null;
  }
}

/**
 * For an asset that is gone. If a new release has replaced this page too, loads that.
 * @param {string} path
 */
export async function reloadIfReplaced(path) {
  const page = await fetch(location.pathname, { cache: "reload", signal: AbortSignal.timeout(5000) });
  const text = await page.text();
  if (!page.ok || text.includes(path) || !text.includes('id="release"')) return;
  try {
    // Or it would answer the reload with this same page.
    const worker = await navigator.serviceWorker.getRegistration();
    if (worker?.scope === new URL(".", location.href).href) await worker.unregister();
  } catch {
    // There can be no worker here.
  }
  location.reload();
  await new Promise(() => {});
}
