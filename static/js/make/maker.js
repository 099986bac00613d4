// What Make needs from the browser: a QR code, and the page packed into one file.
import { generate } from "lean-qr/nano";

/** @param {HTMLCanvasElement} canvas @param {string} text */
export function drawCode(canvas, text) {
  generate(text).toCanvas(canvas);
}

/**
 * The one-file page, which wordle/site/pages.py also makes for the whole site.
 * @param {string} shell that page, with its release and its assets left out
 * @param {import("../boot/page.js").Release} release with only what the file should hold
 * @param {(name: string) => Promise<Uint8Array<ArrayBuffer>>} asset
 */
export async function onePage(shell, release, asset) {
  const scripts = Object.keys(release.assets).map(async (name) => {
    return `<script type="text/plain" data-asset="${name}">${await packed(await asset(name))}</script>`;
  });
  const [before, between, after] = shell.split(/<!--release-->|<!--assets-->/);
  const about = JSON.stringify(release).replaceAll("<", "\\u003c");
  return new Blob([before, about, between, ...(await Promise.all(scripts)), after], { type: "text/html" });
}

/** Gzip, in base64. @param {Uint8Array<ArrayBuffer>} bytes */
async function packed(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(stream).blob());
  await new Promise((onloadend) => Object.assign(reader, { onloadend }));
  return String(reader.result).split(",")[1];
}
