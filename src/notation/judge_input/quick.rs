//! The quick path for lines that are just `n`, one separator and `m`, in range.

use super::Case;
use crate::puzzle::DiskCount;

/// Holds the longest clean line, in whole groups of eight digits.
const WINDOW: usize = 3 + 24;

/// Appends cases until a line is not clean, and returns the bytes taken.
pub fn read_clean_lines(text: &[u8], cases: &mut Vec<Case>) -> usize {
    let mut rest = text;
    while let Some((case, length)) = rest.first_chunk().and_then(clean_line) {
        cases.push(case);
        rest = &rest[length..];
    }
    text.len() - rest.len()
}

#[inline(always)]
fn clean_line(window: &[u8; WINDOW]) -> Option<(Case, usize)> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (count, start) = match *window {
        [ones @ b'1'..=b'9', b' ' | b'\t' | b',' | b';', ..] => (ones - b'0', 2),
        [tens @ b'1'..=b'6', ones @ b'0'..=b'9', b' ' | b'\t' | b',' | b';', ..] => {
            ((tens - b'0') * 10 + (ones - b'0'), 3)
        }
        _ => return None,
    };
    let disks = DiskCount::new(count)?;
    let (mut step, mut end) = (0_u64, start);
    loop {
        let (value, length) = leading_digits(*window.get(end..)?.first_chunk()?);
        step = step.checked_mul(POWERS[length])?.checked_add(value)?;
        if length < 8 {
            end += length;
            break;
        }
        end += 8;
    }
    let clean = end > start && window[end] == b'\n' && step <= disks.last_step();
    clean.then_some((Case { disks, step }, end + 1))
}

/// The value and the number of the digits that eight bytes start with, found all at once.
#[inline(always)]
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(bytes) ^ (EACH * 0x30);
    // A carry out of one byte only disturbs the bytes after the first non-digit.
    let not_digits = (values | values.wrapping_add(EACH * 6)) & (EACH * 0xf0);
    let length = not_digits.trailing_zeros() / 8;
    let ones = values.checked_shl(64 - 8 * length).unwrap_or(0);
    let hundreds = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let myriads = (hundreds.wrapping_mul(100) + (hundreds >> 16)) & 0x0000_ffff_0000_ffff;
    ((myriads.wrapping_mul(10_000) + (myriads >> 32)) & 0xffff_ffff, length as usize)
}
