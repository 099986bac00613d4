// Installs the service worker, once start-up is over, and recovers from a replaced release.
import { openCache } from "./offline-cache.js";
import { contentType, release } from "./page.js";

const QUIET_SECONDS = 1;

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
      await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // No HTTPS, or storage is denied or full: the page works as before, online.
    }
  }, QUIET_SECONDS * 1000);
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
