// The only part of Check that is in the boot script. It fetches the rest when the view opens.
import { asset, textAsset } from "../boot/assets.js";
import { release } from "../boot/page.js";
import { storeAsset } from "../offline/offline.js";

/** Puts CodeMirror in a text area's place. @param {HTMLTextAreaElement} field */
export async function upgradeEditor(field) {
  /** @type {typeof import("./editor.js")} */
  const { replace } = await exportsOf("editor");
  replace(field);
}

/** What runs a reader's code. It starts its first worker at once. */
export async function openSandbox() {
  /** @type {Promise<typeof import("./sandbox.js")>} */
  const script = exportsOf("runner");
  const names = ["runtime", "wasm", "start", "sandbox"];
  const [runtime, wasm, ...bundles] = await Promise.all(names.map(asset));
  if (!release.packed && parent === window) keepOffline();
  return new (await script).Sandbox({ runtime, wasm, bundles });
}

/** The offline copy leaves these out until the view has been opened. */
async function keepOffline() {
  try {
    for (const name of release.views.check) await storeAsset(name, await asset(name));
  } catch {
    // No HTTPS, or storage is denied or full: Check works as before, online.
  }
}

/** Running the text works alike on a site, from disk and in a sandboxed frame. @param {string} name */
async function exportsOf(name) {
  return new Function(`${await textAsset(name)}\nreturn exported;`)();
}
