// Shared by the page and its service worker.

/** Other projects share the origin, so the cache is named for our folder. */
export function openCache() {
  return caches.open(`wordle:${new URL(".", location.href).pathname}`);
}
