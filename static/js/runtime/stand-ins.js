// Inside the runtime's bundle, and nowhere else, these take the place of the globals they name.
// That steers Pyodide without editing it.
import { deferred } from "../boot/deferred.js";

/**
 * The WebAssembly that the page compiled while it downloaded.
 * @type {import("../boot/deferred.js").Deferred<WebAssembly.Module>}
 */
export const compiled = deferred();
/** Rejects if that cannot be instantiated, where Pyodide would only log a warning and hang. */
export const instantiation = deferred();

/** Pyodide would download its WebAssembly and its library here. It gets both from us instead. */
async function fetch() {
  return new Response();
}

/** @param {unknown} _ @param {WebAssembly.Imports} imports */
async function instantiate(_, imports) {
  const module = await compiled.promise;
  const instance = WebAssembly.instantiate(module, imports);
  instance.catch(instantiation.reject);
  return { module, instance: await instance };
}

export { fetch, instantiate as "WebAssembly.instantiateStreaming" };
