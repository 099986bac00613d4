// The progress bar, and the message that takes its place when something fails.
import { find, html } from "./page.js";
import { reloadKeepingInput } from "./reload.js";

const bar = /** @type {HTMLProgressElement} */ (find("#progress"));
const failure = find("#failure");
let started = false;
const firstReady = Promise.withResolvers();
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
  find("#loading label").textContent = "Loading…";
  if (!awaitingRetry.length) clearFailure();
}

/**
 * Shows `message` with a Retry button, which runs `retry` or else reloads the page.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function showFailure(message, retry) {
  if (retry) awaitingRetry.push(retry);
  html.dataset.state = "failed";
  failure.hidden = false;
  find("#failure p").textContent = message;
}

function clearFailure() {
  html.dataset.state = started ? "ready" : "loading";
  failure.hidden = true;
}

find("#failure button").addEventListener("click", () => {
  if (!awaitingRetry.length) return reloadKeepingInput();
  clearFailure();
  for (const retry of awaitingRetry.splice(0)) retry();
});
