//! Every program that is one mistake away from the classic solver.

use super::printing::Printout;
use super::{BaseCase, Invocation, Pegs, Program, Role, Size, Statement, Transfer};
use crate::puzzle::DiskCount;

/// The length of a list that never ends, or not in any lifetime.
pub const ENDLESS: u64 = u64::MAX;

/// The part of a solver that holds a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspect {
    BaseCase,
    FirstCall,
    Move,
    SecondCall,
    Order,
    OuterCall,
}

#[cfg(not(target_arch = "wasm32"))]
impl Suspect {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Suspect::BaseCase => "base-case",
            Suspect::FirstCall => "first-call",
            Suspect::Move => "move",
            Suspect::SecondCall => "second-call",
            Suspect::Order => "order",
            Suspect::OuterCall => "outer-call",
        }
    }
}

/// What is wrong with that part. The program has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Wrong pegs in a move or a call.
    Pegs,
    /// A call with the wrong n, or a base case that tests for the wrong n.
    Size,
    /// A call with n − 2, in a solver whose base case also catches any n below its own.
    SizeBelowBase,
    /// The base case for one disk goes on to the other lines, and n = 0 ends the calls.
    NoReturn,
    /// A line, the base case or the base case's move is left out.
    Missing,
    /// The right lines in another order.
    Order,
}

impl Slip {
    /// The n that a call with this one behaves as.
    pub(super) fn caught(self, program: &Program, size: i16) -> i16 {
        match program.main().base {
            Some(base) if self == Slip::SizeBelowBase => size.max(base.size),
            _ => size,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mutant {
    pub suspect: Suspect,
    pub slip: Slip,
    pub program: Program,
    /// What the outermost call passes as each peg, in terms of what it should pass.
    pub outer_pegs: [Role; 4],
    /// How many disks too many the outermost call is given.
    pub outer_excess: i16,
}

impl Mutant {
    fn new(suspect: Suspect, slip: Slip, base: Option<BaseCase>, lines: Vec<Statement>) -> Mutant {
        let program = Program::single(base, lines);
        Mutant { suspect, slip, program, outer_pegs: Role::ALL, outer_excess: 0 }
    }

    /// Whether the program alone shows the mistake. It has no outermost call, and its base case
    /// always tests for one n and returns.
    pub fn is_all_in_program(&self) -> bool {
        self.suspect != Suspect::OuterCall
            && !matches!(self.slip, Slip::SizeBelowBase | Slip::NoReturn)
    }

    /// How many moves it prints before it returns, or else [`ENDLESS`].
    pub fn length(&self, disks: DiskCount) -> u64 {
        let procedure = self.program.main();
        // The lengths for the two sizes below. A call that has missed the base case never ends.
        let mut smaller = [ENDLESS; 2];
        for size in -1..=i16::from(disks.get()) + self.outer_excess {
            let of_line = |line: &Statement| match line {
                Statement::Move(_) => 1,
                Statement::Call { size: Size::OneFewer, .. } => smaller[0],
                Statement::Call { size: Size::TwoFewer, .. } => smaller[1],
                Statement::Call { .. } => ENDLESS,
            };
            let length = match procedure.base {
                Some(base) if base.size == self.slip.caught(&self.program, size) => {
                    u64::from(base.transfer.is_some()) + u64::from(self.slip == Slip::NoReturn)
                }
                _ => procedure.lines.iter().map(of_line).fold(0, u64::saturating_add),
            };
            smaller = [length, smaller[0]];
        }
        smaller[0]
    }

    /// Its outermost call, when it was meant to be one with these disks and pegs.
    pub fn outermost(&self, disks: DiskCount, pegs: Pegs) -> Invocation {
        let mut call = Invocation::outermost(disks, pegs.passed(self.outer_pegs));
        call.size += self.outer_excess;
        call
    }

    pub fn printout(&self, disks: DiskCount, pegs: Pegs) -> Printout<'_> {
        Printout::new(&self.program, self.outermost(disks, pegs)).with(self.slip)
    }
}

/// With very few disks, some of these print a right list, and many print the same one.
pub fn mutants() -> Vec<Mutant> {
    let lines = Program::classic().main().lines.clone();
    let mut mutants = Vec::new();
    add_wrong_base_cases(&mut mutants, &lines);
    // Both base cases are common, and a wrong line can print differently under each.
    for base in [BaseCase::ONE_DISK, BaseCase::NO_DISKS] {
        add_wrong_lines(&mut mutants, Some(base), &lines);
        for order in [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let reordered = order.map(|index| lines[index]).to_vec();
            mutants.push(Mutant::new(Suspect::Order, Slip::Order, Some(base), reordered));
        }
    }
    let outer =
        |slip| Mutant::new(Suspect::OuterCall, slip, Some(BaseCase::ONE_DISK), lines.clone());
    for outer_pegs in arguments_other_than(Role::ALL) {
        mutants.push(Mutant { outer_pegs, ..outer(Slip::Pegs) });
    }
    mutants.extend([-1, 1].map(|outer_excess| Mutant { outer_excess, ..outer(Slip::Size) }));
    mutants
}

fn add_wrong_base_cases(mutants: &mut Vec<Mutant>, lines: &[Statement]) {
    let mut add = |slip, base| {
        mutants.push(Mutant::new(Suspect::BaseCase, slip, base, lines.to_vec()));
    };
    add(Slip::Missing, None);
    add(Slip::Missing, Some(BaseCase { transfer: None, ..BaseCase::ONE_DISK }));
    add(Slip::NoReturn, Some(BaseCase::ONE_DISK));
    add(Slip::Size, Some(BaseCase { size: 0, ..BaseCase::ONE_DISK }));
    for transfer in transfers_other_than(Transfer::DIRECT) {
        add(Slip::Pegs, Some(BaseCase { transfer: Some(transfer), ..BaseCase::ONE_DISK }));
    }
}

fn add_wrong_lines(mutants: &mut Vec<Mutant>, base: Option<BaseCase>, lines: &[Statement]) {
    let suspects = [Suspect::FirstCall, Suspect::Move, Suspect::SecondCall];
    for (index, suspect) in suspects.into_iter().enumerate() {
        let mut replace = |slip, line: Option<Statement>| {
            let mut changed = lines.to_vec();
            match line {
                Some(line) => changed[index] = line,
                None => _ = changed.remove(index),
            }
            mutants.push(Mutant::new(suspect, slip, base, changed));
        };
        replace(Slip::Missing, None);
        match lines[index] {
            Statement::Move(right) => {
                for transfer in transfers_other_than(right) {
                    replace(Slip::Pegs, Some(Statement::Move(transfer)));
                }
            }
            Statement::Call { procedure, size, pegs } => {
                for pegs in arguments_other_than(pegs) {
                    replace(Slip::Pegs, Some(Statement::Call { procedure, size, pegs }));
                }
                for size in [Size::TwoFewer, Size::Same, Size::OneMore] {
                    replace(Slip::Size, Some(Statement::Call { procedure, size, pegs }));
                }
                let size = Size::TwoFewer;
                replace(Slip::SizeBelowBase, Some(Statement::Call { procedure, size, pegs }));
            }
        }
    }
}

fn transfers_other_than(right: Transfer) -> impl Iterator<Item = Transfer> {
    let all = Role::THREE.into_iter().flat_map(|from| Role::THREE.map(|to| Transfer { from, to }));
    all.filter(move |&transfer| transfer != right)
}

/// Those with three different pegs come first, as the likelier slips.
fn arguments_other_than(right: [Role; 4]) -> Vec<[Role; 4]> {
    let mut arguments = Vec::new();
    for from in Role::THREE {
        for to in Role::THREE {
            for spare in Role::THREE {
                let are_different = from != to && to != spare && spare != from;
                let place = if are_different { 0 } else { arguments.len() };
                arguments.insert(place, [from, to, spare, Role::Extra]);
            }
        }
    }
    arguments.retain(|&pegs| pegs != right);
    arguments
}
