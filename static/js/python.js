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
  const script = scriptAddress("runtime");
  const emscripten = scriptAddress("emscripten").then((address) => import(address));
  const [bundle, wasm] = [asset("start"), wasmModule("wasm")];
  const address = await script;
  // PyScript takes a blob address for a version number, so it gets a plain one, mapped here.
  const imports = JSON.stringify({ imports: { "./interpreter.js": address } });
  const map = Object.assign(document.createElement("script"), { type: "importmap", text: imports });
  document.head.append(map);
  addEventListener("py:done", () => giveUp("its code raised an error."), true);
  try {
    runtime = await import(address);
    await Promise.all([wasm, runtime.run(wasm, (await emscripten).default, bundle)]);
  } catch (error) {
    giveUp(`this browser may be too old or short of memory (${error}).`);
  }
}
