// Rejoins a wasm module from its streams. pack/src/streams.rs deals them out, and says what each holds.

const [BLOCK, IF, END, I32_EQ, I32_ADD, I32_ROTR] = [0x02, 0x04, 0x0b, 0x46, 0x6a, 0x78];

class Stream {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  read() {
    return this.bytes[this.at++];
  }

  /** @param {number} byte */
  write(byte) {
    this.bytes[this.at++] = byte;
  }

  /** @param {Uint8Array} bytes */
  writeAll(bytes) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** @param {Stream} source */
  copyNumber(source) {
    do this.bytes[this.at] = source.bytes[source.at++];
    while (this.bytes[this.at++] & 0x80);
  }

  /** @param {Stream} source Holds a length, then that many bytes. */
  copyCounted(source) {
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = source.read();
      length |= (byte & 0x7f) << shift;
    }
    while (length--) this.write(source.read());
  }

  /** @param {number} start Puts the size of all that follows this place in front of it. */
  insertSize(start) {
    const size = leb128(this.at - start);
    this.bytes.copyWithin(start + size.length, start, this.at).set(size, start);
    this.at += size.length;
  }
}

/** @param {Uint8Array[]} parts */
export function rejoin(parts) {
  const streams = parts.map((bytes) => new Stream(bytes));
  const [tail, head, routes, declarations, irregular, opcodes, offsets, addends, factors, constants] =
    streams;
  const sources = Array.from(routes.bytes, (route) => (route ? streams[route] : null));
  // The functions' sizes are all that is added, and they are shorter than the functions.
  const out = new Stream(new Uint8Array(2 * parts.reduce((sum, part) => sum + part.length, 0)));

  const sourceOfConstant = () => {
    const nextOpcode = opcodes.bytes[opcodes.at];
    if (nextOpcode === I32_ADD) return addends;
    return nextOpcode >= I32_EQ && nextOpcode <= I32_ROTR ? factors : constants;
  };

  const copyInstruction = () => {
    const opcode = opcodes.read();
    out.write(opcode);
    const source = sources[opcode];
    // A load or store has its alignment before its offset.
    if (source === offsets) out.copyNumber(opcodes);
    if (source === irregular) out.copyCounted(source);
    else if (source) out.copyNumber(source === constants ? sourceOfConstant() : source);
    return opcode;
  };

  const copyFunction = () => {
    const start = out.at;
    out.copyCounted(declarations);
    for (let openBlocks = 1; openBlocks; ) {
      const opcode = copyInstruction();
      if (opcode === END) openBlocks--;
      else if (opcode >= BLOCK && opcode <= IF) openBlocks++;
    }
    out.insertSize(start);
  };

  out.writeAll(head.bytes);
  while (opcodes.at < opcodes.bytes.length) copyFunction();
  out.writeAll(tail.bytes);
  return out.bytes.subarray(0, out.at);
}

/**
 * @param {number} number
 * @returns {number[]} Seven bits a byte, with the top bit set in all but the last.
 */
function leb128(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >> 7)];
}
