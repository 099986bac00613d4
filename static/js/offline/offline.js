// The page's side of the service worker, and recovery from a replaced release.
import { openCache } from "./cache.js";
import { contentType, release } from "../boot/page.js";
import { reloadKeepingInput } from "../boot/reload.js";

const QUIET_SECONDS = 1;
const WORKER = "service-worker.js";

/** @param {Map<string, Promise<Uint8Array<ArrayBuffer>>>} downloads handed over, to spare fetching them again */
export function installOffline(downloads) {
  setTimeout(async () => {
    try {
      const cache = await openCache();
      for (const [name, bytes] of downloads) {
        const { path } = release.assets[name];
        // The worker must store the script itself, for the browser to compile it meanwhile.
        if (name === "runtime" || (await cache.match(path))) continue;
        const headers = { "Content-Type": contentType(name) };
        await cache.put(path, new Response(await bytes, { headers }));
      }
      await navigator.serviceWorker.register(WORKER);
    } catch {
      // No HTTPS, or storage is denied or full: the page works as before, online.
    }
  }, QUIET_SECONDS * 1000);
}

export function servedByWorker() {
  try {
    const script = navigator.serviceWorker.controller?.scriptURL;
    return !release.packed && script === new URL(WORKER, location.href).href;
  } catch {
    return false; // There can be no worker here.
  }
}

/**
 * The worker's copy needs no progress bar, and compiles sooner when nothing else reads it.
 * @param {string} path
 */
export async function compileOfflineCopy(path) {
  if (!servedByWorker()) return null;
  const stored = fetch(path, { cache: "only-if-cached", mode: "same-origin" });
  return WebAssembly.compileStreaming(stored).catch(() => null);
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
  reloadKeepingInput();
  await new Promise(() => {});
}
