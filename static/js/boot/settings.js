// Reads and writes the few stored choices that the page needs before Python starts.
import { release } from "./page.js";

/** It is empty where storage is denied. @param {string} name */
export function setting(name) {
  try {
    return localStorage.getItem(`wordle:${release.edition.id}:${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function keepSetting(name, value) {
  try {
    localStorage.setItem(`wordle:${release.edition.id}:${name}`, value);
  } catch {
    // Storage is denied or full, so the choice lasts only as long as the address holds it.
  }
}
