// Fetches what the chosen languages need, and puts it into the page before Python starts.
import { asset, textAsset } from "../boot/assets.js";
import { find, html, release } from "../boot/page.js";
import { rootOf, unshownRoots } from "../boot/views.js";
import { home, languages } from "./choice.js";
import { translate, useTranslations } from "./wording.js";

/** The interface's gettext catalogue. English has none. @type {Uint8Array | undefined} */
export let catalogue;

/** What the page must have before it can use those languages. @param {string} words @param {string} spoken */
export function languageAssets(words, spoken) {
  const translation = [`${spoken}-texts`, `${spoken}-catalogue`].filter((name) => name in release.assets);
  return words === home ? translation : [`${words}-letters`, ...translation];
}

export async function loadLanguages() {
  const { words, interface: spoken } = languages;
  const isTranslated = `${spoken}-texts` in release.assets;
  html.lang = spoken;
  if (!languageAssets(words, spoken).length) return;
  html.toggleAttribute("data-translating", true);
  const [letters, texts, messages] = await Promise.all([
    words !== home && textAsset(`${words}-letters`),
    isTranslated && textAsset(`${spoken}-texts`),
    isTranslated && asset(`${spoken}-catalogue`),
  ]);
  if (letters) useLetters(JSON.parse(letters));
  if (texts) {
    useTranslations(JSON.parse(texts));
    [document.body, ...unshownRoots()].forEach(translate);
  }
  catalogue = messages || undefined;
  html.toggleAttribute("data-translating", false);
}

/** @param {{language: object, edition: object, keys: string, lengths: string}} letters */
function useLetters({ language, edition, keys, lengths }) {
  // Python reads these from the page.
  find("#release").textContent = JSON.stringify({ ...release, language, edition });
  for (const view of Object.keys(release.views)) {
    for (const part of rootOf(view).querySelectorAll(".keyboard, [data-field=length]")) {
      part.innerHTML = part.matches(".keyboard") ? keys : lengths;
    }
  }
}
