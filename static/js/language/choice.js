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

/** An embed is in the language of its post. @param {string} name @param {URLSearchParams} parameters */
function remembered(name, parameters) {
  return parameters.get("embed") === "1" ? "" : setting(name);
}

/** @param {URLSearchParams} parameters */
export function wordsAt(parameters) {
  const isNamed = parameters.has("lang") || NAMING_WORDS.some((name) => parameters.has(name));
  const code = known(isNamed ? (parameters.get("lang") ?? "") : remembered("language", parameters));
  return hasLetters(code) ? code : home;
}

/** A file that Make wrote may speak a language whose letters it lacks. @param {string} code */
export function hasLetters(code) {
  return code === home || `${code}-letters` in release.assets;
}

/** @param {URLSearchParams} parameters */
function interfaceAt(parameters) {
  const wishes = [remembered("interface", parameters), release.spoken ?? "", parameters.get("lang") ?? ""];
  return wishes.map(known).find((code) => release.languages[code]?.translated) ?? home;
}

export const languages = { words: home, interface: home };

/** @param {URLSearchParams} parameters */
export function chooseLanguages(parameters) {
  Object.assign(languages, { words: wordsAt(parameters), interface: interfaceAt(parameters) });
}

/** The name of one of the assets that each language has its own of. @param {string} name */
export function wordsAsset(name) {
  return languages.words === home ? name : `${languages.words}-${name}`;
}
