// The page's side of the offline copy: it makes the copy, reads from it and mends it.
import { absolute, openCache, pageKeys, stored } from "./cache.js";
import { releaseId } from "./identity.js";
import { contentType, find, release } from "../boot/page.js";

const QUIET_SECONDS = 1;
const WORKER = "service-worker.js";

/** The id of the release that this page belongs to. */
export const ownId = releaseId(find('meta[name="release"]').outerHTML) ?? "";

/**
 * Makes the offline copy, once start-up is over.
 * @param {Map<string, Promise<Uint8Array<ArrayBuffer>>>} downloads to store as they are
 */
export function installOffline(downloads) {
  setTimeout(async () => {
    try {
      for (const [name, bytes] of downloads) {
        // The worker must store the script itself, for the browser to compile it meanwhile.
        if (name !== "runtime") await storeAsset(name, await bytes);
      }
      const registration = await navigator.serviceWorker.register(WORKER);
      const isStored = await stored(pageKeys(ownId).current);
      if (registration.active && !isStored) await registration.update();
    } catch {
      // No HTTPS, or storage is denied or full: the page works as before, online.
    }
  }, QUIET_SECONDS * 1000);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export async function storeAsset(name, bytes) {
  const { path } = release.assets[name];
  if (await stored(path)) return;
  const headers = { "Content-Type": contentType(name) };
  await (await openCache()).put(path, new Response(bytes, { headers }));
}

/**
 * Takes a damaged asset out of the offline copy, so the next request reaches the host.
 * @param {string} name
 */
export async function discardAsset(name) {
  if (servedByWorker())
    await (await openCache()).delete(release.assets[name].path, { ignoreVary: true });
}

/** Makes the worker prefer the host's page to this one. Returns false if it already does. */
export async function markOutdated() {
  if (!servedByWorker()) return false;
  const { current, outdated } = pageKeys(ownId);
  const [cache, page] = [await openCache(), await stored(current)];
  // With storage full the old page is lost, which is better than never leaving it.
  if (page) await cache.put(outdated, page).catch(() => {});
  return cache.delete(current, { ignoreVary: true });
}

export function servedByWorker() {
  try {
    return !release.packed && navigator.serviceWorker.controller?.scriptURL === absolute(WORKER);
  } catch {
    return false; // There can be no worker here.
  }
}
