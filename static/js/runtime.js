// Bundled with PyScript and Pyodide. PyScript also imports it back, as its `interpreter`.
import "@pyscript/core/js";
import { loadPyodide as loadStock } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { compiled, instantiation } from "./stand-ins.js";

export { version } from "pyodide";

const LIBRARY = "/lib/bundled";

/** @type {PromiseWithResolvers<Blob>} */
const startBundle = Promise.withResolvers();
/** @type {PromiseWithResolvers<import("pyodide").PyodideAPI>} */
const running = Promise.withResolvers();

/**
 * Settles when Pyodide has started or failed to.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Blob>} bundle
 */
export function run(wasm, bundle) {
  compiled.resolve(wasm);
  startBundle.resolve(bundle);
  return Promise.race([running.promise, instantiation.promise]);
}

/** Adds the modules of a later bundle. @param {Blob} bundle */
export async function install(bundle) {
  await unpack((await running.promise).FS, bundle);
}

/** @param {object} options */
export function loadPyodide(options) {
  const pyodide = loadStock({
    ...options,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => unpack(FS, await startBundle.promise),
  }).then((started) => {
    // PyScript writes its Python to the working folder as source. Ours is compiled already.
    started.pyimport("sys").path.remove("");
    return started;
  });
  running.resolve(pyodide);
  return pyodide;
}

/**
 * A bundle is a line of JSON that lists paths and sizes, then the files.
 * Loose files import faster than a zip's, each of which Python unmarshals twice.
 * @param {import("pyodide").PyodideAPI["FS"]} FS
 * @param {Blob} bundle
 */
async function unpack(FS, bundle) {
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let offset = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(offset, (offset += size)));
  }
}
