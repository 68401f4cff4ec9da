// Decompresses raw LZMA with lp = 0 and pb = 0. It is a sixth smaller than gzip, the best that
// browsers unpack themselves; a library to unpack it would weigh several times this file.

/** How many bits of a byte predict the next one (lc). pack/src/payload.rs must agree. */
const CONTEXT_BITS = 2;

/** Reads bits that are coded by how likely they are, and learns those odds as it goes. */
class RangeDecoder {
  #range = 2 ** 32 - 1;
  #code = 0;
  #next = 5;
  #bytes;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#code = new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
  }

  /**
   * @param {Uint16Array} odds Chances of a 0, in 2048ths.
   * @param {number} index
   */
  bit(odds, index) {
    const bound = (this.#range >>> 11) * odds[index];
    const bit = this.#code < bound ? 0 : 1;
    if (bit) {
      this.#range -= bound;
      this.#code -= bound;
      odds[index] -= odds[index] >> 5;
    } else {
      this.#range = bound;
      odds[index] += (2048 - odds[index]) >> 5;
    }
    this.#refill();
    return bit;
  }

  /**
   * A number, highest bit first. Each bit has odds of its own for the bits before it.
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} bits
   */
  number(odds, start, bits) {
    let path = 1;
    for (let read = 0; read < bits; read++) path = 2 * path + this.bit(odds, start + path);
    return path - (1 << bits);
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
    let number = 0;
    for (let read = 0; read < bits; read++) {
      this.#range >>>= 1;
      const bit = this.#code < this.#range ? 0 : 1;
      this.#code -= bit * this.#range;
      number = 2 * number + bit;
      this.#refill();
    }
    return number;
  }

  #refill() {
    if (this.#range >= 2 ** 24) return;
    this.#range *= 256;
    this.#code = 256 * this.#code + this.#bytes[this.#next++];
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
    let agrees = state >= 7;
    let path = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = coder.bit(literals, start + (agrees ? 0x100 << guess : 0) + path);
      agrees &&= bit === guess;
      path = 2 * path + bit;
    }
    return path - 0x100;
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

  // Returns its length, and leaves its distance first among the four.
  const readMatch = () => {
    const before = state;
    if (!coder.bit(isRepeat, before)) {
      state = before < 7 ? 7 : 10;
      const length = readLength(newLengths);
      distances.copyWithin(1, 0)[0] = readDistance(length);
      return length;
    }
    if (coder.bit(isOlder, before)) {
      const which = coder.bit(isPastSecond, before) ? 2 + coder.bit(isFourth, before) : 1;
      distances.unshift(...distances.splice(which, 1));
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
