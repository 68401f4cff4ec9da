//! Stepping through the recursion as a debugger does, a whole call at a time.

use super::playback::Glide;
use super::{App, Outcome, unknown};
use crate::notation::link::{Mode, View};
use crate::puzzle::{Disk, Move, Peg, low_bits};

impl App {
    pub(super) fn debug(&mut self, verb: &str, value: &str) -> Outcome {
        if self.mode != Mode::Watch {
            return Ok(());
        }
        (self.view, self.watch.direction) = (View::Recursion, None);
        let (step, followed) = (self.watch.step, self.moment().followed());
        if verb == "follow" {
            let disk = self.disk_named(value)?;
            self.views.selected = Some(disk);
            self.follow(disk);
            return Ok(());
        }
        let Some(next) = self.solution().move_at(step.wrapping_add(1)) else {
            return Ok(());
        };
        // The call that runs the next line: the followed one, or its caller once it has returned.
        let running = followed.max(next.disk);
        let inner = Disk::new(running.number() - 1).filter(|_| next.disk < running);
        match verb {
            "over" => self.run_line_of(running),
            "into" => self.run_line_of(inner.unwrap_or(running)),
            "out" => {
                let caller =
                    Disk::new(running.number() + 1).filter(|caller| caller.tower() <= self.disks);
                self.run_to(step | low_bits(running.number()), caller.unwrap_or(running));
            }
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    /// The tree zooms to the followed call, so that its three parts are in sight.
    fn follow(&mut self, disk: Disk) {
        let closest = const { Disk::new(3).unwrap() }.min(self.disks.largest());
        (self.views.pinned, self.views.tree_zoom) = (Some(disk), disk.max(closest));
    }

    /// Runs the next line of the call for `disk`: its own move, or the rest of an inner call.
    fn run_line_of(&mut self, disk: Disk) {
        let next = self.watch.step + 1;
        let is_own_move = Disk::smallest_in(next) == Some(disk);
        self.run_to(if is_own_move { next } else { next | (disk.bit() - 1) }, disk);
    }

    fn run_to(&mut self, step: u64, followed: Disk) {
        let (before, after) = (self.position(), self.solution().position_at(step));
        self.jump(step);
        self.follow(followed);
        let block = before.differences(&after);
        let holder = |position: crate::puzzle::Position| {
            Peg::ALL.into_iter().find(|&peg| position.set(peg) & block == block)
        };
        if let (Some(disk), Some(from), Some(to)) =
            (Disk::largest_in(block), holder(before), holder(after))
        {
            self.start_glide(Some(Glide::of_block(block, Move { disk, from, to }.into())));
        }
        self.views.leap = (step, block);
    }
}
