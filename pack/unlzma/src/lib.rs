//! Decompresses raw LZMA with lp = 0 and pb = 0, as under 3 KB of wasm.
//!
//! LZMA is a sixth smaller than gzip, the best that browsers unpack themselves. A library to unpack
//! it would weigh several times this, and the same code in JS is too slow in WebKit.

#![no_std]

#[cfg(target_arch = "wasm32")]
mod export;
mod range;

use range::{Chance, EVEN, RangeDecoder};

/// How many bits of a byte predict the next one (lc).
pub const CONTEXT_BITS: u32 = 2;

/// A state stands for the kinds of the last few packets. Those from here on follow a match.
const AFTER_MATCH: usize = 7;
const STATES: usize = 12;

/// Fills `out`. `None` if the data is damaged in a way that shows.
pub fn decompress(packed: &[u8], out: &mut [u8]) -> Option<()> {
    let mut decoder = Decoder {
        coder: RangeDecoder::new(packed)?,
        state: 0,
        distances: [1; 4],
        choices: [[EVEN; 6]; STATES],
        literals: [[[EVEN; 256]; 3]; 1 << CONTEXT_BITS],
        lengths: [[EVEN; 274]; 2],
        magnitudes: [[EVEN; 64]; 4],
        low_bits: [EVEN; 128],
        last_four_bits: [EVEN; 16],
    };
    let mut done = 0;
    // Each packet is a literal byte, or a match: a length of earlier output to copy.
    while done < out.len() {
        if decoder.chooses(Choice::Match) {
            for _ in 0..decoder.read_match()? {
                *out.get_mut(done)? = *out.get(done.wrapping_sub(decoder.distances[0]))?;
                done += 1;
            }
        } else {
            let back = |distance| out.get(done.wrapping_sub(distance)).copied().unwrap_or(0);
            out[done] = decoder.read_literal(back(1), back(decoder.distances[0]));
            done += 1;
        }
    }
    Some(())
}

/// The questions that tell a packet's kind.
enum Choice {
    Match,
    /// Is it at one of the last four distances?
    Repeat,
    PastFirst,
    PastSecond,
    Fourth,
    /// Is it longer than one byte?
    Long,
}

struct Decoder<'a> {
    coder: RangeDecoder<'a>,
    state: usize,
    /// Of the last matches, latest first.
    distances: [usize; 4],
    choices: [[Chance; 6]; STATES],
    /// By the byte before. Then plain, or while a 0 is expected, or while a 1 is.
    literals: [[[Chance; 256]; 3]; 1 << CONTEXT_BITS],
    /// For new distances, and for repeated ones.
    lengths: [[Chance; 274]; 2],
    magnitudes: [[Chance; 64]; 4],
    low_bits: [Chance; 128],
    last_four_bits: [Chance; 16],
}

impl Decoder<'_> {
    fn chooses(&mut self, choice: Choice) -> bool {
        self.coder.bit(&mut self.choices[self.state.min(STATES - 1)][choice as usize])
    }

    /// After a match, the byte that would have come next in it makes some bits more likely.
    fn read_literal(&mut self, previous: u8, expected: u8) -> u8 {
        let odds = &mut self.literals[usize::from(previous >> (8 - CONTEXT_BITS))];
        let (mut path, mut bits_left) = (1, 8);
        let mut agrees = self.state >= AFTER_MATCH;
        while agrees && bits_left > 0 {
            bits_left -= 1;
            let guess = usize::from(expected >> bits_left & 1);
            path = self.coder.extend(&mut odds[1 + guess], path, 1);
            agrees = path & 1 == guess;
        }
        self.state = self.state.saturating_sub(if self.state < 10 { 3 } else { 6 });
        self.coder.extend(&mut odds[0], path, bits_left) as u8
    }

    /// Returns its length, and leaves its distance first among the four.
    fn read_match(&mut self) -> Option<usize> {
        let follows_match = self.state >= AFTER_MATCH;
        let [first, second, third, fourth] = self.distances;
        if !self.chooses(Choice::Repeat) {
            self.state = if follows_match { 10 } else { 7 };
            let length = self.read_length(false);
            self.distances = [self.read_distance(length)?, first, second, third];
            return Some(length);
        }
        if self.chooses(Choice::PastFirst) {
            self.distances = if !self.chooses(Choice::PastSecond) {
                [second, first, third, fourth]
            } else if !self.chooses(Choice::Fourth) {
                [third, first, second, fourth]
            } else {
                [fourth, first, second, third]
            };
        } else if !self.chooses(Choice::Long) {
            self.state = if follows_match { 11 } else { 9 };
            return Some(1);
        }
        self.state = if follows_match { 11 } else { 8 };
        Some(self.read_length(true))
    }

    fn read_length(&mut self, is_repeat: bool) -> usize {
        let odds = &mut self.lengths[usize::from(is_repeat)];
        if !self.coder.bit(&mut odds[0]) {
            2 + self.coder.number(&mut odds[2..], 3)
        } else if !self.coder.bit(&mut odds[1]) {
            10 + self.coder.number(&mut odds[10..], 3)
        } else {
            18 + self.coder.number(&mut odds[18..], 8)
        }
    }

    fn read_distance(&mut self, length: usize) -> Option<usize> {
        let magnitude = self.coder.number(&mut self.magnitudes[(length - 2).min(3)], 6);
        if magnitude < 4 {
            return Some(1 + magnitude);
        }
        let bits = magnitude as u32 / 2 - 1;
        let least = (2 + magnitude % 2) << bits;
        let rest = if magnitude < 14 {
            self.coder.reversed_number(self.low_bits.get_mut(least - magnitude..)?, bits)
        } else {
            let high = self.coder.plain_number(bits - 4);
            16 * high + self.coder.reversed_number(&mut self.last_four_bits, 4)
        };
        Some(1 + least + rest)
    }
}
