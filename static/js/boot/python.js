// Starts PyScript on Pyodide from the downloaded assets.
import { asset, wasmModule } from "./assets.js";
import { servedByWorker } from "../offline/offline.js";
import { release } from "./page.js";
import { showFailure } from "./status.js";

let settled = false;
/** @type {import("../runtime/runtime.js").Runtime} */
let runtime;

/** Python calls this once its own code runs. */
export function started() {
  settled = true;
}

/** Makes a bundle's modules importable, and returns their paths. @param {string} name */
export async function install(name) {
  return runtime.install(await asset(name));
}

/** @param {string} src */
function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** A blob address works alike on a site and from disk. */
async function downloadRuntime() {
  const script = new Blob([await asset("runtime")], { type: "text/javascript" });
  await runScript(URL.createObjectURL(script));
}

/** The worker's copy comes with its compiled code, but only when it is run by its own address. */
function loadRuntime() {
  if (!servedByWorker()) return downloadRuntime();
  return runScript(release.assets.runtime.path).catch(downloadRuntime);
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
  const [loading, wasm, bundle] = [loadRuntime(), wasmModule("wasm"), asset("start")];
  addEventListener("py:done", () => giveUp("its code raised an error."), true);
  try {
    await loading;
    runtime = Reflect.get(window, "wordleRuntime");
    await Promise.all([wasm, runtime.run(wasm, bundle)]);
  } catch (error) {
    giveUp(`this browser may be too old or short of memory (${error}).`);
  }
}
