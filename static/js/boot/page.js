// What the build wrote into the page, and the parts of it that start-up needs.

/**
 * @typedef {object} Release
 * @property {{id: string}} edition
 * @property {boolean} packed whether the assets are inside this page
 * @property {Record<string, {path: string, size: number, sha256: string, label: string}>} assets
 * @property {Record<string, string[]>} views the assets that each view opens with
 */

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

export const html = document.documentElement;

/** @type {Release} */
export const release = JSON.parse(find("#release").textContent);

/** WebAssembly streams only when it is served with its own type. @param {string} name */
export function contentType(name) {
  return name === "wasm" ? "application/wasm" : "application/octet-stream";
}
