// Applies the stored theme and palette before the first paint.
import { address, html, release } from "./page.js";

export function applyLook() {
  for (const name of ["theme", "contrast"]) {
    try {
      html.dataset[name] = localStorage.getItem(`wordle:${release.edition.id}:${name}`) ?? "";
    } catch {
      // Storage is denied: what is on the page stands.
    }
  }
  const theme = address().parameters.get("theme");
  if (theme) html.dataset.theme = theme;
}
