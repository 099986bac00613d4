// The page's entry point. It is inlined, so the downloads start without another round trip.
import { downloads } from "./assets.js";
import { address, isEmbedded } from "./address.js";
import { host } from "./host.js";
import { listenToControls } from "../input/controls.js";
import { listenToKeys } from "../input/keys.js";
import { startNavigation } from "./navigation.js";
import { restoreInput } from "./reload.js";
import { talkToHost } from "../embed/framed.js";
import { applyStored } from "./look.js";
import { installOffline } from "../offline/offline.js";
import { checkReleaseAtStart } from "../offline/updates.js";
import { html, release } from "./page.js";
import { startPython } from "./python.js";
import { ready } from "./status.js";
import { keepStickySwitches } from "./views.js";

function start() {
  Object.assign(window, { wordleHost: host });
  checkReleaseAtStart();
  startPython();
  // Keys come first, so that a click has moved the focus before its command opens a dialog.
  listenToKeys();
  listenToControls();
  restoreInput();
  if (parent === window) keepStickySwitches();
  startNavigation();
  if (isEmbedded() || parent !== window) {
    html.dataset.theme = address().parameters.get("theme") ?? "";
    applyStored("contrast");
    talkToHost();
  } else {
    applyStored("theme", "contrast");
    // Not on a phone, where it would raise the keyboard over the page.
    if (![...address().parameters].length && matchMedia("(pointer: fine)").matches) {
      document.getElementById("answer")?.focus();
    }
    if (!release.packed) ready.then(() => installOffline(downloads));
  }
}

if (location.protocol === "file:" && !release.packed) {
  // Browsers let a page on disk fetch none of its neighbours.
  location.replace(`wordle.html${location.hash}`);
} else {
  start();
}
