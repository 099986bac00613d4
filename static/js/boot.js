// The page's entry point. It is inlined, so the downloads start without another round trip.
import { asset } from "./assets.js";
import { hold, replay } from "./early-input.js";
import { applyLook } from "./look.js";
import { address, release } from "./page.js";
import { install, started, startPython } from "./python.js";
import { showFailure, showReady } from "./status.js";
import { showView, stamp } from "./views.js";

/** All that Python asks of JavaScript; wordle/web/dom.py calls it `host`. */
const host = { address, asset, install, replay, showFailure, showReady, showView, stamp, started };

if (location.protocol === "file:" && !release.packed) {
  // Browsers let a page on disk fetch none of its neighbours.
  location.replace(`wordle.html${location.hash}`);
} else {
  Object.assign(window, { wordleHost: host });
  startPython();
  applyLook();
  showView();
  hold();
  addEventListener("storage", applyLook);
  addEventListener("hashchange", () => {
    showView();
    hold();
  });
}
