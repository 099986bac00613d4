// Starts PyScript on Pyodide from the downloaded assets, or says why it cannot.
import { asset, damaged, wasmModule } from "./assets.js";
import { say } from "../language/wording.js";
import { decodedCopy, mayBeDecoded, servedByWorker } from "../offline/offline.js";
import { discardSnapshot, storedSnapshot } from "../offline/snapshot.js";
import { find, release } from "./page.js";
import { reloadKeepingInput } from "./reload.js";
import { showFailure } from "./status.js";

/** Python needs a second or two once all has arrived. If it starts after this, the message goes. */
const START_SECONDS = 30;
/** To save time, the offline copy of these two is checked again only if Python fails to start. */
const USED_UNCHECKED = ["wasm", "runtime"];

let settled = false;
/** @type {import("../runtime/runtime.js").Runtime} */
let runtime;
/** @type {Promise<WebAssembly.Module>} */
export let compiled;

/** Python calls this once its own code runs. */
export function started() {
  settled = true;
  runtime.finishStartUp();
}

/** Makes a bundle's modules importable, and returns their paths. @param {string} name */
export async function install(name) {
  return runtime.install(await asset(name));
}

/** @param {Promise<void>} worded resolves when the page has its languages, which Python reads */
export function startPython(worded) {
  if (
    !HTMLScriptElement.supports?.("importmap") ||
    (release.packed && !window.DecompressionStream)
  ) {
    return showFailure(find("#failure").dataset.tooOld ?? "");
  }
  if (typeof WebAssembly !== "object") {
    return giveUp(say("this browser has no WebAssembly, or has it switched off."));
  }
  addEventListener("securitypolicyviolation", giveUpIfBlocked);
  addEventListener("py:done", () => diagnose(say("its code raised an error.")), true);
  run(worded).catch((error) => diagnose(say("this browser may be too old or short of memory ({error}).", { error })));
}

/** @param {Promise<void>} worded */
async function run(worded) {
  const [loading, wasm, code] = [loadRuntime(), wasmModule("wasm"), asset("start")];
  const bundle = worded.then(() => code);
  compiled = wasm;
  const arrived = Promise.all([loading, wasm, bundle]).then(() => {
    const cause = say("it was still starting after {seconds} seconds.", { seconds: START_SECONDS });
    setTimeout(diagnose, START_SECONDS * 1000, cause);
  });
  const running = Promise.all([storedSnapshot(), loading]).then(([memory]) => {
    runtime = Reflect.get(window, "wordleRuntime");
    return runtime.run(wasm, bundle, memory);
  });
  await Promise.all([arrived, running]);
}

/** The worker's copy comes with its compiled code, but only when it is run by its own address. */
function loadRuntime() {
  if (!servedByWorker()) return downloadRuntime();
  // The script is empty if the worker has no copy.
  const unlessRun = () => ("wordleRuntime" in window ? undefined : downloadRuntime());
  return runScript(release.assets.runtime.key).then(unlessRun, downloadRuntime);
}

/** A blob address works alike on a site and from disk. */
async function downloadRuntime() {
  const copy = mayBeDecoded("runtime") && (await decodedCopy("runtime"));
  const script = copy ? await copy.blob() : new Blob([await asset("runtime")], { type: "text/javascript" });
  await runScript(URL.createObjectURL(script));
}

/** @param {string} src */
function runScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("Its script was not allowed to run"));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * Rules out damage before it blames `cause`. A damaged asset shows its own message and waits for
 * Retry. The page then reloads, since Pyodide cannot start twice.
 * @param {string} cause
 */
async function diagnose(cause) {
  if (settled) return;
  await Promise.all(USED_UNCHECKED.map(asset));
  if (USED_UNCHECKED.some((name) => damaged.has(name))) reloadKeepingInput();
  else if (await discardSnapshot()) reloadKeepingInput();
  else giveUp(cause);
}

/**
 * A host can send a stricter policy than the page's own.
 * @param {SecurityPolicyViolationEvent} event
 */
function giveUpIfBlocked({ blockedURI, disposition, effectiveDirective }) {
  const needed = /^(blob|data|eval|wasm-eval)\b/.exec(blockedURI);
  if (!needed || disposition !== "enforce" || !/^(script|connect)-src/.test(effectiveDirective))
    return;
  giveUp(say("this site’s content security policy blocks “{feature}”, which the page needs.", { feature: needed[1] }));
}

/** @param {string} cause */
function giveUp(cause) {
  if (!settled) showFailure(say("Python did not start: {cause}", { cause }));
  settled = true;
}
