// Holds the presses that come while a view's Python is still on its way, and replays them.
import { showBusy } from "./status.js";

/** Keys by name, and buttons. @type {Array<string | HTMLElement>} */
const held = [];
let holding = false;

/** Starts afresh: presses meant for one view must not reach another. */
export function hold() {
  holding = true;
  held.length = 0;
  showBusy(true);
}

export function replay() {
  holding = false;
  showBusy(false);
  for (const press of held.splice(0)) {
    if (typeof press === "string") {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: press, bubbles: true }));
    } else if (press.getClientRects().length) {
      press.click();
      if (press.dataset.kind) return; // What follows was meant for another game.
    }
  }
}

/** @param {Array<string | HTMLElement>} presses */
function keep(...presses) {
  held.push(...presses);
  const keys = held.map((press) => (typeof press === "string" ? press : press.dataset.value));
  const typed = keys.join("").replaceAll("Enter", "⏎ ").replaceAll("Backspace", "⌫");
  const line = document.querySelector("[data-view]:has([data-sink]) > .why");
  if (line && typed) line.textContent = `Typed while loading: ${typed.slice(-30).toUpperCase()}`;
}

/** @param {MouseEvent} event */
function holdClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button[data-action]");
  if (!holding || !(button instanceof HTMLElement)) return;
  event.stopPropagation();
  keep(button);
}

/** @param {KeyboardEvent} event */
function holdKey(event) {
  if (!holding || !document.querySelector("[data-sink]")) return;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  const onControl = /** @type {Element} */ (event.target).closest("a, button:not(.key), select");
  const wanted = event.key === "Enter" ? !onControl : /^(\S|Backspace)$/u.test(event.key);
  if (!wanted) return;
  event.preventDefault();
  event.stopPropagation();
  /** @type {HTMLElement} */ (document.querySelector("[data-sink]")).focus();
  keep(event.key);
}

/** Letters that an input method has finished composing. @param {Event} event */
function holdComposed(event) {
  const { target, isComposing } = /** @type {InputEvent} */ (event);
  if (!holding || isComposing || !(target instanceof HTMLInputElement)) return;
  if (!target.hasAttribute("data-sink")) return;
  keep(...target.value);
  target.value = "";
}

addEventListener("click", holdClick, true);
addEventListener("keydown", holdKey, true);
addEventListener("input", holdComposed, true);
addEventListener("compositionend", holdComposed, true);
