// Begins a first visit's three large downloads before the page's main script has arrived. It follows
// the first screen's markup, which they would slow down. download.js takes them over.
// A later visit has its own copies.
const { id = "", paths = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

function hasOwnCopies() {
  try {
    return localStorage.getItem(`wordle:${id}:decoded`) || navigator.serviceWorker?.controller;
  } catch {
    return false; // Storage is denied.
  }
}

/** @param {string} path */
function begin(path) {
  const stop = new AbortController();
  const sent = fetch(path, { signal: stop.signal });
  sent.catch(() => {}); // Whoever takes it over reports the failure.
  return /** @type {const} */ ([path, { stop, sent }]);
}

if (location.protocol !== "file:" && !hasOwnCopies()) {
  Object.assign(window, { wordleBegun: new Map(paths.split(" ").map(begin)) });
}

export {};
