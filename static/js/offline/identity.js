// How a page and an asset are recognised. The page and its service worker share this file.

/**
 * The id that the build stamped on a page, if it is one of ours. Hosts add to pages and minify
 * them, so nothing else in the text is compared.
 * @param {string} markup
 */
export function releaseId(markup) {
  return /wordle-release-([0-9a-f]{16})/.exec(markup)?.[1];
}

/**
 * Whether `bytes` are exactly what the build wrote.
 * @param {BufferSource} bytes
 * @param {string} sha256 in base64
 */
export async function isIntact(bytes, sha256) {
  if (!crypto.subtle) return passesFetchIntegrity(bytes, sha256);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === sha256;
}

/**
 * A page on plain HTTP has no `crypto.subtle`, but `fetch` still checks a digest there.
 * @param {BufferSource} bytes
 * @param {string} sha256
 */
async function passesFetchIntegrity(bytes, sha256) {
  const url = URL.createObjectURL(new Blob([bytes]));
  const response = await fetch(url, { integrity: `sha256-${sha256}` }).catch(() => null);
  URL.revokeObjectURL(url);
  return response !== null;
}
