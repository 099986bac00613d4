// Holds the presses that come while a view's Python is still on its way, and replays them.
import { showBusy } from "./status.js";

/** @type {Array<() => void>} */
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
  for (const press of held.splice(0)) press();
}

/** @param {MouseEvent} event */
function holdClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button[data-action]");
  if (!holding || !(button instanceof HTMLElement)) return;
  event.stopPropagation();
  held.push(() => button.click());
}

addEventListener("click", holdClick, true);
