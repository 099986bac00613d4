// Inside the runtime's bundle, and nowhere else, these take the place of the globals they name.
// That steers Pyodide without editing it.

/** The WebAssembly that the page compiled while it downloaded. */
export const compiled = /** @type {PromiseWithResolvers<WebAssembly.Module>} */ (
  Promise.withResolvers()
);
/** Rejects if that cannot be instantiated, where Pyodide would only log a warning and hang. */
export const instantiation = Promise.withResolvers();

/** Pyodide asks for its WebAssembly and its library, and is handed both another way. */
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
