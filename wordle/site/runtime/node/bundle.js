// Bundles and minifies static/ into out/.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, outdir: "out", logLevel: "error" };

/** Node support, workers, and the source of PyScript's Python, which ships compiled. */
const UNUSED = /^(node:|ws$)|[\\/](worker[\\/]xworker|stdlib[\\/]pyscript)\.js$/;

/**
 * Those, and all that PyScript and Pyodide load on demand (editors, terminals), become empty.
 * @type {import("esbuild").Plugin}
 */
const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      const file = path.startsWith(".") ? resolve(resolveDir, path) : path;
      const unused = kind === "dynamic-import" ? path !== "@pyscript/core" : UNUSED.test(file);
      return unused ? { path: "unused", namespace: "empty" } : null;
    });
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "export default {}" }));
  },
};

await Promise.all([
  build({
    ...common,
    entryPoints: ["static/js/runtime/runtime.js"],
    // A classic script, since Chromium compiles no other kind as a worker stores it.
    // esbuild's own wrapper would refuse PyScript's top-level await.
    format: "esm",
    banner: { js: '(() => { "use strict";' },
    footer: { js: "})()" },
    define: { "import.meta.url": "location.href" },
    alias: {
      "@webreflection/idb-map": "./static/js/runtime/no-database.js",
      "@webreflection/idb-map/sync": "./static/js/runtime/no-database.js",
    },
    inject: ["static/js/runtime/stand-ins.js"],
    plugins: [leaveOutUnused],
  }),
  build({
    ...common,
    entryPoints: {
      boot: "static/js/boot/main.js",
      embed: "static/js/embed/embed.js",
      "service-worker": "static/js/offline/service-worker.js",
    },
    loader: { ".css": "text" },
  }),
  build({
    ...common,
    entryPoints: readdirSync("static/css").map((name) => `static/css/${name}`),
    target: "safari16.4",
  }),
]).catch(() => process.exit(1)); // esbuild has said why; a stack trace would bury that.
