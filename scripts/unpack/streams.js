// Rejoins a wasm module from its streams. pack/src/streams.rs deals them out, and says what each holds.

/** How an operand is stored, as in pack/src/forms.rs. The first way, 0, is not at all. */
const [NUMBER, INLINE, COUNTED, LOCAL] = [1, 2, 3, 4];

export class Stream {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  read() {
    return this.bytes[this.at++];
  }

  /** Seven bits a byte, with the top bit set in all but the last. */
  readNumber() {
    let number = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = this.read();
      number |= (byte & 0x7f) << shift;
    }
    return number;
  }

  /** A length, then that many bytes. */
  readCounted() {
    const length = this.readNumber();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @param {number} byte */
  write(byte) {
    this.bytes[this.at++] = byte;
  }

  /** @param {number} number */
  writeNumber(number) {
    for (; number >= 0x80; number >>= 7) this.write(number | 0x80);
    this.write(number);
  }

  /** @param {Uint8Array} bytes */
  writeAll(bytes) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** @param {Stream} source The number may be too wide for `readNumber`. */
  copyNumber(source) {
    do this.bytes[this.at] = source.bytes[source.at++];
    while (this.bytes[this.at++] & 0x80);
  }
}

/** @param {Uint8Array[]} parts */
export function rejoin(parts) {
  const [tail, head, preambles, code, ...ofForms] = parts.map((bytes) => new Stream(bytes));
  const forms = ofForms.map((operands) => {
    const storage = operands.read();
    const [opcode, secondByte = -1] = operands.readCounted();
    return { storage, opcode, secondByte, operands: storage === INLINE ? code : operands };
  });
  // No byte of the streams stands for more than a few bytes of the module.
  const room = 4 * parts.reduce((sum, part) => sum + part.length, 0);
  const [wasm, body] = [room, room].map((size) => new Stream(new Uint8Array(size)));

  /** @param {number[]} recentLocals */
  const copyInstruction = (recentLocals) => {
    const { storage, opcode, secondByte, operands } = forms[code.read()];
    body.write(opcode);
    if (secondByte >= 0) body.write(secondByte);
    if (storage === LOCAL) body.writeNumber(touchLocal(recentLocals, operands.readNumber()));
    else if (storage === NUMBER || storage === INLINE) body.copyNumber(operands);
    else if (storage === COUNTED) body.writeAll(operands.readCounted());
  };

  wasm.writeAll(head.bytes);
  while (code.at < code.bytes.length) {
    const count = preambles.readNumber();
    body.at = 0;
    body.writeAll(preambles.readCounted());
    const recentLocals = [preambles.readNumber()];
    for (let done = 0; done < count; done++) copyInstruction(recentLocals);
    wasm.writeNumber(body.at);
    wasm.writeAll(body.bytes.subarray(0, body.at));
  }
  wasm.writeAll(tail.bytes);
  return wasm.bytes.subarray(0, wasm.at);
}

/**
 * The local at this place, which then moves up. `RecentLocals` in pack/src/forms.rs does the reverse.
 * @param {number[]} recent
 * @param {number} place
 */
function touchLocal(recent, place) {
  while (recent.length <= place) recent.push(recent.length - 1);
  const local = recent[place];
  for (; place > 1; place--) recent[place] = recent[place - 1];
  recent[place] = local;
  return local;
}
