// A copy of Python's memory just after it has started, made once for each release on the visitor's
// own device. A later visit starts from it, which is far quicker than starting Python again.
import { release } from "../boot/page.js";
import { hasDecodedCopies, keepOnly } from "./offline.js";
import { openCache, stored } from "./cache.js";

/** Whether this visit started from a snapshot. */
let isUsed = false;

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function storedSnapshot() {
  if (!hasDecodedCopies()) return undefined;
  const memory = await stored(release.snapshot.key).then((copy) => copy?.arrayBuffer()).catch(() => undefined);
  isUsed = Boolean(memory);
  return memory;
}

/** Returns whether Python had started from one, which may then be why it failed. */
export async function discardSnapshot() {
  return isUsed && (await openCache()).delete(release.snapshot.key, { ignoreVary: true });
}

/**
 * The page's own Python already holds objects of this page, so a worker starts another.
 * @param {{runtime: Uint8Array, wasm: WebAssembly.Module, bundles: Uint8Array[]}} parts
 */
export async function keepSnapshot(parts) {
  const address = URL.createObjectURL(new Blob([`(${work})()`], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  try {
    worker.postMessage(parts);
    const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    if (data) await keepOnly(release.snapshot.key, new Response(data));
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}

/** This function's text is the whole worker, so it may use nothing from outside itself. */
function work() {
  self.onmessage = async ({ data: { runtime, wasm, bundles } }) => {
    try {
      new Function(new TextDecoder().decode(runtime))();
      /** @type {import("../runtime/runtime.js").Runtime} */
      const { snapshot } = Reflect.get(self, "wordleRuntime");
      self.postMessage(new Blob([await snapshot(wasm, bundles)]));
    } catch {
      self.postMessage(null);
    }
  };
}
