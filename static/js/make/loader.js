// The only part of Make that is in the boot script. It fetches the rest when it is needed.
import { asset, exportsOf, textAsset } from "../boot/assets.js";
import { release } from "../boot/page.js";

/** @returns {Promise<typeof import("./maker.js")>} */
function maker() {
  return exportsOf("maker");
}

/** @param {HTMLCanvasElement} canvas @param {string} text */
export async function drawCode(canvas, text) {
  (await maker()).drawCode(canvas, text);
}

/** @param {string} contents the file's release, as JSON: see wordle/app/make/one_file.py */
export async function onePage(contents) {
  const [{ onePage }, shell] = await Promise.all([maker(), textAsset("shell")]);
  return onePage(shell, { ...release, ...JSON.parse(contents) }, asset);
}
