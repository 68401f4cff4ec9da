//! Questions on the calls of the solution as it runs.

use super::{Answer, Author, Evidence, Exhibit};
use crate::prose::Counted;
use crate::puzzle::{Disk, Peg, Rules};
use crate::recursion::{Invocation, Pegs, Run, Stop};
use crate::solution::{Call, Solution};

/// A call of two or three disks somewhere in a solution.
struct Pick {
    solution: Solution,
    call: Call,
    caller: Call,
    /// The steps at which it is entered and returns.
    began: u64,
    ended: u64,
}

impl Author {
    pub(super) fn ask_about_the_stack(&mut self) {
        self.ask_for_depth();
        self.ask_for_first_call();
        self.ask_for_caller();
        self.ask_for_effect();
    }

    fn ask_for_depth(&mut self) {
        let solution = self.draw_solution(6);
        let disk = self.draw(1, 4);
        // Disk k moves at the odd multiples of 2^(k − 1).
        let step = (2 * self.draw(0, (64 >> disk) - 1) + 1) << (disk - 1);
        let call = call_at(solution, disk, step);
        let event = format!(
            "move {step} takes disk {disk} to {}. How many calls are then on the stack, the \
             outermost included?",
            call.destination
        );
        let question = self.ask(
            "The depth of the stack",
            (solution, step),
            self.during(solution, event),
            Answer::Count(7 - disk, "call"),
            format!(
                "The move is made by {}. The stack holds one call for each n from 6 down to {disk}.",
                self.name(call)
            ),
        );
        question.evidence.show_call(call, run(solution).stop_after_move(step));
    }

    fn ask_for_first_call(&mut self) {
        let Pick { solution, call, began, .. } = self.pick();
        let inner = call.inner(false).expect("a picked call has several disks");
        let name = self.name(call);
        let question = self.ask(
            "The next call",
            (solution, began),
            self.during(solution, format!("{name} has just been entered. Which call comes next?")),
            answer(inner),
            format!(
                "Before disk {} can move, the smaller disks must go from {} to the spare peg {}. \
                 So the first call swaps to and spare.",
                call.disks, call.source, call.spare
            ),
        );
        question.evidence.show_call(inner, entry(solution, inner, began));
    }

    fn ask_for_caller(&mut self) {
        let Pick { solution, call, caller, began, ended } = self.pick();
        let (name, is_first) = (self.name(call), caller.inner(false) == Some(call));
        let (which, next) =
            if is_first { ("first", "moves its own disk") } else { ("second", "returns too") };
        let question = self.ask(
            "The next return",
            (solution, ended),
            self.during(solution, format!("{name} returns after move {ended}. To which call?")),
            answer(caller),
            format!("It was the {which} call made by {}, which now {next}.", self.name(caller)),
        );
        let entered = entry(solution, call, began);
        let stop = entered.map(|stop| run(solution).step_out(&stop, stop.depth()));
        question.evidence.show_call(caller, stop);
    }

    fn ask_for_effect(&mut self) {
        let Pick { solution, call, began, ended, .. } = self.pick();
        let (name, moves) = (self.name(call), Counted(began, "move"));
        let event = format!("{name} is entered after {moves}. Where is each disk when it returns?");
        let question = self.ask(
            "What a whole call does",
            (solution, began),
            self.during(solution, event),
            Answer::Position(solution.position_at(ended)),
            format!(
                "Trust the call: it carries the {} smallest disks from {} to {}, and touches no other.",
                call.disks, call.source, call.destination
            ),
        );
        question.shown_at(ended).show_call(call, None);
    }

    fn pick(&mut self) -> Pick {
        let solution = self.draw_solution(5);
        let size = self.draw(2, 3);
        // The calls of one size follow each other, with one move of a larger disk between two.
        // The first and the last would be too easy.
        let began = self.draw(1, (1 << (5 - size)) - 2) << size;
        let [call, caller] = [size, size + 1].map(|size| call_at(solution, size, began));
        Pick { solution, call, caller, began, ended: began + call.disks.last_step() }
    }

    fn during(&self, solution: Solution, event: String) -> String {
        format!("While {} runs, {event}", self.name(solution.root()))
    }

    pub(super) fn name(&self, call: Call) -> String {
        format!("hanoi{}", self.order.arguments(call))
    }
}

impl Evidence {
    pub(super) fn show_call(&mut self, call: Call, stop: Option<Stop>) {
        self.call = Some(invocation(call));
        self.exhibit = Exhibit::Debugger(stop);
    }
}

pub fn invocation(call: Call) -> Invocation {
    let pegs = Pegs([call.source, call.destination, call.spare, Peg::D]);
    Invocation::outermost(call.disks, pegs)
}

/// The first stop of a call that is entered at this step.
pub fn entry(solution: Solution, call: Call, began: u64) -> Option<Stop> {
    let run = run(solution);
    let frames = run.frames(&run.stop_after_move(began + 1)?);
    let depth = solution.disks().get() - call.disks.get();
    Some(frames.get(usize::from(depth))?.branch.first_stop())
}

fn run(solution: Solution) -> Run {
    Run::solving(Rules::Classic, solution.disks(), solution.destination())
}

fn call_at(solution: Solution, size: u64, step: u64) -> Call {
    let call = Disk::new(size as u8).and_then(|disk| solution.call_for(disk, step));
    call.expect("the size is that of one of the disks")
}

pub fn answer(call: Call) -> Answer {
    Answer::Call(call.disks.get().into(), [call.source, call.destination, call.spare])
}
