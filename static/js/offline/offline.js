// The page's side of the offline copy: it makes the copy, reads from it and mends it.
import { absolute, contentType, DECODED, openCache, pageKeys, stored } from "./cache.js";
import { isIntact, releaseId } from "./identity.js";
import { keepSnapshot } from "./snapshot.js";
import { asset, downloads } from "../boot/assets.js";
import { compiled } from "../boot/python.js";
import { find, release } from "../boot/page.js";
import { keepSetting, setting } from "../boot/settings.js";
import { languages } from "../language/choice.js";

const QUIET_SECONDS = 1;
const WORKER = "service-worker.js";

/** The id of the release that this page belongs to. */
export const ownId = releaseId(find('meta[name="release"]').outerHTML) ?? "";

/** The views that have been opened. @type {Set<string>} */
const opened = new Set();
let installed = false;

/**
 * Makes the offline copy, once start-up is over. An embed keeps only what it has had to decode.
 * @param {boolean} withWorker
 */
export async function installOffline(withWorker) {
  await pauseInTyping();
  try {
    await keepDecoded();
    // The worker would otherwise fetch the snapshot's code a second time.
    for (const name of release.snapshot.bundles) await storeUnlessStored(name);
    takeSnapshot().catch(() => {}); // Without one, Python starts as it did this time.
    if (!withWorker) return;
    for (const [name, bytes] of downloads) await storeAsset(name, await bytes);
    const registration = await navigator.serviceWorker.register(WORKER);
    const isStored = await stored(pageKeys(ownId).current);
    if (registration.active && !isStored) await registration.update();
    installed = true;
    await storeWhatIsUsed();
  } catch {
    // No HTTPS, or storage is denied or full: the page works as before, online.
  }
}

/** On two cores, making the copy would double the time that a key takes. */
async function pauseInTyping() {
  let keyedAt = performance.now();
  const note = () => (keyedAt = performance.now());
  addEventListener("keydown", note, true);
  for (let seen; seen !== keyedAt; ) {
    seen = keyedAt;
    await new Promise((waited) => setTimeout(waited, keyedAt + QUIET_SECONDS * 1000 - performance.now()));
  }
  removeEventListener("keydown", note, true);
}

async function takeSnapshot() {
  if (await stored(release.snapshot.key)) return;
  const [runtime, ...bundles] = await Promise.all([asset("runtime"), asset("start"), ...release.snapshot.bundles.map(quietly)]);
  await keepSnapshot({ runtime, wasm: await compiled, bundles });
}

/** An asset that nobody is waiting for. Its failure throws, and shows no message. @param {string} name */
async function quietly(name) {
  const { path, sha256 } = release.assets[name];
  const bytes = await (downloads.get(name) ?? fetch(path).then((response) => response.arrayBuffer()));
  if (!(await isIntact(bytes, sha256))) throw new Error(`${path} is damaged`);
  return new Uint8Array(bytes);
}

/** A worker drops old releases itself, and keeps the one before for its open tabs. */
async function keepDecoded() {
  for (const [name, bytes] of downloads) {
    const { xz, key } = release.assets[name];
    if (!xz || (await stored(key))) continue;
    if (servedByWorker()) await storeAsset(name, await bytes);
    else await keepOnly(key, new Response(await bytes, { headers: { "Content-Type": contentType(name) } }));
  }
  keepSetting("decoded", "1");
}

/** Stores something large in the place of its earlier versions. @param {string} key @param {Response} response */
export async function keepOnly(key, response) {
  const [cache, start] = [await openCache(), absolute(key.slice(0, key.lastIndexOf("-") + 1))];
  for (const request of await cache.keys()) {
    if (request.url.startsWith(start) && request.url.endsWith(DECODED)) await cache.delete(request);
  }
  await cache.put(key, response);
}

/** This answers at once, so that a first visit's downloads wait for no look in the cache. */
export function hasDecodedCopies() {
  return !release.packed && (servedByWorker() || setting("decoded") !== "");
}

/** @param {string} name */
export function mayBeDecoded(name) {
  return release.assets[name].xz > 0 && hasDecodedCopies();
}

/** The stored result of decoding an asset, if there is one. @param {string} name */
export async function decodedCopy(name) {
  const { key } = release.assets[name];
  // Chromium keeps WebAssembly's optimised machine code only for a response that was fetched.
  const copy = await (servedByWorker() ? fetch(key) : stored(key)).catch(() => undefined);
  return copy?.status === 200 ? copy : undefined;
}

/** Some views join the offline copy only once they have been opened. @param {string} view */
export function keepOffline(view) {
  if (installed && !opened.has(view)) queueMicrotask(() => storeWhatIsUsed().catch(() => {}));
  opened.add(view);
}

/** The worker leaves out each language and each such view, until the page has stored it. */
async function storeWhatIsUsed() {
  for (const [name, { language, part }] of Object.entries(release.assets)) {
    const inUse = part === "words" ? languages.words : languages.interface;
    if (language ? language === inUse : opened.has(part)) await storeUnlessStored(name);
  }
}

/** It looks first, so that a later visit does not read and check the asset again. @param {string} name */
async function storeUnlessStored(name) {
  if (!(await stored(release.assets[name].key))) await storeAsset(name, await quietly(name));
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export async function storeAsset(name, bytes) {
  const { key } = release.assets[name];
  if (await stored(key)) return;
  const headers = { "Content-Type": contentType(name) };
  await (await openCache()).put(key, new Response(bytes, { headers }));
}

/**
 * Takes a damaged asset out of the offline copy, so the next request reaches the host.
 * @param {string} name
 */
export async function discardAsset(name) {
  if (servedByWorker() || (mayBeDecoded(name) && (await decodedCopy(name))))
    await (await openCache()).delete(release.assets[name].key, { ignoreVary: true });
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
