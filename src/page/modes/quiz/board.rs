//! The board of a question, and answering on it. The board only writes into the reply field and
//! shows what stands there, so a slip of the finger costs no mark and one marker serves both.

use super::Quiz;
use super::sitting::Item;
use crate::draw::Ink;
use crate::draw::board::{Board, Roles};
use crate::page::modes::hand::Grip;
use crate::page::{Arrival, Stage};
use crate::prose::Counted;
use crate::puzzle::{Disk, Move, Position};
use crate::quiz::{Answer, Evidence, Exhibit};
use crate::recursion::source::call_text;
use crate::recursion::{PrintedMove, Program};

impl Item {
    /// The answer that is being prepared, if it can be read yet.
    fn draft(&self) -> Option<Answer> {
        self.question.read(&self.jotted).ok()
    }

    pub fn open_position(&self) -> Position {
        match self.draft() {
            Some(Answer::Position(position)) => position,
            _ => self.question.solution.position_at(self.question.given_step),
        }
    }
}

impl Quiz {
    pub(super) fn takes_answer_on_board(&self) -> bool {
        let Item { question, reply, .. } = self.item();
        let is_of_disks = matches!(question.expected, Answer::Move(_) | Answer::Position(_));
        is_of_disks && reply.is_none() && !self.shows_summary
    }

    /// In a position a disk slips under smaller ones, so that nobody has to play out the moves.
    pub(super) fn jot_move(&mut self, made: Option<Move>, stage: &mut Stage) {
        let (Some(made), item) = (made, &mut self.sitting.items[self.open]) else { return };
        let answer = match item.question.expected {
            Answer::Move(_) => Answer::Move(made),
            _ => Answer::Position(item.open_position().with(made.disk.bit(), made.to)),
        };
        item.jotted = answer.written(item.question.order);
        stage.arrive(Arrival::Onwards, None);
    }

    pub(super) fn quiz_board(&self) -> Board {
        let item = self.item();
        if self.shows_summary {
            let solution = item.question.solution;
            return Board::still(solution.position_at(solution.disks().last_step()));
        }
        let mut board = Board::still(item.open_position());
        board.goal = Some(item.question.solution.destination());
        if let Some(reply) = &item.reply {
            let Evidence { position, call, ringed, refused, .. } = item.question.evidence;
            board.position = position;
            board.owned = call.map_or(0, |call| call.disks());
            board.roles = call.map(|call| Roles {
                pegs: call.pegs,
                count: 3,
                disk: Disk::largest_in(board.owned),
            });
            board.lit = ringed | item.question.misplaced(&reply.text);
            board.arrow = refused.map(|attempt| (attempt.from, attempt.to, Ink::Fault));
        } else if self.hand.grip.is_some() {
            board.held = self.hand.held();
        } else if let Some(Answer::Move(Move { from, to, .. })) = item.draft()
            && from != to
        {
            board.arrow = Some((from, to, Ink::Accent));
        }
        board
    }

    pub(super) fn quiz_caption(&self) -> String {
        let item @ Item { question, .. } = self.item();
        if self.shows_summary {
            return self.sitting.score();
        }
        if item.reply.is_some() {
            return evidence_caption(item);
        }
        let about = match (self.hand.grip, item.draft()) {
            (Some(Grip { disk, .. }), _) => {
                return format!("Disk {disk} is lifted. Choose its peg.");
            }
            (_, Some(draft @ (Answer::Move(_) | Answer::Position(_)))) => {
                let draft = draft.written(question.order);
                return format!("Your answer so far is {draft}. Change it, or press Answer.");
            }
            _ if question.given_step == 0 => "The board shows the start.",
            _ => "The question is about this position.",
        };
        let how = match question.expected {
            _ if !self.takes_answer_on_board() => "",
            Answer::Move(_) => " To answer here, drag a disk or tap two pegs.",
            _ => " To answer here, put the disks on their pegs, in any order.",
        };
        format!("{about}{how}")
    }
}

fn evidence_caption(Item { question, .. }: &Item) -> String {
    let Evidence { step, call, refused, exhibit, .. } = &question.evidence;
    let is_inner =
        call.is_some_and(|call| call.disks() & question.solution.disks().largest().bit() == 0);
    let which = if is_inner { "the inner call " } else { "" };
    let call = call.map(|call| call_text(&Program::classic(), &call, question.order));
    match (refused, call, exhibit) {
        (Some(PrintedMove { disk, from, to }), Some(call), _) => format!(
            "After {}, the call {call} tries to move disk {disk} from {from} to {to}, which is illegal.",
            Counted(*step, "move")
        ),
        (_, Some(call), _) => {
            format!("The board shows step {step}, with the pegs as {which}{call} names them.")
        }
        (.., Exhibit::Function(..)) => {
            "The board shows where this function leaves the disks.".into()
        }
        _ => format!("The board shows step {step}."),
    }
}
