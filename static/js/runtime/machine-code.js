// Chromium keeps WebAssembly's machine code beside the file in its HTTP cache, and starts faster
// from there than from the offline copy. The page and its service worker each have a half here.

/** @type {RequestInit} */
const WITHOUT_NETWORK = { cache: "only-if-cached", mode: "same-origin" };

/**
 * The page's half. A stored copy compiles sooner if no progress bar reads it too.
 * @param {string} path
 */
export function compileStoredCopy(path) {
  return WebAssembly.compileStreaming(fetch(path, WITHOUT_NETWORK)).catch(() => null);
}

/**
 * The worker's half: the HTTP cache's copy, unless the page is retrying.
 * @param {Request} request
 */
export async function copyWithMachineCode(request) {
  if (request.cache === "reload") return null;
  const response = await fetch(request, WITHOUT_NETWORK).catch(() => null);
  return response?.ok ? response : null;
}
