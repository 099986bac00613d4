// Starts PyScript on Pyodide from the downloaded assets.
import { asset, wasmModule } from "./assets.js";
import { showFailure } from "./status.js";

let settled = false;
/** @type {typeof import("./runtime.js")} */
let runtime;

/** Python calls this once its own code runs. */
export function started() {
  settled = true;
}

/** Makes a bundle's modules importable. @param {string} name */
export async function install(name) {
  await runtime.install(await asset(name));
}

/** A blob address works alike on a site and from disk. @param {string} name */
async function scriptAddress(name) {
  return URL.createObjectURL(new Blob([await asset(name)], { type: "text/javascript" }));
}

/** @param {string} cause */
function giveUp(cause) {
  if (!settled) showFailure(`Python did not start: ${cause}`);
  settled = true;
}

export async function startPython() {
  if (typeof WebAssembly !== "object") {
    return giveUp("this browser has no WebAssembly, or has it switched off.");
  }
  const [script, emscriptenScript] = [scriptAddress("runtime"), scriptAddress("emscripten")];
  const [bundle, wasm] = [asset("start"), wasmModule("wasm")];
  // PyScript takes a blob address for a version number, so it gets a plain one, mapped here.
  // Firefox ignores an import map that comes after any import, so there must be none above.
  const interpreter = new URL("interpreter.js", location.href).href;
  const imports = JSON.stringify({ imports: { [interpreter]: await script } });
  const map = Object.assign(document.createElement("script"), { type: "importmap", text: imports });
  document.head.append(map);
  addEventListener("py:done", () => giveUp("its code raised an error."), true);
  try {
    const emscripten = emscriptenScript.then((address) => import(address));
    runtime = await import(interpreter);
    await Promise.all([wasm, runtime.run(wasm, (await emscripten).default, bundle)]);
  } catch (error) {
    giveUp(`this browser may be too old or short of memory (${error}).`);
  }
}
