// A `details.menu` closes as a menu does: on a choice, on Escape, and when the user goes elsewhere.
import { closest } from "./controls.js";

/** @param {Event} event @param {boolean} [evenFromInside] */
function closeMenus({ target }, evenFromInside = false) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (evenFromInside || !(target instanceof Node && menu.contains(target))) {
      const hadFocus = menu.contains(document.activeElement);
      menu.removeAttribute("open");
      if (hadFocus && evenFromInside) menu.querySelector("summary")?.focus();
    }
  }
}

export function listenToMenus() {
  addEventListener("pointerdown", closeMenus);
  addEventListener("focusin", closeMenus);
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(event, true));
  // This comes first, so that a dialog which the choice opens gives the focus back to the summary.
  addEventListener("click", (event) => {
    if (closest(event, ".menu :is(a, button:not([aria-disabled=true]))")) closeMenus(event, true);
  }, true);
}
