//! The call stack, the algorithm and the call tree, stepped through a whole call at a time.

use super::View;
use super::zoom::{Turn, Zoom};
use crate::app::Screen;
use crate::app::command::{Sent, commands};
use crate::app::export::Figure;
use crate::app::messages::Outcome;
use crate::app::playback::Glide;
use crate::app::pointer::Spot;
use crate::app::stage::{Arrival, Fleeting, Stage};
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::{Disk, Move, low_bits};
use crate::scene::{Scene, Viewport};
use crate::solution::Call;
use crate::view::board::Board;
use crate::view::figures::SLIDE;
use crate::view::tree::Tree;
use crate::view::{Moment, explain, stack};

const TREE: &str = "tree";

commands! {
    enum Command {
        "call.over" => Over,
        "call.into" => Into,
        "call.out" => Out,
        "call.follow" => Follow(Disk),
        "zoom.tree" => Zoom(Turn),
    }
}

#[derive(Default)]
pub struct Recursion {
    zoom: Zoom,
    followed: Fleeting<Disk>,
    /// The call that has just run whole.
    block: Fleeting<Call>,
}

impl Recursion {
    fn carry_out(&mut self, command: Command, is_shown: bool, stage: &mut Stage) -> Outcome {
        let step = stage.puzzle().step;
        let next = stage.puzzle().solution().move_at(step.wrapping_add(1)).map(|made| made.disk);
        // The call that runs the next line: the followed one, or its caller once it has returned.
        let running = next.map(|disk| disk.max(self.moment(stage).followed()));
        match (command, running) {
            (Command::Zoom(turn), _) => return Ok(self.zoom.turn(turn, stage)?),
            _ if !is_shown => return Ok(()),
            (Command::Follow(disk), _) => {
                self.followed.set(stage.own_disk(disk)?, stage);
                stage.pause();
            }
            (_, None) => {}
            (Command::Over, Some(running)) => self.run_line_of(running, stage),
            (Command::Into, Some(running)) => {
                self.run_line_of(running.smaller().max(next).unwrap_or(running), stage)
            }
            (Command::Out, Some(running)) => {
                stage.go_to_solution_step(step | low_bits(running.number()));
                self.followed.set(running.larger().and_then(|it| stage.own_disk(it).ok()), stage);
            }
        }
        stage.wish_to_be_shown();
        Ok(())
    }

    /// Runs the next line of the call for `disk`: its own move, or the rest of an inner call.
    fn run_line_of(&mut self, disk: Disk, stage: &mut Stage) {
        let (solution, before) = (stage.puzzle().solution(), stage.puzzle().step);
        let is_own_move = Disk::smallest_in(before + 1) == Some(disk);
        let step = if is_own_move { before + 1 } else { (before + 1) | (disk.bit() - 1) };
        stage.go_to_solution_step(step);
        if let Some(call) = disk.smaller().and_then(|inner| solution.call_for(inner, step))
            && step - before == call.disks.last_step()
        {
            let made = Move { disk: call.disk(), from: call.source, to: call.destination };
            stage.arrive(
                Arrival::LeapFrom(before),
                Some(Glide::of_block(step - before, made.into())),
            );
            self.block.set(call, stage);
        }
        self.followed.set(disk, stage);
    }

    fn moment(&self, stage: &Stage) -> Moment {
        Moment { pinned: self.followed.get(stage).copied(), ..stage.moment() }
    }

    fn tree(&self, viewport: Viewport, stage: &Stage) -> Tree {
        Tree::new(self.moment(stage), self.zoom.get(stage), viewport)
    }

    fn hit(&self, spot: Spot, stage: &Stage) -> Option<(u64, Option<Disk>)> {
        if spot.id == TREE { self.tree(stage.viewport(TREE), stage).hit(spot.at) } else { None }
    }
}

impl View for Recursion {
    fn name(&self) -> &'static str {
        "recursion"
    }

    fn label(&self) -> &'static str {
        "Recursion"
    }

    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, sent.is_for_shown_mode, stage))
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        let moment = self.moment(stage);
        let (call, phase) = stack::followed(&moment);
        let depth = stage.puzzle().disks.get() + 1 - moment.innermost().number();
        screen.fill("stack", stack::frames(&moment));
        screen.text("stack-title", &format_args!("Call stack, {depth} deep"));
        screen.fill("code", stack::code(&moment));
        screen.text("call-text", &explain::call_at_work(call, phase));
        screen.text("tree-text", &self.tree(stage.viewport(TREE), stage).describe());
        screen.flag(TREE, "data-pointing", stage.pointed.is_some());
        self.zoom.show("tree-zoom", stage, screen);
    }

    fn figure(&self, stage: &Stage) -> Figure {
        let tree = self.tree(Viewport { height: 240.0, ..SLIDE }, stage);
        Figure { kind: self.name(), scene: tree.scene(), title: tree.describe() }
    }

    fn caption(&self, stage: &Stage) -> Option<String> {
        let call = self.block.get(stage).filter(|call| call.disks.get() > 1)?;
        let (disk, from, to) = (call.disk(), call.source, call.destination);
        Some(format!("Disks 1 to {disk} went from {from} to {to} as one block: hanoi{call}."))
    }

    fn dress(&self, board: Board, stage: &Stage) -> Board {
        Board { roles: Some(stack::followed(&self.moment(stage)).0), ..board }
    }

    fn scene(&self, id: &str, stage: &Stage) -> Option<Scene> {
        (id == TREE).then(|| self.tree(stage.viewport(TREE), stage).scene())
    }

    fn hover(&mut self, spot: Option<Spot>, stage: &mut Stage) {
        if let Some((_, disk)) = spot.and_then(|spot| self.hit(spot, stage)) {
            stage.pointed = disk;
        }
    }

    fn click(&mut self, spot: Spot, stage: &mut Stage) {
        if let Some((step, _)) = self.hit(spot, stage) {
            stage.go_to_solution_step(step);
        }
    }

    fn let_go(&mut self) {
        self.followed.clear();
    }

    fn open_link(&mut self, link: &mut PairReader, stage: &mut Stage) {
        use crate::app::command::Argument;
        self.zoom = Zoom::read(link, stage);
        self.followed.set(link.get("frame", |text| stage.own_disk(Disk::read(text)?)), stage);
    }

    fn write_link(&self, link: &mut Pairs, stage: &Stage) {
        self.zoom.write(link, stage);
        if let Some(disk) = self.followed.get(stage) {
            link.add("frame", disk);
        }
    }
}
