// For a view that is typed into as a whole, as Play is. The physical keyboard, input methods,
// pasting and the on-screen keys become one stream of commands.
import { closest, sendFrom } from "./controls.js";

const NAMED_KEYS = new Map([
  ["Enter", "enter"],
  ["Backspace", "erase"],
]);

/** The hidden field that input methods write into. @returns {HTMLInputElement | null} */
function activeSink() {
  return document.querySelector("dialog[open]") ? null : document.querySelector("[data-sink]");
}

/** Gives the keys to the view. The focus stays on a menu, whose arrow keys may have led here. */
export function focusSink() {
  const sink = activeSink();
  if (!sink) return;
  sink.inputMode = "none";
  if (!document.activeElement?.matches(".view select")) focus(sink);
}

/** @param {HTMLInputElement} sink */
function focus(sink) {
  // The check is worth making, because focus() forces a layout.
  if (document.activeElement !== sink) sink.focus({ preventScroll: true });
}

/** Passes on what an input method has written, and empties the field. */
function flush(/** @type {HTMLInputElement} */ sink) {
  const text = sink.value;
  if (!text) return;
  sink.value = "";
  sendFrom(sink, "key", text);
}

/** @param {HTMLInputElement} sink @param {string} key */
function press(sink, key) {
  focus(sink);
  flush(sink);
  const action = NAMED_KEYS.get(key);
  if (action) sendFrom(sink, action);
  else sendFrom(sink, "key", key);
}

/** @param {KeyboardEvent} event */
function keyed(event) {
  const sink = activeSink();
  const { key } = event;
  if (!sink || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  if (key === "Dead" || key === "Process" || event.isComposing || event.keyCode === 229) {
    focus(sink);
  } else if (NAMED_KEYS.has(key) || /^\S$/u.test(key)) {
    if (key === "Enter" && closest(event, "a, button:not(.key), select, summary")) return;
    event.preventDefault();
    if (!(key === "Enter" && event.repeat)) press(sink, key);
  }
}

/** @param {MouseEvent} event */
function clicked(event) {
  const sink = activeSink();
  if (!sink) return;
  const key = closest(event, ".key[data-value]");
  if (key) {
    press(sink, key.dataset.value ?? "");
  } else if (closest(event, "[data-device-keyboard]")) {
    sink.blur();
    sink.inputMode = "text";
    focus(sink);
  } else if (event.detail && closest(event, "[data-action]")) {
    // A clicked button must not keep the focus, or get it back from a dialog, or Enter would
    // press it again in place of playing the word.
    sink.inputMode = "none";
    focus(sink);
  }
}

/** @param {Event} event */
function written(event) {
  const sink = closest(event, "[data-sink]");
  if (!sink) return;
  if (event instanceof InputEvent && event.isComposing) return sendFrom(sink, "compose", sink.value);
  if (!sink.value) sendFrom(sink, "compose", "");
  flush(sink);
}

export function listenToKeys() {
  addEventListener("keydown", keyed);
  addEventListener("click", clicked);
  addEventListener("input", written);
  addEventListener("compositionend", written);
  addEventListener("mousedown", (event) => {
    if (closest(event, ".keyboard")) event.preventDefault(); // The focus stays in the field.
  });
  addEventListener("paste", (event) => {
    const sink = activeSink();
    if (!sink) return;
    event.preventDefault();
    sendFrom(sink, "paste", event.clipboardData?.getData("text") ?? "");
  });
}
