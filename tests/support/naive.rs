//! Solvers that share nothing with the crate: they move one disk at a time between stacks.

#![allow(dead_code, reason = "each test file uses a part")]

pub type Stacks = [Vec<u8>; 3];
/// Disk, source and destination, with pegs as 0, 1, 2.
pub type Step = (u8, usize, usize);

pub fn start(disks: u8) -> Stacks {
    [(1..=disks).rev().collect(), vec![], vec![]]
}

pub fn can_move(stacks: &Stacks, from: usize, to: usize) -> bool {
    from != to
        && stacks[from].last().is_some_and(|disk| stacks[to].last().is_none_or(|top| top > disk))
}

pub fn apply(stacks: &mut Stacks, from: usize, to: usize) -> Step {
    assert!(can_move(stacks, from, to));
    let disk = stacks[from].pop().unwrap();
    stacks[to].push(disk);
    (disk, from, to)
}

/// Odd steps take disk 1 round A, B, C; even steps make the only other legal move.
pub fn by_judges_rule(disks: u8) -> Vec<Step> {
    let mut stacks = start(disks);
    (1..1_u64 << disks)
        .map(|step| {
            let smallest = stacks.iter().position(|stack| stack.last() == Some(&1)).unwrap();
            let (next, other) = ((smallest + 1) % 3, (smallest + 2) % 3);
            match step % 2 {
                1 => apply(&mut stacks, smallest, next),
                _ if can_move(&stacks, next, other) => apply(&mut stacks, next, other),
                _ => apply(&mut stacks, other, next),
            }
        })
        .collect()
}

/// What a really recursive solver does, with its stack of (call, part 1 to 3) at each move.
#[derive(Default)]
pub struct Recursion {
    pub moves: Vec<Step>,
    pub stacks: Vec<Vec<(String, u8)>>,
    pub trace: String,
    open: Vec<(String, u8)>,
}

impl Recursion {
    pub fn run(disks: u8, goal: usize) -> Recursion {
        let mut recursion = Recursion::default();
        recursion.call(disks, 0, goal, 3 - goal);
        recursion
    }

    fn call(&mut self, disks: u8, from: usize, to: usize, spare: usize) {
        let call = format!("({disks}, {}, {}, {})", letter(from), letter(to), letter(spare));
        self.trace += &format!("Towers {call}\n");
        let depth = self.open.len();
        self.open.push((call, 1));
        if disks > 1 {
            self.call(disks - 1, from, spare, to);
        }
        self.open[depth].1 = 2;
        self.moves.push((disks, from, to));
        self.stacks.push(self.open.clone());
        self.trace += &format!(
            "\t\t\tStep {:3}: Move from {} to {}\n",
            self.moves.len(),
            letter(from),
            letter(to)
        );
        self.open[depth].1 = 3;
        if disks > 1 {
            self.call(disks - 1, spare, to, from);
        }
        self.open.pop();
    }
}

/// For sizes that cannot be played out: skips whole half-solutions by counting their moves.
pub fn by_halving(disks: u8, step: u64, goal: usize) -> Stacks {
    let (mut stacks, mut left) = (Stacks::default(), u128::from(step));
    let (mut from, mut to, mut spare) = (0, goal, 3 - goal);
    for disk in (1..=disks).rev() {
        let before_it_has_moved = 2_u128.pow(u32::from(disk) - 1);
        if left < before_it_has_moved {
            stacks[from].push(disk);
            (to, spare) = (spare, to);
        } else {
            stacks[to].push(disk);
            left -= before_it_has_moved;
            (from, spare) = (spare, from);
        }
    }
    stacks
}

pub fn letter(peg: usize) -> char {
    ['A', 'B', 'C'][peg]
}

pub fn judge_lines(stacks: &Stacks) -> String {
    let line = |peg: usize| {
        let disks: Vec<_> = stacks[peg].iter().map(u8::to_string).collect();
        format!("{}: {}\n", letter(peg), disks.join(" "))
    };
    (0..3).map(line).collect()
}

pub fn word(stacks: &Stacks) -> String {
    let disks = stacks.iter().map(Vec::len).sum::<usize>() as u8;
    (1..=disks)
        .rev()
        .map(|disk| letter(stacks.iter().position(|stack| stack.contains(&disk)).unwrap()))
        .collect()
}
