/** wordle/site/runtime/node/bundle.js makes this from the package xz-decompress. */
declare module "xz-decoder" {
  /** Each call gives a copy of the library that shares nothing with the others. */
  export default function newDecoder(): new (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array<ArrayBuffer>>;
}
