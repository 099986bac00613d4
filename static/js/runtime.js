// Bundled with PyScript and Pyodide. PyScript also imports it back, as its `interpreter`.
import "@pyscript/core/js";
import { loadPyodide as loadStock } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { compiled, instantiation } from "./stand-ins.js";

export { version } from "pyodide";

const LIBRARY = "/lib/bundled";

/** @type {PromiseWithResolvers<import("pyodide").PyodideAPI>} */
const running = Promise.withResolvers();

/** PyScript gets the interpreter that is already starting. */
export function loadPyodide() {
  return running.promise;
}

/**
 * Starts Pyodide while its WebAssembly is still arriving. Rejects if it cannot start.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {import("pyodide").PyodideConfig["createPyodideModule"]} createPyodideModule
 * @param {Promise<Blob>} bundle
 */
export async function run(wasm, createPyodideModule, bundle) {
  compiled.resolve(wasm);
  const starting = loadStock({
    createPyodideModule,
    indexURL: "./",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    stderr: console.error,
    fsInit: async (FS) => unpack(FS, await bundle),
  });
  await Promise.race([starting, instantiation.promise]);
  const pyodide = await starting;
  // PyScript writes its Python to the working folder as source. Ours is compiled already.
  pyodide.pyimport("sys").path.remove("");
  running.resolve(pyodide);
}

/** Adds the modules of a later bundle. @param {Blob} bundle */
export async function install(bundle) {
  await unpack((await running.promise).FS, bundle);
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
