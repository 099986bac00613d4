// What a view looks like while its Python is on its way.
import { showBusy } from "../boot/status.js";
import { say } from "../language/wording.js";
import { echo } from "./blank-boards.js";
import { showValues } from "./fields.js";

/** The buttons that are disabled until then. @type {Element[]} */
let disabled = [];
let waiting = false;
let typed = "";

/** Buttons that need Python are disabled, unless they are marked as fit to be pressed early. */
export function startWaiting() {
  stopWaiting();
  const selector = "button[data-action]:not([data-early], [aria-disabled=true])";
  disabled = [...document.querySelectorAll(`:is(header, .view, footer) ${selector}`)];
  for (const button of disabled) button.setAttribute("aria-disabled", "true");
  waiting = true;
  typed = "";
  showBusy(true);
}

export function stopWaiting() {
  for (const button of disabled.splice(0)) button.removeAttribute("aria-disabled");
  waiting = false;
  showBusy(false);
}

/**
 * Shows that a command was heard, where its result cannot be drawn yet.
 * @param {Element} root the view's markup
 * @param {string} action
 * @param {unknown} [value]
 */
export function acknowledge(root, action, value) {
  if (!waiting || echo(root, action, value)) return;
  /** @type {HTMLInputElement | null} */
  const entry = root.querySelector(`[data-enter="${action}"]`);
  const signs = { key: value, erase: "⌫", enter: "⏎ " };
  const heard = entry ? `${entry.value} ⏎ ` : Reflect.get(signs, action);
  if (entry) showValues(root, { [entry.dataset.field ?? ""]: "" });
  const line = root.querySelector(".why");
  if (!heard || !line) return;
  typed += heard;
  line.textContent = say("Typed while loading: {letters}", { letters: typed.slice(-30).toUpperCase() });
}
