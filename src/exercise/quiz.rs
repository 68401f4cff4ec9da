//! Questions made from a seed. A seed keeps its questions for ever, so new kinds of quiz need a
//! new key in the link.

use super::random::Random;
use crate::notation::decode::tidy;
use crate::notation::number::parse_number;
use crate::notation::positions::parse_position;
use crate::notation::prose::Counted;
use crate::notation::source::Order;
use crate::notation::{ReadError, parse_step, within_field_limit};
use crate::puzzle::{Disk, DiskCount, Move, Peg, Position};
use crate::solution::{Call, Goal, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NextMove,
    PositionAt,
    StepOf,
    NextCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub kind: Kind,
    pub solution: Solution,
    /// Never the first or the last step.
    pub step: u64,
    /// How calls are written and answered. It is the page's setting, and no part of the seed.
    pub order: Order,
}

pub fn questions(seed: u64) -> Vec<Question> {
    const KINDS: [Kind; 4] = [Kind::NextMove, Kind::PositionAt, Kind::StepOf, Kind::NextCall];
    const SIZES: [u8; 8] = [3, 3, 4, 4, 5, 4, 5, 6];
    let mut random = Random(seed);
    let sizes = SIZES.into_iter().filter_map(DiskCount::new);
    let mut chosen: Vec<Question> = Vec::new();
    for (kind, disks) in KINDS.into_iter().cycle().zip(sizes) {
        let solution = Solution::new(disks, if random.below(2) == 0 { Goal::C } else { Goal::B });
        let draw = || match kind {
            // A call is entered straight after every even move.
            Kind::NextCall => 2 + 2 * random.below(disks.last_step() / 2),
            _ => 2 + random.below(disks.last_step() - 2),
        };
        // Neighbouring steps of one puzzle would give each other's answers away.
        let is_fresh = |step: &u64| {
            chosen
                .iter()
                .all(|other| other.solution.disks() != disks || other.step.abs_diff(*step) > 1)
        };
        let step = std::iter::repeat_with(draw).find(is_fresh);
        chosen.extend(step.map(|step| Question { kind, solution, step, order: Order::default() }));
    }
    chosen
}

impl Question {
    pub fn prompt(&self) -> String {
        let (step, disks, goal) = (self.step, self.solution.disks(), self.solution.destination());
        let asked = match self.kind {
            Kind::NextMove => format!("This is step {step}. What is the next move?"),
            Kind::PositionAt => format!("Where is each disk after {}?", Counted(step, "move")),
            Kind::StepOf => "How many moves have been made in this position?".into(),
            Kind::NextCall => format!("This is step {step}. Which call is entered next?"),
        };
        format!("A tower of {disks} disks goes from A to {goal} by the shortest way. {asked}")
    }

    pub fn how_to_answer(&self) -> String {
        match self.kind {
            Kind::NextMove => "Two peg letters: where from, then where to".into(),
            Kind::PositionAt => format!(
                "{} peg letters: one for each disk, largest disk first",
                self.solution.disks()
            ),
            Kind::StepOf => "A number".into(),
            Kind::NextCall => {
                let roles: Vec<_> = self.order.roles(3).iter().map(|role| role.word()).collect();
                format!("A number and three peg letters: disks, {}", roles.join(", "))
            }
        }
    }

    /// The step on show while the question is open.
    pub fn given_step(&self) -> u64 {
        if self.kind == Kind::PositionAt { 0 } else { self.step }
    }

    /// The step that shows the answer.
    pub fn answer_step(&self) -> u64 {
        self.step + u64::from(self.kind == Kind::NextMove)
    }

    pub fn answer(&self) -> String {
        match self.kind {
            Kind::NextMove => format!("{} → {}", self.next_move().from, self.next_move().to),
            Kind::PositionAt => self.position().to_string(),
            Kind::StepOf => self.step.to_string(),
            Kind::NextCall => self.order.arguments(self.second_call().1),
        }
    }

    /// Whether a reply is right. One that cannot be read is refused, and costs no mark.
    pub fn mark(&self, reply: &str) -> Result<bool, ReadError> {
        within_field_limit(reply)?;
        let reply = &*tidy(reply);
        let refusal = || {
            ReadError::quoting(
                reply,
                &format!("is not an answer of this kind. {}", self.how_to_answer()),
            )
        };
        match self.kind {
            Kind::StepOf => Ok(parse_step(reply, self.solution.disks())? == self.step),
            Kind::PositionAt => match parse_position(&if reply.contains(':') {
                reply.into()
            } else {
                pegs_in(reply).map(Peg::letter).collect::<String>()
            }) {
                Ok(given) if given.disks() == self.solution.disks() => Ok(given == self.position()),
                Err(error) if reply.contains(':') => Err(error),
                _ => Err(refusal()),
            },
            Kind::NextMove => match pegs_in(reply).collect::<Vec<_>>()[..] {
                [from, to] => Ok((from, to) == (self.next_move().from, self.next_move().to)),
                _ => Err(refusal()),
            },
            Kind::NextCall => {
                let digits: String = reply.chars().filter(char::is_ascii_digit).collect();
                let (call, pegs) = (self.second_call().1, pegs_in(reply).collect::<Vec<_>>());
                let disks =
                    parse_number(&digits).ok().filter(|_| pegs.len() == 3).ok_or_else(refusal)?;
                Ok(disks == u64::from(call.disks.get()) && pegs == self.order.pegs(call))
            }
        }
    }

    pub fn explanation(&self) -> String {
        let step = self.step;
        let bits = format!("{step:0width$b}", width = self.solution.disks().get().into());
        match self.kind {
            Kind::NextMove => {
                let (Move { disk, from, to }, next) = (self.next_move(), step + 1);
                let [first, second, third] = self.solution.root().cycle();
                let rule = match next % 2 {
                    1 => format!("odd, so disk 1 goes on round its cycle {first}→{second}→{third}"),
                    _ => "even, so it is the only move that leaves disk 1 alone".into(),
                };
                format!("Move {next} is {rule}: disk {disk} from {from} to {to}.")
            }
            Kind::PositionAt | Kind::StepOf => {
                let mut text = format!(
                    "{step} is {bits} in binary. A 0 leaves a disk on its call's source; a 1 puts it on the destination:"
                );
                for (call, (disk, peg)) in
                    self.solution.calls(step).zip(self.position().placements())
                {
                    let call = self.order.arguments(call);
                    let end = if disk == Disk::SMALLEST { '.' } else { ';' };
                    text += &format!(
                        " {} in {call} puts disk {disk} on {peg}{end}",
                        u8::from(step & disk.bit() != 0)
                    );
                }
                text
            }
            Kind::NextCall => {
                let (outer, inner) = self.second_call();
                let outer = self.order.arguments(outer);
                format!(
                    "Move {step} was the middle move of hanoi{outer}. Its second call brings the smaller \
                     disks from the spare peg {} to {}, and {} becomes the spare.",
                    inner.source, inner.destination, inner.spare
                )
            }
        }
    }

    fn position(&self) -> Position {
        self.solution.position_at(self.step)
    }

    fn next_move(&self) -> Move {
        self.solution.move_at(self.step + 1).expect("a question is never at the last step")
    }

    /// The call whose disk has just moved, and the call it makes next.
    fn second_call(&self) -> (Call, Call) {
        let outer =
            Disk::smallest_in(self.step).and_then(|disk| self.solution.call_for(disk, self.step));
        outer.and_then(|outer| Some((outer, outer.inner(true)?))).expect("asked only at even steps")
    }
}

/// The pegs named by words made of peg letters alone, so that `hanoi` and `to` name none.
fn pegs_in(reply: &str) -> impl Iterator<Item = Peg> {
    let words = reply.split(|c: char| !c.is_ascii_alphabetic());
    let names = words.filter(|word| word.chars().all(|letter| Peg::from_letter(letter).is_some()));
    names.flat_map(str::chars).filter_map(Peg::from_letter)
}
