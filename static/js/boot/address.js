// Reads and writes the page's address. Python's side of it is wordle/app/address.py.
import { home, languages } from "../language/choice.js";
import { html, release } from "./page.js";

/** @typedef {Array<[string, string]>} Pairs */
/** An entry of the browser's history. @typedef {{hash: string, privatePairs: Pairs}} Place */

/** The view that the address names, and its parameters. */
export function address() {
  const [, view, query] = /^#?([^?&]*)[?&]?(.*)$/.exec(location.hash) ?? [];
  return {
    view: Object.hasOwn(release.views, view) ? view : Object.keys(release.views)[0],
    parameters: new URLSearchParams(view.includes("=") ? `${view}&${query}` : query),
  };
}

/** @returns {Place} */
export function currentPlace() {
  return { hash: location.hash, privatePairs: history.state?.privatePairs ?? [] };
}

/** It names the language of the words, unless that is the site's own. */
export function fragment(/** @type {string} */ view, /** @type {Pairs} */ pairs) {
  const parameters = new URLSearchParams(pairs);
  if (languages.words !== home && !parameters.has("lang")) parameters.set("lang", languages.words);
  return `#${view}?${parameters}`.replace(/\?$/, "");
}

export function isEmbedded() {
  return html.hasAttribute("data-embed");
}

/** Wherever the page goes, it keeps another language's words. An embed stays one, and keeps its theme. */
export function keepingContext(/** @type {string} */ hash) {
  const [start, query] = hash.split("?");
  const parameters = new URLSearchParams(query);
  if (languages.words === home && !isEmbedded()) return hash;
  if (languages.words !== home && !parameters.has("lang")) parameters.set("lang", languages.words);
  if (isEmbedded()) parameters.set("embed", "1");
  if (isEmbedded() && html.dataset.theme) parameters.set("theme", html.dataset.theme);
  return `${start || "#"}?${parameters}`;
}

// Safari refuses, and Chromium ignores, a page that rewrites its address many times a second.
const WRITE_INTERVAL_MS = 150;
let writtenAt = -Infinity;
/** @type {{timer: number, place: Place} | undefined} */
let pending;

/** Adds an entry to the history, except in an embed, whose history is its host's. */
export function push(/** @type {Place} */ place) {
  writeNow();
  if (isEmbedded()) replaceNow(place);
  else history.pushState({ privatePairs: place.privatePairs }, "", place.hash || "#");
}

/** This never writes at once, so that the tiles that a key changed are drawn first. */
export function replaceSoon(/** @type {Place} */ place) {
  dropPendingWrite();
  const delay = writtenAt + WRITE_INTERVAL_MS - performance.now();
  pending = { timer: window.setTimeout(writeNow, Math.max(delay, 0)), place };
}

export function writeNow() {
  if (pending) replaceNow(pending.place);
}

export function dropPendingWrite() {
  clearTimeout(pending?.timer);
  pending = undefined;
}

/** @param {Place} place */
function replaceNow({ hash, privatePairs }) {
  dropPendingWrite();
  writtenAt = performance.now();
  history.replaceState({ privatePairs }, "", hash || "#");
}
