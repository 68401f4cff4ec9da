//! A point at which the debugger can rest.

use std::fmt;

/// A call about to make a move, to make a call or to return; or the end, with no call open.
///
/// It holds, for each open call from the outermost in, how many of its lines are done. It prints
/// as those digits, or as `end`. Links hold this text, so it must not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop(Vec<u8>);

impl Stop {
    /// The text of the stop after the outermost call has returned.
    pub const END: &'static str = "end";

    /// Step 0: the outermost call is about to do its first line.
    pub fn first() -> Stop {
        Stop(vec![0])
    }

    /// How many calls are open.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether a run comes to this stop earlier than to `other`.
    pub fn is_before(&self, other: &Stop) -> bool {
        match (self.depth(), other.depth()) {
            (0, _) => false,
            (_, 0) => true,
            _ => self.0 < other.0,
        }
    }

    pub(super) fn along(path: Vec<u8>) -> Stop {
        Stop(path)
    }

    pub(super) fn path(&self) -> &[u8] {
        &self.0
    }

    /// The stop inside the call that is about to be made, once `done` of its lines are done.
    pub(super) fn inside(mut self, done: usize) -> Stop {
        self.0.push(done as u8);
        self
    }

    /// The stop at which only the outermost `depth` of these calls were open.
    pub(super) fn outer(&self, depth: usize) -> Stop {
        Stop(self.0.iter().copied().take(depth).collect())
    }

    /// The innermost call's stop once its current line is done. The end stays the end.
    pub(super) fn after_line(mut self) -> Stop {
        if let Some(done) = self.0.last_mut() {
            *done += 1;
        }
        self
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str(Stop::END);
        }
        self.0.iter().try_for_each(|done| write!(f, "{done}"))
    }
}
