// Fetches each asset once, from the site or from inside the one-file page.
import { say } from "../language/wording.js";
import { isIntact } from "../offline/identity.js";
import { decodedCopy, discardAsset, mayBeDecoded, servedByWorker, storeAsset } from "../offline/offline.js";
import { download } from "./download.js";
import { release } from "./page.js";
import { showFailure } from "./status.js";

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
export const downloads = new Map();
/** The assets that have been found damaged, even if a retry mended them. @type {Set<string>} */
export const damaged = new Set();

/**
 * Never rejects: a failure is shown to the reader, and waits for their retry.
 * @param {string} name
 */
export function asset(name) {
  const bytes = downloads.get(name) ?? fetchWithRetry(name);
  downloads.set(name, bytes);
  return bytes;
}

/** @param {string} name */
export async function textAsset(name) {
  return new TextDecoder().decode(await asset(name));
}

/** Running a script's text works alike on a site, from disk and in a sandboxed frame. */
export async function exportsOf(/** @type {string} */ name) {
  return new Function(`${await textAsset(name)}\nreturn exported;`)();
}

/**
 * Compiles while it downloads. Rejects only if this browser cannot run what arrived intact.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export async function wasmModule(name) {
  const copy = mayBeDecoded(name) && (await decodedCopy(name));
  const stored = copy && (await WebAssembly.compileStreaming(copy).catch(() => null));
  if (stored) return stored;
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let streamed;
  const bytes = fetchWithRetry(name, (response) => {
    streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null);
  });
  downloads.set(name, bytes);
  const intact = await bytes;
  return (await streamed) ?? WebAssembly.compile(intact);
}

/**
 * @param {string} name
 * @param {(response: Response) => void} [peek] sees each response as it begins
 */
async function fetchWithRetry(name, peek) {
  // A retry must not be answered with a damaged copy from the browser's cache.
  for (let cache = /** @type {RequestCache} */ ("default"); ; cache = "reload") {
    try {
      const copy = mayBeDecoded(name) && (await decodedCopy(name));
      const bytes = copy ? new Uint8Array(await copy.arrayBuffer()) : await download(name, cache, peek);
      return await checked(name, bytes);
    } catch (error) {
      const message = say("Could not load {what}: {cause}", { what: say(release.assets[name].label), cause: cause(error) });
      await new Promise((retry) => showFailure(message, () => retry(null)));
    }
  }
}

/**
 * Returns `bytes` if they are intact.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function checked(name, bytes) {
  const { size, sha256 } = release.assets[name];
  // In the one-file page, unpacking has already verified a checksum.
  if (bytes.length !== size || !(release.packed || (await isIntact(bytes, sha256)))) {
    damaged.add(name);
    await discardAsset(name);
    throw bytes.length < size ? say("the download was cut short.") : say("the file is damaged.");
  }
  if (damaged.has(name) && servedByWorker()) await storeAsset(name, bytes).catch(() => {});
  return bytes;
}

/** @param {unknown} error */
function cause(error) {
  if (release.packed) return say("this file is damaged or incomplete. Download it again.");
  return typeof error === "string" ? error : say("the connection failed or was cut off.");
}
