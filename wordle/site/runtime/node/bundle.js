// Bundles and minifies static/ into out/.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleRuntime } from "./bundle-runtime.js";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, outdir: "out", logLevel: "error" };
/** Wraps the xz library, unchanged, in a function that makes a copy of it. @type {import("esbuild").Plugin} */
const xzDecoder = {
  name: "xz-decoder",
  setup(bundler) {
    const library = readFileSync(fileURLToPath(import.meta.resolve("xz-decompress")), "utf8");
    const contents = `export default function () {
      const module = {}, exports = {}, require = () => globalThis;
      ${library};
      return module.exports.XzReadableStream;
    }`;
    bundler.onResolve({ filter: /^xz-decoder$/ }, ({ path }) => ({ path, namespace: "xz" }));
    bundler.onLoad({ filter: /./, namespace: "xz" }, () => ({ contents }));
  },
};
/** The oldest browsers that Pyodide supports. Newer syntax is rewritten, or fails the build. */
const scripts = { ...common, target: ["safari16.4", "chrome112", "firefox112"], plugins: [xzDecoder] };

await Promise.all([
  bundleRuntime(scripts),
  build({
    ...scripts,
    entryPoints: { boot: "static/js/boot/main.js" },
    // too-old.js looks for this, to learn whether the script ran to its end.
    footer: { js: "window.wordleBooted = true;" },
  }),
  build({ ...common, entryPoints: ["static/js/boot/too-old.js"], bundle: false, target: "es5" }),
  build({
    ...scripts,
    entryPoints: {
      "head-start": "static/js/boot/head-start.js",
      embed: "static/js/embed/embed.js",
      "service-worker": "static/js/offline/service-worker.js",
    },
    loader: { ".css": "text" },
  }),
  build({
    ...scripts,
    entryPoints: { editor: "static/js/check/editor.js", runner: "static/js/check/sandbox.js", maker: "static/js/make/maker.js" },
    globalName: "exported", // `exportsOf` in static/js/boot/assets.js reads this.
  }),
  build({
    ...common,
    entryPoints: readdirSync("static/css").map((name) => `static/css/${name}`),
    target: "safari16.4",
  }),
]).catch(() => process.exit(1)); // esbuild has said why; a stack trace would bury that.
