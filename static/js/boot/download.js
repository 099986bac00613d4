// One attempt to fetch an asset, from the site or from inside the one-file page.
import { say } from "../language/wording.js";
import { contentType } from "../offline/cache.js";
import { reloadIfReplaced } from "../offline/updates.js";
import { decoded } from "../runtime/xz.js";
import { find, release } from "./page.js";
import { showProgress } from "./status.js";

const STALL_SECONDS = 15;

/** Bytes received of each asset that the progress bar covers. @type {Map<string, number>} */
const received = new Map();
let lastByteAt = 0;
/** What head-start.js has asked for. @type {Map<string, {stop: AbortController, sent: Promise<Response>}>} */
const begun = Reflect.get(window, "wordleBegun") ?? new Map();

/**
 * Throws a sentence where it knows the cause. The bytes have not been checked.
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(response: Response) => void} [peek] sees the decoded response as it begins
 */
export async function download(name, cache, peek) {
  const { path, xz } = release.assets[name];
  const early = begun.get(path);
  begun.delete(path);
  const stop = early?.stop ?? new AbortController();
  const { signal } = stop;
  // On a slow line one download can starve another, so only silence on all of them is a stall.
  const watch = setInterval(() => {
    if (performance.now() - lastByteAt > STALL_SECONDS * 1000) stop.abort();
  }, 1000);
  try {
    count(name, 0);
    const sent = await (early?.sent ?? (release.packed ? embedded(name) : fetch(path, { cache, signal })));
    if (sent.status === 404) await reloadIfReplaced();
    if (!sent.ok) throw say("the server answered {status}.", { status: sent.status });
    let body = /** @type {ReadableStream} */ (sent.body);
    if (release.packed) body = body.pipeThrough(new DecompressionStream("gzip"));
    else if (xz) body = fromXz(body, xz);
    const response = new Response(body, { headers: { "Content-Type": contentType(name) } });
    peek?.(response);
    // Aborting the request would not end a stall in the decoder.
    /** @type {Promise<never>} */
    const stalled = new Promise((_, reject) => signal.addEventListener("abort", reject));
    return await Promise.race([collect(name, /** @type {ReadableStream} */ (response.body)), stalled]);
  } catch (error) {
    throw signal.aborted ? say("the download stalled for {seconds} seconds.", { seconds: STALL_SECONDS }) : error;
  } finally {
    clearInterval(watch);
  }
}

/** @param {string} name */
async function embedded(name) {
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  }
  return fetch(`data:;base64,${find(`[data-asset="${name}"]`).textContent}`);
}

/**
 * Tells a failure of the decoder's input from one of the decoder.
 * @param {ReadableStream<Uint8Array>} body
 * @param {number} size how long it should be
 */
function fromXz(body, size) {
  const reader = body.getReader();
  /** @type {unknown} */
  let cause = say("the file is damaged.");
  const input = new ReadableStream({
    async pull(controller) {
      const { value } = await reader.read().catch((error) => Promise.reject((cause = error)));
      if (!value && size > 0) throw (cause = say("the download was cut short."));
      size -= value?.length ?? 0;
      if (value) controller.enqueue(value);
      else controller.close();
    },
  });
  return decoded(input, () => cause);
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
