// What the build wrote into the page, and the parts of it that start-up needs.

/**
 * @typedef {object} Release
 * @property {{id: string}} edition
 * @property {{key: string, bundles: string[]}} snapshot where Python's memory is in the cache, and the later code that it holds
 * @property {string} [spoken] the interface's language, in a file that Make wrote
 * @property {string} home the language of the site's own words
 * @property {Record<string, {translated: boolean, hasWords: boolean, offer: string}>} languages
 * @property {string} start where the page opens if its address says nothing
 * @property {boolean} packed whether the assets are inside this page
 * @property {Record<string, {path: string, key: string, xz: number, size: number, sha256: string, label: string, language: string, part: string}>} assets
 *   An asset that is sent as xz has its size as sent in `xz`. Its `key` in the cache is not its path.
 * @property {Record<string, string[]>} views the assets that each view opens with
 */

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

export const html = document.documentElement;

/** @type {Release} */
export const release = JSON.parse(find("#release").textContent);
