// Puts the addressed view's markup on the page, so that it can be typed in before Python starts.
import { asset } from "./assets.js";
import { address, find, html, release } from "./page.js";

/** Views that are not on show are kept whole, out of the document. */
const roots = new Map([["compare", find(".view")]]);

/** A fresh copy of the markup in static/views/NAME.html. @param {string} name */
export function stamp(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`[data-template="${name}"]`));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

export function showView() {
  const { view, parameters } = address();
  const root = roots.get(view) ?? stamp(view);
  roots.set(view, root);
  if (!root.isConnected) find(".view").replaceWith(root);
  if (!html.toggleAttribute("data-embed", parameters.get("embed") === "1")) {
    /** @type {HTMLElement | null} */ (root.querySelector("[data-sink]"))?.focus();
  }
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${view}` ? "page" : null;
  }
  // Parameters may call for a word list of another length, which only Python can tell.
  release.views[view].filter((name) => !parameters.size || !/^words/.test(name)).forEach(asset);
  return root;
}
