// Where the offline copy keeps things. The page and its service worker share this file.

/** A navigation with this query skips the offline copy, and shows what the host has now. */
export const FROM_HOST = "?from-host";
/** The worker answers a request with this query with the address that the host redirects to. */
export const FOLLOW_REDIRECT = "?follow-redirect";
/** An asset that is sent as xz is stored decoded, under its path and this query. */
export const DECODED = "?decoded";

/** @param {string} path */
export function absolute(path) {
  return new URL(path, location.href).href;
}

/** Whether an address is directly in the site's own folder. @param {string} url */
export function inOurFolder(url) {
  return new URL(".", url).href === absolute(".");
}

/** Other projects share the origin, so the cache is named for our folder. */
export function openCache() {
  return caches.open(`wordle:${new URL(".", location.href).pathname}`);
}

/**
 * A release's page is stored under `current` until the host has replaced it. Then it moves to
 * `outdated`, where it is used only when the host cannot be reached.
 * @param {string} id
 */
export function pageKeys(id) {
  const current = absolute(`./?release=${id}`);
  return { current, outdated: `${current}&outdated` };
}

/** @param {string} key */
export async function stored(key) {
  return (await openCache()).match(key, { ignoreVary: true });
}

/** WebAssembly streams, and a script runs, only with its own type. @param {string} name */
export function contentType(name) {
  return { wasm: "application/wasm", runtime: "text/javascript" }[name] ?? "application/octet-stream";
}
