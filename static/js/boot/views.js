// Each view's markup, which is shown and filled in before the view's Python has started.
import { shapeBoards } from "../input/blank-boards.js";
import { fieldsIn, fillFromAddress } from "../input/fields.js";
import { hasLetters } from "../language/choice.js";
import { showLanguages } from "../language/controls.js";
import { find, html, release } from "./page.js";
import { setting } from "./settings.js";

/** Views that are not on show are kept whole, out of the document. */
const roots = new Map([[find(".view").dataset.view, find(".view")]]);
const SWITCHES_KEY = `wordle:${release.edition.id}:switches`;

/** A fresh copy of the markup in static/views/NAME.html. @param {string} name */
export function stamp(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`[data-template="${name}"]`));
  const root = /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  showLanguages(root);
  dropMissingParts(root);
  return root;
}

/** A site can leave Solve out, and a file that Make wrote has fewer views and languages. */
export function dropMissingParts(/** @type {ParentNode} */ root) {
  for (const tab of root.querySelectorAll("nav a")) {
    if (!Object.hasOwn(release.views, tab.getAttribute("href")?.slice(1) ?? "")) tab.remove();
  }
  for (const choice of root.querySelectorAll("[data-choose] option, .languages button")) {
    const code = choice.getAttribute("value") ?? choice.getAttribute("lang") ?? "";
    if (!(choice.closest("[data-choose=words]") ? hasLetters(code) : release.languages[code]?.translated)) choice.remove();
  }
}

export function unshownRoots() {
  return [...roots.values()].filter((root) => !root.isConnected);
}

/** @param {string} view */
export function rootOf(view) {
  const root = roots.get(view) ?? stamp(view);
  roots.set(view, root);
  return root;
}

/** @param {string} view */
export function showView(view) {
  if (!rootOf(view).isConnected) find(".view").replaceWith(rootOf(view));
  html.dataset.showing = view;
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.getAttribute("href") === `#${view}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

/**
 * Private pairs take the place of public ones with the same name.
 * @param {string} view
 * @param {import("./address.js").Pairs} pairs
 * @param {import("./address.js").Pairs} privatePairs
 */
export function fillView(view, pairs, privatePairs) {
  const shown = pairs.filter(([name]) => !privatePairs.some(([other]) => other === name));
  const parameters = new URLSearchParams([...shown, ...privatePairs]);
  // A field with `data-stored` shows a stored text where the address has no value.
  for (const { dataset } of fieldsIn(rootOf(view), "[data-stored]")) {
    const { parameter = "", stored = "" } = dataset;
    if (!parameters.has(parameter)) parameters.set(parameter, setting(stored));
  }
  fillFromAddress(rootOf(view), parameters);
  shapeBoards(rootOf(view), parameters);
}

/** A sticky switch, such as Hide, stays on in this tab at every address until it is switched off. */
export function stickySwitches(/** @type {ParentNode} */ root) {
  return fieldsIn(root, "[data-sticky]:checked").map((field) => field.dataset.parameter ?? "");
}

/** Carries the sticky switches over a reload. */
export function keepStickySwitches() {
  try {
    for (const [view, name] of JSON.parse(sessionStorage.getItem(SWITCHES_KEY) ?? "[]")) {
      for (const field of fieldsIn(rootOf(view), `[data-parameter="${name}"]`)) field.checked = true;
    }
    addEventListener("pagehide", () => {
      const on = [...roots].flatMap(([view, root]) => stickySwitches(root).map((name) => [view, name]));
      sessionStorage.setItem(SWITCHES_KEY, JSON.stringify(on));
    });
  } catch {
    // Storage is denied, so they last only until a reload.
  }
}
