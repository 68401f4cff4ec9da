//! A place in the record of one size, from which the board, the stack and the output follow.
//!
//! At a stop its line has run as far as its next call, so a disk moves with the line that moves it.

use std::rc::Rc;

use super::running::Judged;
use crate::check::program::trace::{Stop, Trace};
use crate::check::program::{Ending, Origin, Record, SizeReport, Standing};
use crate::check::{Fault, Verdict};
use crate::draw::Ink;
use crate::draw::board::Board;
use crate::page::Stage;
use crate::page::modes::check::recording::Recording;
use crate::page::screen::{Mark, MarkKind};
use crate::solution::Track;

pub struct Replay {
    pub judged: Rc<Judged>,
    /// The index of the size.
    size: usize,
    pub trace: Trace,
    pub moves: Rc<Recording>,
    stop: usize,
    /// One stop may make many moves, as when a whole list is printed.
    step: u64,
    /// The index in the stack of the call that the user picked.
    picked: Option<usize>,
}

impl Replay {
    /// Of the smallest size that fails, or else of the task's own.
    pub fn of_the_verdict(judged: &Rc<Judged>) -> Option<Replay> {
        let (sizes, own) = (&judged.report.sizes, judged.work.task.disks());
        let nearest = |&index: &usize| {
            let size = &sizes[index];
            (size.verdict.is_none(), size.task.disks().get().abs_diff(own.get()))
        };
        let size = judged.report.deciding.or((0..sizes.len()).min_by_key(nearest))?;
        Some(Replay::new(judged, size))
    }

    pub fn of_size(judged: &Rc<Judged>, disks: u64) -> Option<Replay> {
        let is_it = |size: &SizeReport| u64::from(size.task.disks().get()) == disks;
        Some(Replay::new(judged, judged.report.sizes.iter().position(is_it)?))
    }

    /// It opens where the run goes wrong, or at the start if it does not.
    fn new(judged: &Rc<Judged>, size: usize) -> Replay {
        let report = &judged.report.sizes[size];
        let mut replay = Replay {
            judged: judged.clone(),
            size,
            trace: Trace::of(&judged.run.records[size]),
            moves: Rc::new(Recording::new(report.task.start, report.moves.replay.clone())),
            stop: 0,
            step: 0,
            picked: None,
        };
        match (report.verdict, report.moves.strays_at) {
            (Some(Standing::Judged(Verdict::Optimal)), _) => {}
            (Some(Standing::Judged(Verdict::Solved | Verdict::Unfinished)), Some(step)) => {
                replay.go_to_step(step);
            }
            _ => replay.go_to_stop(replay.last_stop()),
        }
        replay
    }

    pub fn report(&self) -> &SizeReport {
        &self.judged.report.sizes[self.size]
    }

    pub fn record(&self) -> &Record {
        &self.judged.run.records[self.size]
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn stop(&self) -> usize {
        self.stop
    }

    /// `None` for a run that was stopped before it could send its record.
    pub fn here(&self) -> Option<Stop> {
        self.trace.stops.get(self.stop).copied()
    }

    /// The board cannot follow a program past an illegal move.
    pub fn last_stop(&self) -> usize {
        let last = self.trace.stops.len().saturating_sub(1);
        let illegal = self.illegal_move().and(self.report().move_events.last());
        illegal.map_or(last, |&event| event.min(last))
    }

    pub fn is_at_the_end(&self) -> bool {
        self.stop == self.last_stop() && self.step == self.moves.last_step()
    }

    pub fn go_to_step(&mut self, step: u64) {
        let event = step.checked_sub(1).and_then(|it| self.report().move_events.get(it as usize));
        self.stop = event.map_or(0, |&event| event.min(self.last_stop()));
        self.step = step.min(self.moves.last_step());
        self.picked = None;
    }

    pub fn go_to_stop(&mut self, stop: usize) {
        self.stop = stop.min(self.last_stop());
        let made = self.report().move_events.partition_point(|&event| event <= self.stop);
        let made = if self.stop == self.last_stop() { u64::MAX } else { made as u64 };
        self.step = made.min(self.moves.last_step());
        self.picked = None;
    }

    /// Goes to a stop, and lets the disk glide if that makes one move.
    pub fn step_to(&mut self, stop: usize, stage: &mut Stage) {
        let before = self.step;
        self.go_to_stop(stop);
        stage.jump(&*self.moves, before, self.step);
    }

    pub fn stop_over(&self) -> usize {
        self.next_stop_within(self.highlighted_depth())
    }

    pub fn stop_out(&self) -> usize {
        self.highlighted_depth().checked_sub(1).map_or(usize::MAX, |it| self.next_stop_within(it))
    }

    fn next_stop_within(&self, depth: usize) -> usize {
        let is_within = |&index: &usize| self.trace.depth(self.trace.stops[index]) <= depth;
        (self.stop + 1..self.trace.stops.len()).find(is_within).unwrap_or(usize::MAX)
    }

    /// The calls in progress, outermost first, each with the line that it is at.
    pub fn stack(&self) -> Vec<(usize, u32)> {
        self.here().map(|stop| self.trace.stack(stop)).unwrap_or_default()
    }

    pub fn pick(&mut self, index: Option<usize>) {
        self.picked = index.filter(|&index| index < self.stack().len().saturating_sub(1));
    }

    /// 0 in the program's main part.
    pub fn highlighted_depth(&self) -> usize {
        let innermost = || self.here().map_or(0, |stop| self.trace.depth(stop));
        self.picked.map_or_else(innermost, |index| index + 1)
    }

    fn illegal_move(&self) -> Option<&Fault> {
        let report = &self.report().moves;
        report.fault.as_ref().filter(|_| report.verdict == Verdict::Illegal)
    }

    /// The illegal move, once the replay has reached it, unless the verdict doubts it.
    pub fn fault_here(&self) -> Option<&Fault> {
        let is_sure = self.report().verdict == Some(Standing::Judged(Verdict::Illegal));
        self.illegal_move().filter(|_| is_sure && self.is_at_the_end())
    }

    /// What cut the run short, once the replay has reached it.
    pub fn crash_here(&self) -> Option<&Ending> {
        let has_crashed = self.report().verdict == Some(Standing::Crashed);
        (has_crashed && self.is_at_the_end()).then_some(&self.record().ending)
    }

    /// Whether the move just made is the first to leave the shortest way.
    pub fn strays_here(&self) -> bool {
        let SizeReport { moves, move_events, verdict, .. } = self.report();
        let event = self.step.checked_sub(1).and_then(|index| move_events.get(index as usize));
        let is_judged = *verdict == Some(Standing::Judged(moves.verdict));
        is_judged && moves.strays_at == Some(self.step) && event == Some(&self.stop)
    }

    pub fn board(&self) -> Board {
        let refused = self.fault_here().and_then(|fault| fault.pegs);
        let arrow = refused.map(|(from, to)| (from, to, Ink::Fault));
        Board { arrow, ..Board::still(self.moves.position_at(self.step)) }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mark = |line, kind, label: &str| Mark { line, kind, label: label.into() };
        let (stack, line) = (self.stack(), self.here().map_or(0, |stop| stop.line));
        if let Some(&(_, line)) = self.picked.and_then(|index| stack.get(index)) {
            return vec![mark(line, MarkKind::Current, "")];
        }
        if let Some(ending) = self.crash_here() {
            return vec![mark(ending.line, MarkKind::Fault, "stopped here")];
        }
        let wrong = self.fault_here().map(|it| it.step).or(self.strays_here().then_some(self.step));
        let Some(step) = wrong.filter(|_| self.is_making_moves()) else {
            return vec![mark(line, MarkKind::Current, "")];
        };
        let made = mark(line, MarkKind::Fault, &format!("move {step}"));
        let call = self.call_that_led_here(&stack).filter(|&call| call != line);
        let led = call.map(|line| mark(line, MarkKind::Caller, "led there"));
        [made].into_iter().chain(led).collect()
    }

    /// False where a line only passes on moves that were worked out elsewhere.
    pub fn is_making_moves(&self) -> bool {
        let is_printed_later =
            |(_, last): (usize, Option<usize>)| last.is_some_and(|it| self.stop >= it);
        self.report().origin != Origin::Returned
            && !self.record().solver.is_some_and(is_printed_later)
    }

    /// The innermost recursive call, unless those are right, or else the call of a helper.
    fn call_that_led_here(&self, stack: &[(usize, u32)]) -> Option<u32> {
        let name = |&(call, _): &(usize, u32)| self.trace.calls[call].name(self.record());
        let is_recursive = |pair: &&[(usize, u32)]| name(&pair[0]) == name(&pair[1]);
        let recursive = stack.windows(2).rfind(is_recursive);
        let helper = stack.windows(2).next_back().filter(|pair| !is_recursive(pair));
        let led = recursive.filter(|_| !self.report().has_right_calls).or(helper)?;
        Some(led[0].1)
    }

    /// The end of what has been printed so far.
    pub fn output(&self) -> String {
        const MOST_LETTERS: usize = 4000;
        let Record { printed, logged, .. } = self.record();
        let printed = if self.report().origin == Origin::Logged { logged } else { printed };
        let pieces = &printed[..printed.partition_point(|&(events, _)| events <= self.stop + 1)];
        let backwards = pieces.iter().rev().flat_map(|(_, text)| text.chars().rev());
        let letters: Vec<_> = backwards.take(MOST_LETTERS).collect();
        let cut = if letters.len() == MOST_LETTERS { "…" } else { "" };
        cut.chars().chain(letters.into_iter().rev()).collect()
    }
}
