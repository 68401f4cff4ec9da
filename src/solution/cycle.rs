//! The solution in which disk 1 cycles through pegs 0, 1, 2. It is the same for every number
//! of disks, and every other solution is this one with the pegs renamed.

/// The disks on pegs 0, 1 and 2 after `step` moves of 64 disks.
#[inline]
pub fn sets_at(step: u64) -> [u64; 3] {
    let (mut second, mut third, mut turn) = (0, 0, 0);
    for byte in step.to_be_bytes() {
        let [on_second, on_third, next_turn, _] = EIGHT_DISKS[turn][usize::from(byte)];
        second = second << 8 | u64::from(on_second);
        third = third << 8 | u64::from(on_third);
        turn = usize::from(next_turn);
    }
    [!(second | third), second, third]
}

/// The source and destination of move `step`, which is at least 1.
pub fn pegs_of_move(step: u64) -> (usize, usize) {
    let from = [0, 2, 1][((step & (step - 1)) % 3) as usize];
    let to = [2, 1, 0][((step | (step - 1)) % 3) as usize];
    (from, to)
}

/// By the source peg of a call and a byte of the step: which of eight disks lie on pegs 1
/// and 2, and the source peg of the call below them. Each disk exchanges two pegs' roles, so
/// eight disks only ever rotate them.
static EIGHT_DISKS: [[[u8; 4]; 256]; 3] = {
    let mut table = [[[0; 4]; 256]; 3];
    let mut index = 0;
    while index < 3 * 256 {
        table[index / 256][index % 256] = place_eight(index / 256, index as u8);
        index += 1;
    }
    table
};

const fn place_eight(mut source: usize, byte: u8) -> [u8; 4] {
    let (mut spare, mut destination) = ((source + 1) % 3, (source + 2) % 3);
    let mut sets = [0; 3];
    let mut bit = 0x80;
    while bit > 0 {
        if byte & bit == 0 {
            sets[source] |= bit;
            (destination, spare) = (spare, destination);
        } else {
            sets[destination] |= bit;
            (source, spare) = (spare, source);
        }
        bit >>= 1;
    }
    [sets[1], sets[2], source as u8, 0]
}
