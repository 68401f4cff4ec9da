// Decompresses raw LZMA with lp = 0 and pb = 0. It is a sixth smaller than gzip, the best that
// browsers unpack themselves; a library to unpack it would weigh several times this file.

/** How many bits of a byte predict the next one (lc). pack/src/payload.rs must agree. */
const CONTEXT_BITS = 2;

/** Reads bits that are coded by how likely they are, and learns those odds as it goes. */
class RangeDecoder {
  /** The range, and the code's place in it. As fields, numbers this large would be floats. */
  #state = new Int32Array(2);
  #next = 5;
  #bytes;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#state.set([-1, new DataView(bytes.buffer, bytes.byteOffset).getInt32(1)]);
  }

  /**
   * Appends bits to `path`, each read with the odds that the path so far picks. Nearly all the time
   * goes here, so it is one small loop, which browsers optimise soonest.
   * @param {Uint16Array} odds Chances of a 0, in 2048ths.
   * @param {number} start
   * @param {number} path
   * @param {number} bits
   */
  extend(odds, start, path, bits) {
    let range = this.#state[0];
    let code = this.#state[1];
    for (let read = 0; read < bits; read++) {
      const chance = odds[start + path];
      const bound = Math.imul(range >>> 11, chance);
      const bit = +(code >>> 0 >= bound >>> 0);
      // Masks stand in for an `if`, which the processor would often guess wrongly.
      const ifOne = -bit | 0;
      const ifZero = bit - 1;
      range = (bound & ifZero) | ((range - bound) & ifOne);
      code = (code - (bound & ifOne)) | 0;
      odds[start + path] = chance + (((2048 - chance) >> 5) & ifZero) - ((chance >> 5) & ifOne);
      path = 2 * path + bit;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | this.#bytes[this.#next++];
      }
    }
    this.#state[0] = range;
    this.#state[1] = code;
    return path;
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} index
   */
  bit(odds, index) {
    return this.extend(odds, index, 0, 1);
  }

  /**
   * A number, highest bit first.
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} bits
   */
  number(odds, start, bits) {
    return this.extend(odds, start, 1, bits) - (1 << bits);
  }

  /**
   * The same, lowest bit first.
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} bits
   */
  reversedNumber(odds, start, bits) {
    const number = this.number(odds, start, bits);
    let reversed = 0;
    for (let place = 0; place < bits; place++) reversed = 2 * reversed + ((number >> place) & 1);
    return reversed;
  }

  /** @param {number} bits Each as likely to be 0 as 1. */
  plainNumber(bits) {
    let range = this.#state[0];
    let code = this.#state[1];
    let number = 0;
    for (let read = 0; read < bits; read++) {
      range >>>= 1;
      const bit = +(code >>> 0 >= range);
      code = (code - (range & -bit)) | 0;
      number = 2 * number + bit;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | this.#bytes[this.#next++];
      }
    }
    this.#state[0] = range;
    this.#state[1] = code;
    return number;
  }
}

/** @param {number} count */
const evenOdds = (count) => new Uint16Array(count).fill(1024);

/**
 * Each packet is a literal byte, or a match: a length of earlier output to copy, at a new distance
 * or at one of the last four. The state, 0 to 11, stands for the kinds of the last few packets.
 * @param {Uint8Array} packed
 * @param {number} size
 */
export function decompress(packed, size) {
  const coder = new RangeDecoder(packed);
  const out = new Uint8Array(size);
  const [isMatch, isRepeat, isOlder, isPastSecond, isFourth, isLong] = Array(6).fill(12).map(evenOdds);
  const [literals, newLengths, repeatLengths] = [0x300 << CONTEXT_BITS, 274, 274].map(evenOdds);
  const [magnitudes, lowBits, lastFourBits] = [4 << 6, 128, 16].map(evenOdds);
  const distances = [1, 1, 1, 1];
  let state = 0;
  let at = 0;

  // After a match, the byte that would have come next in it makes some bits more likely.
  const readLiteral = () => {
    const start = 0x300 * (at ? out[at - 1] >> (8 - CONTEXT_BITS) : 0);
    const expected = state < 7 ? 0 : out[at - distances[0]];
    let path = 1;
    let bitsLeft = 8;
    for (let agrees = state >= 7; agrees && bitsLeft; ) {
      const guess = (expected >> --bitsLeft) & 1;
      path = coder.extend(literals, start + (0x100 << guess), path, 1);
      agrees = (path & 1) === guess;
    }
    return coder.extend(literals, start, path, bitsLeft) - 0x100;
  };

  /** @param {Uint16Array} odds */
  const readLength = (odds) => {
    if (!coder.bit(odds, 0)) return 2 + coder.number(odds, 2, 3);
    if (!coder.bit(odds, 1)) return 10 + coder.number(odds, 10, 3);
    return 18 + coder.number(odds, 18, 8);
  };

  /** @param {number} length */
  const readDistance = (length) => {
    const magnitude = coder.number(magnitudes, Math.min(length - 2, 3) << 6, 6);
    if (magnitude < 4) return 1 + magnitude;
    const bits = (magnitude >> 1) - 1;
    const least = (2 + (magnitude & 1)) << bits;
    if (magnitude < 14) return 1 + least + coder.reversedNumber(lowBits, least - magnitude, bits);
    return 1 + least + 16 * coder.plainNumber(bits - 4) + coder.reversedNumber(lastFourBits, 0, 4);
  };

  /**
   * @param {number} distance
   * @param {number} dropped The place of the distance that makes room for it.
   */
  const putFirst = (distance, dropped) => {
    for (let place = dropped; place > 0; place--) distances[place] = distances[place - 1];
    distances[0] = distance;
  };

  // Returns its length, and leaves its distance first among the four.
  const readMatch = () => {
    const before = state;
    if (!coder.bit(isRepeat, before)) {
      state = before < 7 ? 7 : 10;
      const length = readLength(newLengths);
      putFirst(readDistance(length), 3);
      return length;
    }
    if (coder.bit(isOlder, before)) {
      const which = coder.bit(isPastSecond, before) ? 2 + coder.bit(isFourth, before) : 1;
      putFirst(distances[which], which);
    } else if (!coder.bit(isLong, before)) {
      state = before < 7 ? 9 : 11;
      return 1;
    }
    state = before < 7 ? 8 : 11;
    return readLength(repeatLengths);
  };

  while (at < size) {
    if (coder.bit(isMatch, state)) {
      for (const end = at + readMatch(); at < end; at++) out[at] = out[at - distances[0]];
    } else {
      out[at] = readLiteral();
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    }
  }
  return out;
}
