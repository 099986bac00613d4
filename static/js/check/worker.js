// The program of the worker that runs a reader's code.

/** This function's text is the whole worker, so it may use nothing from outside itself. */
export function work() {
  /** @param {MessagePort | typeof self} source @returns {Promise<MessageEvent>} */
  const nextMessage = (source) => new Promise((heard) => (source.onmessage = heard));

  /** The page's own runtime script starts this Python too. @param {import("./sandbox.js").Parts} parts */
  async function start({ runtime, wasm, bundles }) {
    new Function(new TextDecoder().decode(runtime))();
    /** @type {import("../runtime/runtime.js").Runtime} */
    const { runAlone } = Reflect.get(self, "wordleRuntime");
    const python = await runAlone(WebAssembly.compile(wasm), bundles);
    python.setStdin({ error: true });
    python.setStdout({ write: (bytes) => bytes.length });
    python.setStderr({ write: (bytes) => bytes.length });
    return python.pyimport("sandbox_hooks");
  }

  /** @param {MessagePort} port */
  async function serve(port) {
    const starting = start((await nextMessage(port)).data);
    const [hooks, request] = await Promise.all([starting, nextMessage(port)]);
    port.postMessage(0);
    return hooks.run(request.data, (/** @type {number} */ done) => port.postMessage(done));
  }

  nextMessage(self).then(({ ports: [port] }) =>
    serve(port).then(
      (text) => port.postMessage({ ending: "done", text }),
      (error) => port.postMessage({ ending: "crashed", text: String(error) }),
    ),
  );
}
