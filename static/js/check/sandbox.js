// Runs a reader's code where it can reach nothing. Each run has a worker of its own.
//
// A worker made from a `data:` address has an opaque origin, and so no storage. It takes the
// content security policy of the document that makes it. That is an empty frame, whose policy
// forbids every request. Removing the frame ends the worker, even in an endless loop.
import { work } from "./worker.js";

/** @typedef {{runtime: Uint8Array, wasm: Uint8Array, bundles: Uint8Array[]}} Parts */
/** @typedef {{ending: "done" | "timeout" | "crashed", text: string}} Outcome */

const POLICY = "default-src 'none'; script-src data: 'unsafe-inline' 'unsafe-eval'";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [toWorker, failures] }) => {
  if (source !== parent) return;
  const worker = (window.worker = new Worker(data, { type: "module" }));
  worker.onerror = ({ message }) => failures.postMessage(message ?? "");
  worker.postMessage(null, [toWorker]);
};
</script>`;
const WORKER = `data:text/javascript,${encodeURIComponent(`(${work})()`)}`;
/** Time limits in seconds: to start, to go without progress, and for the whole check. */
const LIMITS = { start: 60, stall: 5, total: 60 };

export class Sandbox {
  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.next = new Run(parts);
  }

  /**
   * Hands over the waiting worker. The next one starts when this one ends, while the reader reads.
   * @param {string} request the arguments of `run` in wordle/site/runtime/sandbox_hooks.py, as JSON
   * @param {HTMLProgressElement} bar
   */
  run(request, bar) {
    if (this.next.isUsed) this.next = new Run(this.parts);
    const run = this.next;
    run.begin(request, bar);
    run.outcome.then(() => {
      if (this.next === run) this.next = new Run(this.parts);
    });
    return run;
  }
}

/** One worker, from its start until it has given one result. */
class Run {
  /** @param {Parts} parts */
  constructor(parts) {
    const [talk, failures] = [new MessageChannel(), new MessageChannel()];
    this.ports = [talk.port1, failures.port1];
    this.frame = frameWithWorker([talk.port2, failures.port2]);
    this.isUsed = false;
    this.timers = { start: 0, stall: 0, total: 0 };
    /** @type {(outcome: Outcome) => void} */
    this.resolve = () => {};
    /** @type {Promise<Outcome>} */
    this.outcome = new Promise((resolve) => (this.resolve = resolve));
    failures.port1.onmessage = ({ data }) => this.end("crashed", data);
    talk.port1.postMessage(parts);
  }

  /** @param {string} request @param {HTMLProgressElement} bar */
  begin(request, bar) {
    this.isUsed = true;
    bar.removeAttribute("value");
    this.setLimit("start");
    const [port] = this.ports;
    port.onmessage = ({ data }) => this.hear(data, bar);
    port.postMessage(request);
  }

  /**
   * A number is progress, and the first comes just before the reader's code runs. That code could
   * send any message, so none extends the total limit.
   * @param {any} message
   * @param {HTMLProgressElement} bar
   */
  hear(message, bar) {
    if (!Number.isFinite(message)) {
      return this.end(message?.ending === "done" ? "done" : "crashed", String(message?.text));
    }
    bar.value = message;
    clearTimeout(this.timers.start);
    if (!this.timers.total) this.setLimit("total");
    this.setLimit("stall");
  }

  /** @param {keyof typeof LIMITS} name */
  setLimit(name) {
    const expire = () =>
      name === "start" ? this.end("crashed") : this.end("timeout", `${LIMITS[name]}`);
    clearTimeout(this.timers[name]);
    this.timers[name] = window.setTimeout(expire, LIMITS[name] * 1000);
  }

  /** Only the first ending counts. @param {Outcome["ending"]} ending */
  end(ending, text = "") {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    for (const port of this.ports) port.close();
    this.frame.remove();
    this.isUsed = true;
    this.resolve({ ending, text });
  }

  stop() {
    this.end("crashed");
  }
}

/** @param {MessagePort[]} ports */
function frameWithWorker(ports) {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: FRAME, hidden: true });
  frame.onload = () => frame.contentWindow?.postMessage(WORKER, "*", ports);
  document.body.append(frame);
  return frame;
}
