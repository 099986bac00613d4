// The progress bar, and the message that takes its place when something fails.
import { say } from "../language/wording.js";
import { deferred } from "./deferred.js";
import { find, html } from "./page.js";
import { reloadKeepingInput } from "./reload.js";

const bar = /** @type {HTMLProgressElement} */ (find("#progress"));
const failure = find("#failure");
const failureHome = find("#loading");
/** While a failure is shown, this follows dialogs as they open and close. */
const dialogWatcher = new MutationObserver(keepFailureUsable);
let started = false;
const firstReady = deferred();
export const ready = firstReady.promise;
/** @type {Array<() => void>} */
const awaitingRetry = [];

/** @param {number} fraction */
export function showProgress(fraction) {
  bar.value = fraction;
}

/** @param {boolean} busy */
export function showBusy(busy) {
  find("#loading").hidden = !busy;
}

export function showReady() {
  started = true;
  firstReady.resolve(null);
  find("#loading label").textContent = say("Loading…");
  if (!awaitingRetry.length) clearFailure();
}

/**
 * Shows `message` with a Retry button, which runs `retry` or else reloads the page.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function showFailure(message, retry) {
  // What stops Python can fail a download too, and it is the better thing to be told.
  if (retry && !failure.hidden && !awaitingRetry.length && !started) return;
  if (retry) awaitingRetry.push(retry);
  html.dataset.state = "failed";
  failure.hidden = false;
  keepFailureUsable();
  dialogWatcher.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open"],
  });
  find("#failure p").textContent = message;
}

/** A modal dialog covers and disables all that is outside it, so the message moves inside. */
function keepFailureUsable() {
  const dialog = failure.hidden ? null : [...document.querySelectorAll("dialog[open]")].at(-1);
  if (failure.parentElement === (dialog ?? failureHome.parentElement)) return;
  if (dialog) dialog.append(failure);
  else failureHome.after(failure);
}

function clearFailure() {
  html.dataset.state = started ? "ready" : "loading";
  failure.hidden = true;
  dialogWatcher.disconnect();
  keepFailureUsable();
}

find("#failure button").addEventListener("click", () => {
  if (!awaitingRetry.length) return reloadKeepingInput();
  clearFailure();
  for (const retry of awaitingRetry.splice(0)) retry();
});
