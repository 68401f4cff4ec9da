//! The debugger: what a stop shows, and the ways from one stop to another.
//!
//! A call's depth is its index among a stop's frames, so the outermost call has depth 0. Going
//! forwards never passes the last stop, and going back never passes the first.

use super::run::counted;
use super::tree::Part;
use super::{Action, Block, Invocation, Run, StackFrame, Stop};

impl Run {
    /// The calls in progress, outermost first. A stop of another run gives those that fit.
    pub fn frames(&self, stop: &Stop) -> Vec<StackFrame> {
        let mut frames = Vec::new();
        let mut next = Some(self.outermost());
        for &done in stop.path() {
            let done = usize::from(done);
            let Some(branch) = next else { break };
            let (place, action) = self.program().next_in(&branch.call(), done);
            next = branch.inner(done);
            frames.push(StackFrame { branch, done, place, action });
        }
        frames
    }

    /// What the innermost call is about to do, or `None` once the outermost has returned.
    pub fn action(&self, stop: &Stop) -> Option<Action> {
        self.frames(stop).last().map(|frame| frame.action)
    }

    /// The call that makes a move itself.
    pub fn call_of_move(&self, step: u64) -> Option<Invocation> {
        Some(self.frames(&self.stop_after_move(step)?).pop()?.branch.call())
    }

    /// How many moves have been made at a stop.
    pub fn step_of(&self, stop: &Stop) -> u64 {
        match self.frames(stop).last() {
            Some(frame) => frame.branch.step_after(frame.done),
            None => counted(self.root().moves),
        }
    }

    /// The stop with this many lines done in each open call, if the run ever comes to it.
    pub fn stop_along(&self, path: Vec<u8>) -> Option<Stop> {
        let stop = Stop::along(path);
        let frames = self.frames(&stop);
        let exists = frames.len() == stop.depth()
            && frames.iter().all(|frame| frame.done <= frame.branch.parts().len());
        (exists && !self.last_stop().is_before(&stop)).then_some(stop)
    }

    /// The next stop: one move, one call or one return later.
    pub fn step_into(&self, stop: &Stop) -> Stop {
        match self.action(stop) {
            Some(Action::Call(_)) => self.within_reach(stop.clone().inside(0)),
            _ => self.step_over(stop, stop.depth().saturating_sub(1)),
        }
    }

    /// The next stop of the call at `depth`, or its caller's if it has none.
    pub fn step_over(&self, stop: &Stop, depth: usize) -> Stop {
        let depth = depth.min(stop.depth().saturating_sub(1));
        let own_stop = stop.outer(depth + 1);
        match self.action(&own_stop) {
            Some(Action::Move(_) | Action::Call(_)) => self.within_reach(own_stop.after_line()),
            Some(Action::Return) | None => self.step_out(stop, depth),
        }
    }

    /// The first stop after the call at `depth` has returned.
    pub fn step_out(&self, stop: &Stop, depth: usize) -> Stop {
        let depth = depth.min(stop.depth().saturating_sub(1));
        self.within_reach(stop.outer(depth).after_line())
    }

    /// The stop before.
    pub fn step_back(&self, stop: &Stop) -> Stop {
        let frames = self.frames(stop);
        let Some(innermost) = frames.last() else {
            return self.within_reach(stop.clone().inside(self.root().parts.len()));
        };
        let caller = stop.outer(frames.len() - 1);
        let Some(line) = innermost.done.checked_sub(1) else {
            return if caller.depth() == 0 { Stop::first() } else { caller };
        };
        match innermost.branch.parts().get(line) {
            Some(Part::Call(inner)) => caller.inside(line).inside(inner.parts.len()),
            _ => caller.inside(line),
        }
    }

    /// The tower that was carried, if exactly one whole call ran between two stops: `earlier`
    /// is about to make the call or is its first stop, and `later` is just after its return.
    pub fn block_between(&self, earlier: &Stop, later: &Stop) -> Option<Block> {
        let innermost = self.frames(earlier).pop()?;
        let about_to_begin = innermost.branch.inner(innermost.done);
        let just_begun = (innermost.done == 0).then_some(innermost.branch);
        let mut candidates = about_to_begin.into_iter().chain(just_begun);
        candidates.find(|branch| branch.stop_after_return().as_ref() == Some(later))?.block()
    }

    fn within_reach(&self, stop: Stop) -> Stop {
        let last = self.last_stop();
        if last.is_before(&stop) { last } else { stop }
    }
}
