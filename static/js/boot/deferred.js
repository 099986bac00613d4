// `Promise.withResolvers`, which Safari lacks before 17.4.

/**
 * @template T
 * @typedef {{promise: Promise<T>, resolve(value: T | PromiseLike<T>): void, reject(reason: unknown): void}} Deferred
 */

/** @template T @returns {Deferred<T>} */
export function deferred() {
  /** @type {(value: T | PromiseLike<T>) => void} */
  let resolve = () => {};
  /** @type {(reason: unknown) => void} */
  let reject = () => {};
  /** @type {Promise<T>} */
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}
