// Applies the stored theme and palette before the first paint.
import { html, release } from "./page.js";

/** @param {string[]} names */
export function applyStored(...names) {
  for (const name of names) {
    try {
      html.dataset[name] = localStorage.getItem(`wordle:${release.edition.id}:${name}`) ?? "";
    } catch {
      // Storage is denied: the system's look stands.
    }
  }
}
