// All that Python asks of JavaScript. `Host` in wordle/web/protocols.pyi must list the same names.
import { openSandbox, upgradeEditor } from "../check/loader.js";
import { connect } from "../input/commands.js";
import { showValues } from "../input/fields.js";
import { stopWaiting } from "../input/waiting.js";
import { catalogue } from "../language/loading.js";
import { drawCode, onePage } from "../make/loader.js";
import { confirmRelease } from "../offline/updates.js";
import { fragment } from "./address.js";
import { asset } from "./assets.js";
import { go, setAddress } from "./navigation.js";
import { patch } from "./patch.js";
import { install, started } from "./python.js";
import { showFailure, showReady } from "./status.js";
import { rootOf, stamp } from "./views.js";

/**
 * Lists and tables cross between the two languages as JSON, which is one call and needs no proxy.
 * Long texts cross as UTF-8, since Pyodide copies a string one character at a time.
 */
export const host = {
  asset,
  catalogue: () => catalogue,
  confirmRelease,
  connect,
  drawCode,
  fragment: (/** @type {string} */ view, /** @type {string} */ pairs) => fragment(view, JSON.parse(pairs)),
  go,
  install,
  onePage,
  openSandbox,
  patch,
  rootOf,
  setAddress,
  showFailure,
  showReady,
  showValues: (/** @type {Element} */ root, /** @type {string} */ values) => showValues(root, JSON.parse(values)),
  stamp,
  started,
  stopWaiting,
  storedUnder,
  upgradeEditor,
};

/**
 * The rest of each stored key that begins with `prefix`, and then their values. With thousands of
 * games, two lists are far quicker to write and read than one table.
 * @param {string} prefix
 */
function storedUnder(prefix) {
  const storage = localStorage;
  const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
  const lists = [keys.map((key) => key.slice(prefix.length)), keys.map((key) => storage.getItem(key))];
  return new TextEncoder().encode(JSON.stringify(lists));
}
