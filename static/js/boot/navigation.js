// Follows the address from view to view. It works alike before and after Python has started.
import { send } from "../input/commands.js";
import { closest } from "../input/controls.js";
import { focusSink } from "../input/keys.js";
import { startWaiting } from "../input/waiting.js";
import { languages, wordsAsset, wordsAt } from "../language/choice.js";
import { keepOffline } from "../offline/offline.js";
import { address, currentPlace, dropPendingWrite, fragment, isEmbedded, keepingContext, push, replaceSoon, writeNow } from "./address.js";
import { asset } from "./assets.js";
import { html, release } from "./page.js";
import { fillView, rootOf, showView, stickySwitches } from "./views.js";

/** Where each view was last, for its tab to return to. @type {Map<string, import("./address.js").Place>} */
export const places = new Map();
let shownView = "";
/** With only these parameters, a view uses the words of the site's usual length. */
const USUAL_LENGTH = ["lang", "boards", "adversary", "day", "embed", "theme"];

/** Shows the view that the address names, and tells its Python to open the address. */
function arrive() {
  dropPendingWrite();
  const { view, parameters } = address();
  // Python takes its words and letter rules once, as it starts.
  if (wordsAt(parameters) !== languages.words) return startAgain();
  const place = currentPlace();
  const isReturn = view !== shownView && JSON.stringify(places.get(view)) === JSON.stringify(place);
  places.set((shownView = view), place);
  html.toggleAttribute("data-embed", parameters.get("embed") === "1");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showView(view);
  startWaiting();
  if (!isEmbedded() || document.hasFocus()) focusSink();
  // Parameters may call for a word list of another length, which only Python can tell.
  const usual = [...parameters.keys()].every((name) => USUAL_LENGTH.includes(name));
  for (const name of release.views[view]) {
    const own = release.assets[name].part === "words" ? wordsAsset(name) : name;
    if (own in release.assets && (usual || !name.startsWith("words"))) asset(own);
  }
  keepOffline(view);
  if (isReturn) return send(view, "resume");
  for (const name of stickySwitches(rootOf(view))) parameters.set(name, "1");
  fillView(view, [...parameters], place.privatePairs);
  send(view, "open", [...parameters], place.privatePairs);
}

/** Firefox would reload a sandboxed frame at its first address, so a frame changes its query. */
function startAgain() {
  if (parent === window) location.reload();
  else location.replace(`${location.search ? location.pathname : "?again"}${location.hash}`);
}

/** @param {import("./address.js").Place} place */
function goTo(place) {
  writeNow();
  const hash = keepingContext(place.hash);
  if (hash !== location.hash) push({ ...place, hash });
  arrive();
}

/** Opens a fragment. @param {string} hash */
export function go(hash) {
  goTo({ hash, privatePairs: [] });
}

/**
 * Makes the address hold a view's new state, without opening it again.
 * @param {string} json the view, its public pairs and its private ones
 * @param {boolean} asNewEntry
 */
export function setAddress(json, asNewEntry) {
  const [view, pairs, privatePairs] = JSON.parse(json);
  const place = { hash: keepingContext(fragment(view, pairs)), privatePairs };
  places.set(view, place);
  (asNewEntry ? push : replaceSoon)(place);
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = closest(event, 'a[href^="#"], [data-address]');
  if (!link || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const hash = link.dataset.address ?? link.getAttribute("href") ?? "";
  if (!link.matches("nav a")) go(hash);
  else if (hash === `#${shownView}`) focusSink();
  else goTo(places.get(hash.slice(1)) ?? { hash, privatePairs: [] });
}

export function startNavigation() {
  addEventListener("click", follow);
  // The hashchange event comes a task late, and until then the page and its address disagree.
  addEventListener("popstate", arrive);
  arrive();
}
