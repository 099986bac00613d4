// Bundles and minifies static/ into out/.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, outdir: "out", logLevel: "error" };

/**
 * PyScript's plugins (editors, terminals) and Pyodide's Node support load on demand.
 * The page uses none, so each becomes an empty module.
 * @type {import("esbuild").Plugin}
 */
const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path }) => {
      const unused = kind === "dynamic-import" || path.startsWith("node:") || path === "ws";
      return unused ? { path: "unused", namespace: "empty" } : null;
    });
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "export {}" }));
  },
};

await Promise.all([
  build({
    ...common,
    entryPoints: ["static/js/runtime.js"],
    format: "esm",
    inject: ["static/js/stand-ins.js"],
    plugins: [leaveOutUnused],
  }),
  build({
    ...common,
    entryPoints: { emscripten: "pyodide/pyodide.asm.mjs" },
    format: "esm",
    plugins: [leaveOutUnused],
  }),
  build({
    ...common,
    entryPoints: ["boot", "embed", "service-worker"].map((name) => `static/js/${name}.js`),
    loader: { ".css": "text" },
  }),
  build({
    ...common,
    entryPoints: readdirSync("static/css").map((name) => `static/css/${name}`),
  }),
]);
