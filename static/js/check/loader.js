// The only part of Check that is in the boot script. It fetches the rest when the view opens.
import { asset, exportsOf } from "../boot/assets.js";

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
  return new (await script).Sandbox({ runtime, wasm, bundles });
}
