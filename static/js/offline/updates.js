// Asks the host whether this page is its current release.
import { release } from "../boot/page.js";
import { reloadIfReplaced } from "./offline.js";

const PATIENCE_MS = 2000;

/** Resolves once a daily game may begin. If the host has another release, reloads into that. */
export async function confirmRelease() {
  if (release.packed) return;
  const asking = reloadIfReplaced(release.assets.daily.path).catch(() => {});
  await Promise.race([asking, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
}
