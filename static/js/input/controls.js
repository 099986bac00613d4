// Turns the use of buttons, fields and dialogs into commands.
import { send } from "./commands.js";
import { itemsOf, noteIfFilled, showList, valueOf } from "./fields.js";
import { acknowledge } from "./waiting.js";

/** @param {Event} event @param {string} selector @returns {HTMLInputElement | null} */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Sends a command to the view or dialog that `source` is in. */
export function sendFrom(/** @type {Element} */ source, action = "", /** @type {unknown[]} */ ...values) {
  /** @type {HTMLElement | null} */
  const owner = source.closest("[data-view], [data-dialog]");
  if (owner) acknowledge(owner, action, values[0]);
  send(owner?.dataset.view ?? owner?.dataset.dialog ?? "", action, ...values);
}

/** @param {HTMLInputElement} field */
function sendValue(field) {
  noteIfFilled(field.closest(".view"));
  const { name } = field.dataset; // Fields that share a command each have a name.
  sendFrom(field, field.dataset.field, ...(name ? [name] : []), valueOf(field));
}

/** Moves to the list's first empty field, which is a new one if there is room. */
function addItem(/** @type {HTMLElement} */ list) {
  const texts = itemsOf(list).map((item) => item.value);
  if (texts.every(Boolean)) showList(list, [...texts, ""]);
  const items = itemsOf(list);
  // Python must hear of the new field first, since moving the focus has it draw the list again.
  if (items.length > texts.length) sendValue(items[0]);
  (items.find((item) => !item.value) ?? items[items.length - 1]).focus();
}

/** @param {HTMLElement} list @param {HTMLElement} button */
function removeItem(list, button) {
  const at = itemsOf(list).findIndex((item) => item.parentElement === button.parentElement);
  showList(list, itemsOf(list).flatMap((item, other) => (other === at ? [] : [item.value])));
  sendValue(itemsOf(list)[0]);
  itemsOf(list)[at - 1].focus();
}

/** @param {MouseEvent} event */
function clicked(event) {
  const button = closest(event, "button:not([aria-disabled=true])");
  if (!button) return;
  const { action, value, addItem: adds, removeItem: removes } = button.dataset;
  /** @type {HTMLElement | null} */
  const list = document.querySelector(`[data-list="${adds ?? removes}"]`);
  if (list) (adds ? addItem : removeItem)(list, button);
  else if (action) sendFrom(button, action, ...(value === undefined ? [] : [value]));
}

/** @param {KeyboardEvent} event */
function keyed(event) {
  const field = event.key === "Enter" && !event.isComposing && closest(event, "input[data-field]");
  if (!field || field.type === "checkbox") return;
  /** @type {HTMLElement | null} */
  const list = field.closest("[data-list]");
  if (list) addItem(list);
  else if (field.dataset.enter) sendFrom(field, field.dataset.enter);
  // The command may have moved the focus, and this key must not press what has it now.
  event.preventDefault();
}

/** The `data-repeats` area of the last click. In such an area a double click counts twice. */
let repeating = /** @type {Element | null} */ (null);

/** The first click of a double click may have put something else under the pointer. */
function dropSecondClick(/** @type {MouseEvent} */ event) {
  const area = closest(event, "[data-repeats]");
  if (event.detail < 2) {
    repeating = area;
  } else if (!(area && area === repeating) && closest(event, "a, button, [role=button]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** A press on the backdrop closes a dialog. A second click there belongs to its opener. */
function pressed(/** @type {MouseEvent} */ event) {
  const { target, clientX: x, clientY: y } = event;
  if (!(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x >= left && x <= right && y >= top && y <= bottom) return;
  event.preventDefault();
  if (event.detail < 2) target.close();
}

export function listenToControls() {
  addEventListener("click", dropSecondClick, true);
  addEventListener("click", clicked);
  addEventListener("mousedown", pressed);
  addEventListener("keydown", keyed);
  addEventListener("input", (event) => {
    const field = closest(event, "[data-field]");
    if (field) sendValue(field);
  });
  addEventListener("change", (event) => {
    const field = closest(event, "[data-field]:not([type=checkbox], select)");
    if (field) sendFrom(field, "leave_field");
  });
  addEventListener("focusin", (event) => closest(event, "[data-select-all]")?.select());
  // This event does not bubble.
  addEventListener("close", ({ target }) => {
    if (target instanceof HTMLDialogElement && !target.open) sendFrom(target, "closed");
  }, true);
}
