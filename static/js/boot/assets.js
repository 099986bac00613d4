// Fetches each asset once, from the site or from inside the one-file page.
import { say } from "../language/wording.js";
import { isIntact } from "../offline/identity.js";
import { discardAsset, servedByWorker, storeAsset } from "../offline/offline.js";
import { reloadIfReplaced } from "../offline/updates.js";
import { compileStoredCopy } from "../runtime/machine-code.js";
import { contentType, find, release } from "./page.js";
import { showFailure, showProgress } from "./status.js";

const STALL_SECONDS = 15;

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
export const downloads = new Map();
/** The assets that have been found damaged, even if a retry mended them. @type {Set<string>} */
export const damaged = new Set();
/** Bytes received of each asset that the progress bar covers. @type {Map<string, number>} */
const received = new Map();
let lastByteAt = 0;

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
  const stored = servedByWorker() && (await compileStoredCopy(release.assets[name].path));
  if (stored) return stored;
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let streamed;
  const bytes = fetchWithRetry(name, (response) => {
    // Given the response itself, the browser keeps the machine code for the next visit.
    streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null);
  });
  downloads.set(name, bytes);
  const intact = await bytes;
  // Streaming needs the right content type, which not every host sends.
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
      return await checked(name, await download(name, cache, peek));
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
  // In the one-file page, unpacking has already verified gzip's checksum.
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

/** @param {string} name @param {RequestCache} cache @param {(response: Response) => void} [peek] */
async function download(name, cache, peek) {
  const stop = new AbortController();
  const { signal } = stop;
  // On a slow line one download can starve another, so only silence on all of them is a stall.
  const watch = setInterval(() => {
    if (performance.now() - lastByteAt > STALL_SECONDS * 1000) stop.abort();
  }, 1000);
  try {
    count(name, 0);
    const { path } = release.assets[name];
    const response = await (release.packed ? unpack(name) : fetch(path, { cache, signal }));
    if (response.status === 404) await reloadIfReplaced();
    if (!response.ok) throw say("the server answered {status}.", { status: response.status });
    peek?.(response);
    return await collect(name, /** @type {ReadableStream} */ (response.body));
  } catch (error) {
    throw signal.aborted ? say("the download stalled for {seconds} seconds.", { seconds: STALL_SECONDS }) : error;
  } finally {
    clearInterval(watch);
  }
}

/** @param {string} name */
async function unpack(name) {
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  }
  const { body } = await fetch(`data:;base64,${find(`[data-asset="${name}"]`).textContent}`);
  const headers = { "Content-Type": contentType(name) };
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * Reads at most one byte more than the asset should have, which is enough to show that it is wrong.
 * @param {string} name
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
async function collect(name, stream) {
  const bytes = new Uint8Array(release.assets[name].size + 1);
  const reader = stream.getReader();
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const piece = next.value.subarray(0, bytes.length - size);
    bytes.set(piece, size);
    count(name, (size += piece.length));
  }
  return bytes.subarray(0, size);
}

/** @param {string} name @param {number} size */
function count(name, size) {
  lastByteAt = performance.now();
  received.set(name, size);
  let done = 0;
  let total = 0;
  for (const [each, bytes] of received) {
    done += bytes;
    total += release.assets[each].size;
  }
  showProgress(done / total);
  if (done === total) received.clear();
}
