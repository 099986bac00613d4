// The ways to change language: Settings, the footer, and an offer of the browser's own.
import { address, fragment, writeNow } from "../boot/address.js";
import { asset } from "../boot/assets.js";
import { find, release } from "../boot/page.js";
import { keepSetting, setting } from "../boot/settings.js";
import { closest } from "../input/controls.js";
import { known, languages } from "./choice.js";
import { languageAssets } from "./loading.js";
import { say } from "./wording.js";

/** These name a game in the words that are being left. */
const NAMING_A_GAME = ["puzzle", "day", "game", "list", "word", "practice"];

/**
 * @param {string} words
 * @param {string} spoken the interface's language
 * @param {string} [remembered] the words for addresses that name none
 */
async function change(words, spoken, remembered = words) {
  // Offline, a language that was never fetched must not become the remembered one.
  await Promise.all(languageAssets(words, spoken).map(asset));
  keepSetting("language", remembered);
  keepSetting("interface", spoken);
  writeNow();
  const { view, parameters } = address();
  const isKept = (/** @type {string} */ name) => words === languages.words || !NAMING_A_GAME.includes(name);
  const pairs = [...parameters].filter(([name]) => name !== "lang" && isKept(name));
  // The address holds the words' language too, for a browser that stores nothing.
  history.replaceState(history.state, "", fragment(view, [...pairs, ["lang", words]]));
  location.reload();
}

/** The words follow the interface, but a friend's puzzle or a teacher's list stays on the board. */
function speak(/** @type {string} */ code, wordsFollow = languages.words === languages.interface) {
  const words = wordsFollow && release.languages[code].hasWords ? code : languages.words;
  const isSomeonesGame = ["puzzle", "list"].some((name) => address().parameters.has(name));
  change(isSomeonesGame ? languages.words : words, code, words);
}

/** A link's unknown language is named. Otherwise the browser's is offered, until it is declined. */
export function offerLanguage() {
  const named = address().parameters.get("lang");
  const preferred = navigator.languages.map(known).find((code) => release.languages[code]?.translated);
  const hasChosen = named || setting("language") || setting("declined");
  if (named && !known(named)) {
    find("#offer p").textContent = say("This site does not have the language “{code}”.", { code: named.slice(0, 12) });
  } else if (preferred && preferred !== languages.interface && !hasChosen) {
    const button = Object.assign(find("#offer .link"), { lang: preferred });
    button.textContent = release.languages[preferred].offer;
    button.dataset.language = preferred;
  } else {
    return;
  }
  find("#offer").hidden = false;
}

/** Makes the menus in a fresh copy of some markup show the languages in use. @param {Element} root */
export function showLanguages(root) {
  for (const [role, code] of Object.entries(languages)) {
    for (const menu of root.querySelectorAll(`[data-choose="${role}"]`)) Object.assign(menu, { value: code });
  }
}

export function listenToLanguageControls() {
  addEventListener("click", (event) => {
    const code = closest(event, "[data-language]")?.dataset.language;
    if (code) speak(code, true);
    if (closest(event, "[data-decline]")) {
      keepSetting("declined", "1");
      find("#offer").hidden = true;
    }
  });
  addEventListener("change", (event) => {
    const menu = closest(event, "[data-choose]");
    if (menu?.dataset.choose === "words") change(menu.value, languages.interface);
    else if (menu) speak(menu.value);
  });
}
