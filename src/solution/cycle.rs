//! The solution in which disk 1 cycles through pegs 0, 1, 2. It is the same for every number
//! of disks, and every other solution is this one with the pegs renamed.

/// The disks on pegs 0, 1 and 2 after `step` moves of 64 disks.
///
/// A disk shares the peg of the next larger one when their bits agree, and is otherwise one peg
/// on or one peg back. So its peg is the sum, modulo 3, of these turns from the largest disk
/// down. Six doublings add up the turns for all disks at once.
#[inline]
pub fn sets_at(step: u64) -> [u64; 3] {
    const EVEN_DISKS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let (turning, forwards) = (step ^ (step >> 1), step ^ EVEN_DISKS);
    let (mut ones, mut twos) = (turning & forwards, turning & !forwards);
    for reach in [1, 2, 4, 8, 16, 32] {
        (ones, twos) = add_modulo_three((ones, twos), (ones >> reach, twos >> reach));
    }
    [!(ones | twos), ones, twos]
}

/// Adds 64 pairs of digits. Each side is the set of its ones and the set of its twos.
#[inline]
fn add_modulo_three(left: (u64, u64), right: (u64, u64)) -> (u64, u64) {
    let unequal = (left.0 | right.1) ^ (left.1 | right.0);
    ((left.1 | right.1) ^ unequal, (left.0 | right.0) ^ unequal)
}

/// The source and destination of move `step`, which is at least 1.
pub fn pegs_of_move(step: u64) -> (usize, usize) {
    let from = [0, 2, 1][((step & (step - 1)) % 3) as usize];
    let to = [2, 1, 0][((step | (step - 1)) % 3) as usize];
    (from, to)
}
