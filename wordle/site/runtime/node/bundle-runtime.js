// Bundles PyScript and Pyodide as one script, and checks that each trick still fits them.
// docs/runtime.md explains the tricks.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { build, transformSync } from "esbuild";

const OURS = "static/js/runtime";
const EMPTY = "export default {}";

/**
 * Modules that are replaced. Each test is given an import's kind, and its path with `/` in it.
 * @type {Array<{name: string, test: (path: string, kind: string) => boolean, contents: string}>}
 */
const REPLACEMENTS = [
  { name: "Node's modules", test: (path) => /^(node:|ws$)/.test(path), contents: EMPTY },
  {
    name: "editors and terminals",
    test: (path, kind) => kind === "dynamic-import" && path !== "@pyscript/core",
    contents: EMPTY,
  },
  {
    name: "PyScript's worker",
    test: (path) => path.endsWith("/worker/xworker.js"),
    contents: EMPTY,
  },
  {
    name: "PyScript's Python source",
    test: (path) => path.endsWith("/stdlib/pyscript.js"),
    contents: EMPTY,
  },
  {
    name: "PyScript's package store",
    test: (path) => path.startsWith("@webreflection/idb-map"),
    contents: ours("no-database.js"),
  },
];

/** @param {import("esbuild").BuildOptions} options */
export async function bundleRuntime(options) {
  /** @type {Set<string>} */
  const replaced = new Set();
  await build({
    ...options,
    entryPoints: [`${OURS}/runtime.js`],
    // A classic script, since Chromium compiles no other kind as a worker stores it.
    // esbuild's own wrapper would refuse PyScript's top-level await.
    format: "esm",
    banner: { js: '(() => { "use strict";' },
    footer: { js: "})()" },
    define: { "import.meta.url": "location.href" },
    inject: [`${OURS}/stand-ins.js`],
    plugins: [replacing(replaced)],
  });
  const broken = Object.entries(assumptions(replaced)).filter(([, holds]) => !holds);
  if (!broken.length) return;
  console.error(
    `These are no longer true (see docs/runtime.md): ${broken.map(([name]) => name).join("; ")}.`,
  );
  process.exit(1);
}

/**
 * @param {Set<string>} replaced collects the names of those that matched
 * @returns {import("esbuild").Plugin}
 */
function replacing(replaced) {
  return {
    name: "replacements",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
        const file = path.startsWith(".") ? resolve(resolveDir, path).replaceAll("\\", "/") : path;
        const match = REPLACEMENTS.find(({ test }) => test(file, kind));
        if (!match) return null;
        replaced.add(match.name);
        return { path: match.name, namespace: "replaced", pluginData: match.contents };
      });
      bundler.onLoad({ filter: /./, namespace: "replaced" }, ({ pluginData }) => ({
        contents: pluginData,
      }));
    },
  };
}

/** Whether each thing that a trick relies on is true. @param {Set<string>} replaced */
function assumptions(replaced) {
  const loader = vendored("pyodide/pyodide.mjs");
  const runtime = ours("runtime.js");
  const standIns =
    /^export \{ (\w+), \w+ as "(.+)" \};$/m.exec(ours("stand-ins.js"))?.slice(1) ?? [];
  const switchedOff = /deleteProperty\(WebAssembly, "(\w+)"\)/.exec(runtime)?.[1];
  const options = /loadStock\(\{(.+?)\n {2}\}\)/s.exec(runtime)?.[1].match(/(?<=^ {4})\w+/gm) ?? [];
  const engine = vendored("polyscript/exports", "interpreter/pyodide.js");
  return {
    ...Object.fromEntries(
      REPLACEMENTS.map(({ name }) => [`the bundle leaves out ${name}`, replaced.has(name)]),
    ),
    "Pyodide loads through both stand-ins":
      standIns.length > 0 && standIns.every((name) => usesGlobal(loader, name)),
    "Pyodide reads our options":
      options.length > 0 && options.every((name) => new RegExp(`\\.${name}\\b`).test(loader + vendored("pyodide/pyodide.asm.mjs"))),
    "stack switching is off": vendored("pyodide/pyodide.asm.mjs").includes(
      `"${switchedOff}"in WebAssembly`,
    ),
    "PyScript needs only loadPyodide and version": engine.includes(
      "engine({ loadPyodide, version },",
    ),
    "the bundle is a classic script": isClassicScript(readFileSync("out/runtime.js", "utf8")),
  };
}

/**
 * Whether `source` uses a global, and only by its bare name, which is all that esbuild replaces.
 * @param {string} source
 * @param {string} name
 */
function usesGlobal(source, name) {
  const { code } = transformSync(source, { define: { [name]: "STAND_IN" } });
  return code.includes("STAND_IN") && !code.includes(`.${name}(`);
}

/** @param {string} source */
function isClassicScript(source) {
  try {
    return Boolean(new Script(source));
  } catch {
    return false;
  }
}

/** @param {string} name */
function ours(name) {
  return readFileSync(`${OURS}/${name}`, "utf8").replaceAll("\r\n", "\n");
}

/** A package's file, or one beside it. @param {string} specifier @param {string} [beside] */
function vendored(specifier, beside = "") {
  return readFileSync(fileURLToPath(new URL(beside, import.meta.resolve(specifier))), "utf8");
}
