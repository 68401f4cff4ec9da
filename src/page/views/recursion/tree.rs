//! The call tree laid along time. The window is always one whole call, so it is exact at every
//! zoom; floats only place what is inside it.

use super::halt::Halt;
use crate::draw::{Ink, Point, Rect, Scene, Viewport, point, text_width};
use crate::page::views::moment::zoom_to_follow;
use crate::prose::{Counted, Grouped};
use crate::puzzle::Disk;
use crate::recursion::branch::Child;
use crate::recursion::{Branch, Stop};

const MARGIN: f64 = 4.0;
const MOST_ROWS: usize = 6;
const NARROWEST_BAR: f64 = 3.0;
const NARROWEST_MOVE: f64 = 6.0;

pub struct Tree<'a> {
    halt: &'a Halt,
    viewport: Viewport,
    /// The call that fills the window.
    top: Branch,
    bars: Vec<Bar>,
    rows: usize,
    row_height: f64,
    /// The width of one move. The first slot is for the step before the window's first move.
    slot: f64,
}

struct Bar {
    branch: Branch,
    row: usize,
    left: f64,
    width: f64,
    /// Its depth on the stack, if it is running.
    open_at: Option<usize>,
}

/// What lies under a point.
pub struct Hit {
    pub step: u64,
    pub disk: Option<Disk>,
    /// For a call, a stop at that step at which it is the innermost.
    pub stop: Option<Stop>,
}

impl<'a> Tree<'a> {
    /// `zoom` is the most disks that the window's call may have.
    pub fn new(halt: &'a Halt, zoom: Disk, viewport: Viewport) -> Tree<'a> {
        let top = window(halt, zoom_to_follow(zoom, halt.blurred).number().into());
        let slot = (viewport.width - 2.0 * MARGIN) / (span(&top) + 1.0);
        let fitting = (viewport.height / (viewport.em * 1.15) - 1.4) as usize;
        let bars = lay_out(halt, &top, viewport.width, fitting.clamp(1, MOST_ROWS));
        let rows = bars.last().map_or(1, |bar| bar.row + 1);
        let row_height = (viewport.height / (rows as f64 + 1.4)).min(viewport.em * 2.2);
        Tree { halt, viewport, top, bars, rows, row_height, slot }
    }

    pub fn describe(&self) -> String {
        let (began, moves) = (self.top.began(), self.top.moves());
        match self.top.first_stop().depth() - 1 {
            0 => format!("Call tree of {}", Counted(moves, "move")),
            depth if moves == 0 => format!("Call tree, at depth {depth}"),
            _ => format!("Moves {} to {}", Grouped(began + 1), Grouped(began + moves)),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.viewport);
        let strip = self.row(self.rows);
        let now = self.x(self.halt.step) + self.slot / 2.0;
        scene.line(&[point(now, 1.0), point(now, strip.y)], Ink::Accent, 2.0);
        self.bars.iter().for_each(|bar| self.draw_call(&mut scene, bar));
        self.draw_moves(&mut scene, strip);
        let (tip, size) = (strip.y + strip.height + 1.0, (self.row_height * 0.4).min(9.0));
        let foot = |side: f64| {
            point((now + side * size * 0.7).max(0.0).min(self.viewport.width), tip + size)
        };
        scene.triangle([point(now, tip), foot(-1.0), foot(1.0)], Ink::Accent);
        scene
    }

    /// A call stands for its own first move or, if it makes none, for its beginning.
    pub fn hit(&self, at: Point) -> Option<Hit> {
        let across = (at.x - MARGIN) / (self.viewport.width - 2.0 * MARGIN);
        if !(0.0..1.0).contains(&across) {
            return None;
        }
        let row = (at.y / self.row_height) as usize;
        if row < self.rows {
            let distance = |bar: &&Bar| (bar.left - at.x).max(at.x - bar.left - bar.width) as u32;
            let bar = self.bars.iter().filter(|bar| bar.row == row).min_by_key(distance)?;
            let (run, disk) = (&self.halt.run, self.halt.disk_of(&bar.branch.call()));
            let after_move = own_move(&bar.branch).and_then(|step| run.stop_after_move(step));
            let stop = after_move.unwrap_or_else(|| bar.branch.first_stop());
            return Some(Hit { step: run.step_of(&stop), disk, stop: Some(stop) });
        }
        let slots = u128::from(self.top.moves()) + 1 + u128::from(!self.top.returns());
        let offset = (u128::from((across * 65_536.0) as u16) * slots) >> 16;
        let step = self.top.began() + offset.min(self.top.moves().into()) as u64;
        let made = if self.slot >= NARROWEST_MOVE { self.halt.run.move_at(step) } else { None };
        Some(Hit { step, disk: made.map(|made| made.disk), stop: None })
    }

    fn x(&self, step: u64) -> f64 {
        MARGIN + step.saturating_sub(self.top.began()).min(self.top.moves()) as f64 * self.slot
    }

    fn row(&self, row: usize) -> Rect {
        let (y, width) = (row as f64 * self.row_height + 2.0, self.viewport.width - 2.0 * MARGIN);
        Rect { x: MARGIN, y, width, height: self.row_height - 4.0 }
    }

    fn draw_call(&self, scene: &mut Scene, bar: &Bar) {
        let rect = Rect { x: bar.left + 1.0, width: bar.width - 2.0, ..self.row(bar.row) };
        let call = bar.branch.call();
        let disk = self.halt.disk_of(&call);
        let (fill, rim, letters) = match (bar.open_at, disk) {
            (Some(_), Some(disk)) => (Ink::Disk(disk), Ink::Rim(disk), Ink::OnDisk(disk)),
            (Some(_), None) => (Ink::Accent, Ink::Accent, Ink::Paper),
            (None, _) => (Ink::Wash, Ink::Line, Ink::Muted),
        };
        scene.fill(rect, 4.0, fill);
        let (ink, stroke) = match bar.open_at {
            Some(_) if disk.is_some() && disk == self.halt.lit => (Ink::Text, 3.0),
            Some(_) if bar.open_at == self.halt.highlighted_depth() => (Ink::Text, 1.5),
            _ => (rim, 0.5),
        };
        scene.outline(rect, 4.0, ink, stroke);
        let size = (self.viewport.em * 0.8).min(rect.height * 0.85);
        // The guess at a width strays further with each word.
        let slack = |text: &str| size * 0.2 * text.split(' ').count() as f64;
        let fits = |text: &&String| text_width(text, size) + slack(text) < rect.width;
        if let Some(text) = self.labels(bar).iter().find(fits) {
            scene.label(rect.centre(), text, size, letters);
        }
    }

    /// A call's arguments in one form, from the longest to the shortest.
    fn labels(&self, bar: &Bar) -> [String; 4] {
        let call = bar.branch.call();
        let name = self.halt.name(&call);
        let arguments = name[name.find('(').unwrap_or(0)..].to_owned();
        let needs_name = self.halt.run.program().procedures.len() > 1;
        let longest = if needs_name { name } else { arguments.clone() };
        [longest, arguments.replace(' ', ""), format!("({}, …)", call.size), call.size.to_string()]
    }

    fn draw_moves(&self, scene: &mut Scene, strip: Rect) {
        if self.slot < NARROWEST_MOVE {
            let line = Rect::around(strip.centre(), strip.width, 6.0);
            scene.fill(line, 3.0, Ink::Wash);
            scene.fill(Rect { width: self.x(self.halt.step) - MARGIN, ..line }, 3.0, Ink::Accent);
            return;
        }
        let centre = |step| point(self.x(step) + self.slot / 2.0, strip.centre().y);
        let size = (self.viewport.em * 0.75).min(strip.height * 0.85);
        scene.dot(centre(self.top.began()), 3.0, Ink::Line);
        for step in (1..=self.top.moves()).map(|offset| self.top.began() + offset) {
            let Some(disk) = self.halt.run.move_at(step).map(|made| made.disk) else { continue };
            let width = (self.slot - 2.0).min(strip.height * 1.6);
            let pill = Rect::around(centre(step), width, strip.height);
            scene.fill(pill, strip.height, Ink::Disk(disk));
            if text_width(&disk.to_string(), size) + size * 0.3 < width {
                scene.label(centre(step), disk, size, Ink::OnDisk(disk));
            }
        }
    }
}

/// The outermost call of at most `zoom` disks that is running or, failing that, about to run or
/// just done.
fn window(halt: &Halt, zoom: i16) -> Branch {
    if let Some(frame) = halt.frames.iter().find(|frame| frame.branch.call().size <= zoom) {
        return frame.branch.clone();
    }
    let mut branch = halt.frames.last().map_or(halt.run.outermost(), |frame| frame.branch.clone());
    while branch.call().size > zoom {
        let calls = inner_calls(&branch);
        let is_over =
            |call: &&Branch| call.stop_after_return().is_some_and(|it| !halt.stop.is_before(&it));
        match calls.iter().find(|call| !is_over(call)).or(calls.last()) {
            Some(call) => branch = call.clone(),
            None => break,
        }
    }
    branch
}

/// The bars, row by row.
fn lay_out(halt: &Halt, top: &Branch, width: f64, rows: usize) -> Vec<Bar> {
    let room = width - 2.0 * MARGIN;
    let slot = room / (span(top) + 1.0);
    let open_at = |branch: &Branch| {
        let first_stop = branch.first_stop();
        let depth = first_stop.depth() - 1;
        (halt.frames.get(depth)?.branch.first_stop() == first_stop).then_some(depth)
    };
    // Calls that make no move take no time, so they get room only where nothing moves at all.
    let is_timeless = span(top) == 0.0;
    let bar = |branch: Branch, row, (left, width)| {
        let before = (branch.began() - top.began()) as f64;
        let timed = (MARGIN + (before + 1.0) * slot, span(&branch) * slot);
        let (left, width) = if is_timeless { (left, width) } else { timed };
        Bar { open_at: open_at(&branch), branch, row, left, width }
    };
    let mut bars = vec![bar(top.clone(), 0, (MARGIN, room))];
    let mut next = 0;
    while let Some(parent) = bars.get(next).filter(|parent| parent.row + 1 < rows) {
        let calls = inner_calls(&parent.branch);
        let (row, left, share) = (parent.row + 1, parent.left, parent.width / calls.len() as f64);
        let children = calls.into_iter().zip(0..);
        let children =
            children.map(|(call, index)| bar(call, row, (left + share * f64::from(index), share)));
        bars.extend(children.filter(|child| child.width >= NARROWEST_BAR));
        next += 1;
    }
    bars
}

/// How many slots a call takes. One that never returns has one more, for the move that it fails at.
fn span(branch: &Branch) -> f64 {
    branch.moves() as f64 + if branch.returns() { 0.0 } else { 1.0 }
}

fn inner_calls(branch: &Branch) -> Vec<Branch> {
    let call = |child| match child {
        Child::Call(inner) => Some(inner),
        Child::Move { .. } => None,
    };
    branch.children().into_iter().filter_map(call).collect()
}

/// The step of a call's first own move.
fn own_move(branch: &Branch) -> Option<u64> {
    let step = |child| match child {
        Child::Move { step } => Some(step),
        Child::Call(_) => None,
    };
    branch.children().into_iter().find_map(step)
}
