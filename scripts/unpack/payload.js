// Reads the packed part of the one file. pack/src/payload.rs writes it, and gives the layout.

import { rejoin, Stream } from "./streams.js";

const WASM_PAGE_BYTES = 65536;

/** @param {string} payload */
export function unpack(payload) {
  const [decoder, packed] = payload.split(" ").map(fromBase64);
  const source = new Stream(packed);
  const size = source.readNumber();
  const unpacked = new Stream(decompress(decoder, source.readCounted(), size));
  const parts = [];
  while (unpacked.at < size) parts.push(unpacked.readCounted());
  const [script, ...streams] = parts;
  return { script: new TextDecoder().decode(script), wasm: rejoin(streams) };
}

/**
 * @param {BufferSource} decoder The wasm of pack/unlzma.
 * @param {Uint8Array} packed
 * @param {number} size
 */
function decompress(decoder, packed, size) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decoder));
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const start = WASM_PAGE_BYTES * memory.grow(Math.ceil((packed.length + size) / WASM_PAGE_BYTES));
  const bytes = new Uint8Array(memory.buffer, start, packed.length + size);
  bytes.set(packed);
  /** @type {Function} */ (exports.decompress)(start, packed.length, size);
  return bytes.slice(packed.length);
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
