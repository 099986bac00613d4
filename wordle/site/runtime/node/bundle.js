// Bundles and minifies static/ into out/.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { bundleRuntime } from "./bundle-runtime.js";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, outdir: "out", logLevel: "error" };
/** The oldest browsers that Pyodide supports. Newer syntax is rewritten, or fails the build. */
const scripts = { ...common, target: ["safari16.4", "chrome112", "firefox112"] };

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
