// Keeps the page on the host's current release. It asks at start-up, before a daily game, and
// when an asset has gone.
import { askHost } from "./host.js";
import { showMoved } from "./moved.js";
import { markOutdated, servedByWorker } from "./offline.js";
import { release } from "../boot/page.js";
import { reloadKeepingInput } from "../boot/reload.js";

const PATIENCE_MS = 2000;
const ANSWER_LASTS_MS = 60_000;

/**
 * @typedef {object} Question
 * @property {Date} askedAt
 * @property {Promise<import("./host.js").Answer>} answer stays pending if the page reloads
 * @property {Promise<unknown>} patience resolves when the host has had long enough
 */

/** @type {Question} */
let latest;
/** Once the page is about to reload, this never resolves. @type {Promise<unknown>} */
let staying = Promise.resolve();

/** Asks the first question, unless the host has only just sent this page. */
export function checkReleaseAtStart() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const justSent = arrival?.type === "navigate" && arrival.transferSize > 0 && !servedByWorker();
  if (release.packed || justSent) remember(Promise.resolve({ status: "current" }));
  else ask({ afterReload: arrival?.type === "reload" });
}

/**
 * Resolves when a daily game may begin: the host has answered or failed, or two seconds have
 * passed since it was asked. If it has another release, reloads into that and never resolves.
 */
export async function confirmRelease() {
  if (!release.packed && !isRecent(latest.askedAt)) ask();
  await Promise.race([latest.answer, latest.patience]);
  await staying;
}

/** For an asset that has gone. Never resolves if a new release is the cause. */
export async function reloadIfReplaced() {
  // "replaced" here means that a reload has just failed to bring the other release.
  if ((await latest.answer).status !== "replaced") await ask();
}

/** @param {Date} then */
function isRecent(then) {
  const now = new Date();
  const sameDay = now.toDateString() === then.toDateString();
  return sameDay && Math.abs(now.getTime() - then.getTime()) < ANSWER_LASTS_MS;
}

function ask({ afterReload = false } = {}) {
  return remember(askHost().then((answer) => actOn(answer, afterReload)));
}

/** @param {Question["answer"]} answer */
function remember(answer) {
  const patience = new Promise((elapsed) => setTimeout(elapsed, PATIENCE_MS));
  latest = { askedAt: new Date(), answer, patience };
  return answer;
}

/** @param {import("./host.js").Answer} answer @param {boolean} afterReload */
async function actOn(answer, afterReload) {
  if (answer.status !== "unknown") showMoved(answer.status === "moved", answer.address);
  if (answer.status === "replaced") await (staying = leave(afterReload));
  return answer;
}

/**
 * Reloads into the other release. If a reload has just brought this page from the host, a second
 * one would only start a loop, so it stays.
 * @param {boolean} afterReload
 */
async function leave(afterReload) {
  const wasOfflineCopy = await markOutdated().catch(() => false);
  if (afterReload && !wasOfflineCopy) return;
  reloadKeepingInput();
  await new Promise(() => {});
}
