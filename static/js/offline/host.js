// Finds out what the host now has at this page's address.
import { FOLLOW_REDIRECT, inOurFolder } from "./cache.js";
import { releaseId } from "./identity.js";
import { ownId, servedByWorker } from "./offline.js";

const TIMEOUT_MS = 30_000;

/**
 * @typedef {object} Answer
 * @property {"current" | "replaced" | "moved" | "unknown"} status "replaced" by another release;
 *   "moved" if the address redirects or no longer has the site; "unknown" if the host is down
 * @property {string} [address] where the site moved to, if that can be read
 */

/** Never rejects. @returns {Promise<Answer>} */
export function askHost() {
  const ownAddress = servedByWorker() ? "./" : location.pathname;
  return answerAt(ownAddress, followRedirect).catch(() => ({ status: "unknown" }));
}

/**
 * Reads the page itself, past the browser's cache, so the answer is what a reload would show.
 * @param {string} url
 * @param {() => Promise<Answer>} onRedirect
 * @returns {Promise<Answer>}
 */
async function answerAt(url, onRedirect) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { cache: "reload", redirect: "manual", signal });
  if (response.type === "opaqueredirect") return onRedirect();
  if (!response.ok) return { status: [404, 410].includes(response.status) ? "moved" : "unknown" };
  const id = releaseId(await response.text());
  if (!id) return { status: "moved" };
  return { status: id === ownId ? "current" : "replaced" };
}

/**
 * Only the worker may follow a redirect, and it can do so only if the target sends CORS headers.
 * @returns {Promise<Answer>}
 */
async function followRedirect() {
  const address = servedByWorker() ? await (await fetch(`./${FOLLOW_REDIRECT}`)).text() : "";
  /** @type {Answer} */
  const moved = { status: "moved", address };
  // Some hosts redirect a folder to its index.html.
  return address && inOurFolder(address) ? answerAt(address, async () => moved) : moved;
}
