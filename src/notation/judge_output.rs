//! The judge's text, written eight disks at a time.

use std::sync::LazyLock;

use super::judge_input::Case;
use crate::puzzle::{Peg, Position};

/// The three lines that the online judge expects for a position: disks bottom to top, with
/// one space after each colon, also on an empty peg.
///
/// ```
/// let position = "AAB".parse().unwrap();
/// assert_eq!(hanoiscope::notation::judge_text(&position), "A: 3 2\nB: 1\nC: \n");
/// ```
pub fn judge_text(position: &Position) -> String {
    let mut room = [0; ROOM];
    let length = write_position(position, &PIECES, &mut room);
    room[..length].iter().map(|&byte| char::from(byte)).collect()
}

/// A buffer for the answers to runs of cases.
#[derive(Default)]
pub(crate) struct Answers(Vec<u8>);

impl Answers {
    /// This many answers stay within the processor's cache.
    pub const RUN: usize = 512;

    /// The judge's output for some cases, each followed by its empty line.
    pub fn write(&mut self, cases: &[Case]) -> &[u8] {
        if self.0.len() < cases.len() * ROOM {
            self.0.resize(cases.len() * ROOM, 0);
        }
        let pieces = &*PIECES;
        let mut end = 0;
        for case in cases {
            let room = self.0[end..].first_chunk_mut().expect("sized for every case");
            let length = write_position(&case.answer(), pieces, room);
            room[length] = b'\n';
            end += length + 1;
        }
        &self.0[..end]
    }
}

/// A text has under 256 bytes, and a whole piece is copied wherever it has got to.
const ROOM: usize = 256 + PIECE;
const PIECE: usize = 32;

/// By byte of a set and its value: the text of up to eight disks, with its length last.
type Pieces = [[[u8; PIECE]; 256]; 8];

/// Made on first use, which keeps 64 KiB out of the wasm.
static PIECES: LazyLock<Box<Pieces>> = LazyLock::new(|| {
    let mut pieces = Box::new([[[0; PIECE]; 256]; 8]);
    for (byte, row) in (0..).zip(pieces.iter_mut()) {
        for (value, piece) in row.iter_mut().enumerate() {
            let mut length = 0;
            for bit in (0..8).rev().filter(|bit| value >> bit & 1 == 1) {
                let disk: u8 = 8 * byte + bit + 1;
                let text = [b'0' + disk / 10, b'0' + disk % 10, b' '];
                let text = &text[usize::from(disk < 10)..];
                piece[length..][..text.len()].copy_from_slice(text);
                length += text.len();
            }
            piece[PIECE - 1] = length as u8;
        }
    }
    pieces
});

#[inline]
fn write_position(position: &Position, pieces: &Pieces, room: &mut [u8; ROOM]) -> usize {
    // As a u8, the index needs no bounds check.
    let mut end = 0_u8;
    for peg in Peg::ALL {
        let set = position.set(peg);
        room[usize::from(end)..][..3].copy_from_slice(&[peg.letter() as u8, b':', b' ']);
        end += 3;
        for byte in (0..8).rev() {
            let piece = &pieces[byte][usize::from((set >> (8 * byte)) as u8)];
            room[usize::from(end)..][..PIECE].copy_from_slice(piece);
            end += piece[PIECE - 1];
        }
        // The line end replaces the space after the last disk, but not the one after the colon.
        end -= u8::from(set != 0);
        room[usize::from(end)] = b'\n';
        end += 1;
    }
    usize::from(end)
}
