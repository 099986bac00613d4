// Decodes the three large assets, which are sent as xz: a quarter smaller than a host's gzip.
import newDecoder from "xz-decoder";

/** The decoder would otherwise hold up typing for as long as its input lasted. */
const SLICE_MS = 10;

/**
 * @param {ReadableStream<Uint8Array>} packed
 * @param {(error: unknown) => unknown} [explain] gives the error to fail with
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function decoded(packed, explain = (error) => error) {
  // One copy of the library decodes one stream at a time, and these arrive together.
  const XzReadableStream = newDecoder();
  const reader = new XzReadableStream(packed).getReader();
  let pauseAt = 0;
  return new ReadableStream({
    async pull(controller) {
      if (performance.now() > pauseAt) {
        await nextTask();
        pauseAt = performance.now() + SLICE_MS;
      }
      const { done, value } = await reader.read().catch((error) => Promise.reject(explain(error)));
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

/** A timer would wait a whole second in a background tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((heard) => (port1.onmessage = heard)).then(() => port1.close());
}
