// The page's entry point. It is inlined, so the downloads start without another round trip.
import { downloads, textAsset } from "./assets.js";
import { hold, replay } from "./early-input.js";
import { talkToHost } from "../embed/framed.js";
import { applyStored } from "./look.js";
import { installOffline } from "../offline/offline.js";
import { checkReleaseAtStart, confirmRelease } from "../offline/updates.js";
import { address, html, release } from "./page.js";
import { install, started, startPython } from "./python.js";
import { ready, showFailure, showReady } from "./status.js";
import { showView, stamp } from "./views.js";

/** All that Python asks of JavaScript; wordle/web/dom.py calls it `host`. */
const host = { address, confirmRelease, install, replay, showFailure, showReady, showView, stamp, started, textAsset };

function openView() {
  showView();
  hold();
}

function start() {
  Object.assign(window, { wordleHost: host });
  checkReleaseAtStart();
  startPython();
  openView();
  // Not hashchange: it comes a task late, and until then the page and its address disagree.
  addEventListener("popstate", openView);
  if (html.hasAttribute("data-embed") || parent !== window) {
    html.dataset.theme = address().parameters.get("theme") ?? "";
    applyStored("contrast");
    talkToHost();
  } else {
    applyStored("theme", "contrast");
    // Not on a phone, where it would raise the keyboard over the page.
    if (!address().parameters.size && matchMedia("(pointer: fine)").matches) {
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
