// Reads the packed part of the one file. pack/src/payload.rs writes it, and gives the layout.

import { decompress } from "./lzma.js";
import { rejoin } from "./streams.js";

/** @param {string} base64 */
export function unpack(base64) {
  const packed = fromBase64(base64);
  const bytes = decompress(packed.subarray(4), sizeAt(packed, 0));
  const parts = [];
  for (let start = 4; start <= bytes.length; ) {
    const end = start + sizeAt(bytes, start - 4);
    parts.push(bytes.subarray(start, end));
    start = end + 4;
  }
  const [script, ...streams] = parts;
  return { script: new TextDecoder().decode(script), wasm: rejoin(streams) };
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} place
 */
function sizeAt(bytes, place) {
  return new DataView(bytes.buffer).getUint32(place, true);
}
