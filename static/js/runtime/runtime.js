// Bundled with PyScript and Pyodide. PyScript also imports it back, as its `interpreter`.
import { loadPyodide as loadStock, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { deferred } from "../boot/deferred.js";
import { compiled, instantiation } from "./stand-ins.js";

const LIBRARY = "/lib/bundled";

/** @type {import("../boot/deferred.js").Deferred<import("pyodide").PyodideAPI>} */
const running = deferred();

/** PyScript gets the interpreter that is already starting. */
function loadPyodide() {
  return running.promise;
}

/**
 * Starts Pyodide while its WebAssembly is still arriving. Rejects if it cannot start.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array>} bundle
 * @param {ArrayBuffer} [memory] a snapshot to start from
 */
async function run(wasm, bundle, memory) {
  const starting = start(wasm, [bundle], "./", { memory });
  await Promise.race([Promise.all([starting, import("@pyscript/core")]), instantiation.promise]);
  running.resolve(starting);
}

/**
 * Starts Pyodide with no PyScript, in the worker that runs a reader's code.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Uint8Array[]} bundles
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function runAlone(wasm, bundles) {
  // Nothing is fetched from this address. No relative one can be resolved in that worker.
  return Promise.race([start(wasm, bundles, "file:///"), instantiation.promise]);
}

/**
 * The memory of a Python that has started, and has imported all that needs no page.
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array[]} bundles
 */
async function snapshot(wasm, bundles) {
  const starting = start(Promise.resolve(wasm), bundles, "file:///", { forSnapshot: true });
  const python = await Promise.race([starting, instantiation.promise]);
  const paths = bundles.flatMap((bundle) => unpack(python.FS, bundle)).join(" ");
  python.runPython(`import page_hooks; page_hooks.import_ahead(${JSON.stringify(paths)})`);
  // Pyodide copies a snapshot into fresh memory, so the unused third at its end need not be kept.
  const memory = python.makeMemorySnapshot();
  return memory.subarray(0, memory.findLastIndex(Boolean) + 1);
}

/**
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Array<Uint8Array | Promise<Uint8Array>>} bundles
 * @param {string} folder where Pyodide believes its files to be
 * @param {{memory?: ArrayBuffer, forSnapshot?: boolean}} [snapshots]
 */
function start(wasm, bundles, folder, { memory, forSnapshot } = {}) {
  compiled.resolve(wasm);
  // With this feature, Pyodide runs each task on a stack of its own, where Chromium's memory
  // sampler can crash the tab. Only `run_sync` needs it.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  return loadStock({
    createPyodideModule,
    indexURL: folder,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    stderr: console.error,
    _loadSnapshot: memory,
    _makeSnapshot: forSnapshot,
    fsInit: async (FS) => (await Promise.all(bundles)).forEach((bytes) => unpack(FS, bytes)),
  });
}

/** Adds the modules of a later bundle, and returns their paths. @param {Uint8Array} bundle */
async function install(bundle) {
  const paths = unpack((await running.promise).FS, bundle);
  (await hooks()).notice_new_modules();
  return paths;
}

async function finishStartUp() {
  (await hooks()).finish_start_up();
}

/** The module wordle/site/runtime/page_hooks.py. */
async function hooks() {
  return (await running.promise).pyimport("page_hooks");
}

/**
 * A bundle is a line of JSON that lists paths and sizes, then the files.
 * Loose files import faster than a zip's, each of which Python unmarshals twice.
 * @param {import("pyodide").PyodideAPI["FS"]} FS
 * @param {Uint8Array} bytes
 */
function unpack(FS, bytes) {
  let offset = bytes.indexOf(10) + 1;
  /** @type {Array<[string, number]>} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const [name, size] of index) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(offset, (offset += size)));
  }
  return index.map(([name]) => name);
}

const runtime = { finishStartUp, install, loadPyodide, run, runAlone, snapshot, version };
/** @typedef {typeof runtime} Runtime */
Object.assign(self, { wordleRuntime: runtime });
