// Rejoins a wasm module from its streams. pack/src/streams.rs deals them out, and says what each holds.

const [TAIL, HEAD, ROUTES, DECLARATIONS, OPCODES] = [0, 1, 2, 3, 4];
const [OFFSETS, ADDENDS, FACTORS, CONSTANTS, IRREGULAR] = [8, 9, 10, 11, 13];
const [BLOCK, IF, END, I32_EQ, I32_ADD, I32_ROTR] = [0x02, 0x04, 0x0b, 0x46, 0x6a, 0x78];

/** @param {Uint8Array[]} streams */
export function rejoin(streams) {
  const [routes, opcodes] = [streams[ROUTES], streams[OPCODES]];
  const cursors = new Int32Array(streams.length);
  // The functions' sizes are all that is added, and they are shorter than the functions.
  const out = new Uint8Array(2 * streams.reduce((sum, stream) => sum + stream.length, 0));
  let at = 0;

  /** @param {number} stream */
  const next = (stream) => streams[stream][cursors[stream]++];

  /** @param {ArrayLike<number>} bytes */
  const append = (bytes) => {
    out.set(bytes, at);
    at += bytes.length;
  };

  /** @param {number} stream */
  const copyNumber = (stream) => {
    do out[at] = next(stream);
    while (out[at++] & 0x80);
  };

  /** @param {number} stream */
  const copyWithLength = (stream) => {
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = next(stream);
      length |= (byte & 0x7f) << shift;
    }
    while (length--) out[at++] = next(stream);
  };

  const copyInstructions = () => {
    for (let openBlocks = 1; openBlocks; ) {
      const opcode = next(OPCODES);
      out[at++] = opcode;
      if (opcode === END) openBlocks--;
      else if (opcode >= BLOCK && opcode <= IF) openBlocks++;

      const route = routes[opcode];
      // A load or store has its alignment before its offset.
      if (route === OFFSETS) copyNumber(OPCODES);
      if (route === IRREGULAR) copyWithLength(route);
      else if (route) copyNumber(route === CONSTANTS ? routeOfConstant(opcodes[cursors[OPCODES]]) : route);
    }
  };

  append(streams[HEAD]);
  while (cursors[OPCODES] < opcodes.length) {
    const start = at;
    copyWithLength(DECLARATIONS);
    copyInstructions();
    const size = leb128(at - start);
    out.copyWithin(start + size.length, start, at).set(size, start);
    at += size.length;
  }
  append(streams[TAIL]);
  return out.subarray(0, at);
}

/** @param {number} nextOpcode */
function routeOfConstant(nextOpcode) {
  if (nextOpcode === I32_ADD) return ADDENDS;
  return nextOpcode >= I32_EQ && nextOpcode <= I32_ROTR ? FACTORS : CONSTANTS;
}

/**
 * @param {number} number
 * @returns {number[]} Seven bits a byte, with the top bit set in all but the last.
 */
function leb128(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >> 7)];
}
