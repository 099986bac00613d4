// Which language's words the page has, and which language it speaks. Both hold until it reloads.
import { release } from "../boot/page.js";
import { setting } from "../boot/settings.js";

/** A link with one of these and no `lang` means the site's own words, whoever opens it. */
const NAMING_WORDS = ["answer", "guess", "grid", "puzzle", "day", "game", "list"];

export const home = release.home;

/** `pt-BR` is `pt`. It is empty for a language that the site lacks. @param {string} tag */
export function known(tag) {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(release.languages, code) ? code : "";
}

/** @param {URLSearchParams} parameters */
export function wordsAt(parameters) {
  const isNamed = parameters.has("lang") || NAMING_WORDS.some((name) => parameters.has(name));
  return known(isNamed ? (parameters.get("lang") ?? "") : setting("language")) || home;
}

/** @param {URLSearchParams} parameters */
function interfaceAt(parameters) {
  const wishes = [setting("interface"), parameters.get("lang") ?? "", setting("language")];
  return wishes.map(known).find((code) => release.languages[code]?.translated) ?? home;
}

export const languages = { words: home, interface: home };

/** @param {URLSearchParams} parameters */
export function chooseLanguages(parameters) {
  Object.assign(languages, { words: wordsAt(parameters), interface: interfaceAt(parameters) });
}

/**
 * What `lang` must be for an address to keep these words. It is empty for the site's own words
 * when another language is remembered, and null when the address needs none.
 */
export function languageTag() {
  if (languages.words !== home) return languages.words;
  return [home, ""].includes(known(setting("language"))) ? null : "";
}

/** The name of one of the assets that each language has its own of. @param {string} name */
export function wordsAsset(name) {
  return languages.words === home ? name : `${languages.words}-${name}`;
}
