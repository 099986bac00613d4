// The page's entry point. It is inlined, so the downloads start without another round trip.
import { address, isEmbedded } from "./address.js";
import { host } from "./host.js";
import { listenToControls } from "../input/controls.js";
import { listenToKeys } from "../input/keys.js";
import { startNavigation } from "./navigation.js";
import { restoreInput } from "./reload.js";
import { talkToHost } from "../embed/framed.js";
import { listenToMenus } from "../input/menus.js";
import { chooseLanguages } from "../language/choice.js";
import { listenToLanguageControls, offerLanguage } from "../language/controls.js";
import { loadLanguages } from "../language/loading.js";
import { setting } from "./settings.js";
import { installOffline } from "../offline/offline.js";
import { checkReleaseAtStart } from "../offline/updates.js";
import { html, release } from "./page.js";
import { startPython } from "./python.js";
import { ready } from "./status.js";
import { dropMissingParts, keepStickySwitches } from "./views.js";

function start() {
  Object.assign(window, { wordleHost: host });
  checkReleaseAtStart();
  if (!location.hash && release.start) history.replaceState(history.state, "", release.start);
  chooseLanguages(address().parameters);
  const worded = loadLanguages();
  startPython(worded);
  dropMissingParts(document);
  // Keys come first, so that a click has moved the focus before its command opens a dialog.
  listenToKeys();
  listenToControls();
  listenToMenus();
  listenToLanguageControls();
  restoreInput();
  if (parent === window) keepStickySwitches();
  startNavigation();
  html.dataset.contrast = setting("contrast");
  const isFramed = isEmbedded() || parent !== window;
  if (isFramed) {
    html.dataset.theme = address().parameters.get("theme") ?? "";
    talkToHost();
  } else {
    html.dataset.theme = setting("theme");
    worded.then(offerLanguage);
    // Not on a phone, where it would raise the keyboard over the page.
    const isBlank = [...address().parameters.keys()].every((name) => name === "lang");
    if (isBlank && matchMedia("(pointer: fine)").matches) {
      document.getElementById("answer")?.focus();
    }
  }
  if (!release.packed) ready.then(() => installOffline(!isFramed));
}

if (location.protocol === "file:" && !release.packed) {
  // Browsers let a page on disk fetch none of its neighbours.
  location.replace(`wordle.html${location.hash}`);
} else {
  start();
}
