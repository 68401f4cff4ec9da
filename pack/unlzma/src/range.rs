//! Reads bits that are coded by how likely they are, and learns those odds as it goes.

/// The chance of a 0, in 2048ths.
pub type Chance = u16;
pub const EVEN: Chance = 1024;

pub struct RangeDecoder<'a> {
    range: u32,
    /// The place within the range.
    code: u32,
    bytes: core::slice::Iter<'a, u8>,
}

impl RangeDecoder<'_> {
    pub fn new(packed: &[u8]) -> Option<RangeDecoder<'_>> {
        let (&[_, code @ ..], rest) = packed.split_first_chunk::<5>()?;
        Some(RangeDecoder { range: u32::MAX, code: u32::from_be_bytes(code), bytes: rest.iter() })
    }

    /// Appends bits to `path`, each read with the chance that the path so far picks.
    pub fn extend(&mut self, odds: &mut [Chance], mut path: usize, bits: u32) -> usize {
        for _ in 0..bits {
            let Some(chance) = odds.get_mut(path) else { break };
            let bound = (self.range >> 11) * u32::from(*chance);
            let is_one = self.code >= bound;
            if is_one {
                self.range -= bound;
                self.code -= bound;
                *chance -= *chance >> 5;
            } else {
                self.range = bound;
                *chance += (2048 - *chance) >> 5;
            }
            path = 2 * path + usize::from(is_one);
            self.refill();
        }
        path
    }

    pub fn bit(&mut self, chance: &mut Chance) -> bool {
        self.extend(core::slice::from_mut(chance), 0, 1) == 1
    }

    /// Highest bit first.
    pub fn number(&mut self, odds: &mut [Chance], bits: u32) -> usize {
        self.extend(odds, 1, bits) - (1 << bits)
    }

    /// Lowest bit first.
    pub fn reversed_number(&mut self, odds: &mut [Chance], bits: u32) -> usize {
        let number = self.number(odds, bits);
        (0..bits).fold(0, |reversed, place| 2 * reversed + (number >> place & 1))
    }

    /// Each bit is as likely to be 0 as 1.
    pub fn plain_number(&mut self, bits: u32) -> usize {
        let mut number = 0;
        for _ in 0..bits {
            self.range >>= 1;
            let is_one = self.code >= self.range;
            if is_one {
                self.code -= self.range;
            }
            number = 2 * number + usize::from(is_one);
            self.refill();
        }
        number
    }

    fn refill(&mut self) {
        if self.range >> 24 == 0 {
            self.range <<= 8;
            self.code = self.code << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
        }
    }
}
