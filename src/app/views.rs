//! What the user attends to in the four views: a disk, a call, a zoom, a place in the list.

use super::transport::from_slider;
use super::{App, Outcome, Surface, unknown};
use crate::notation::ReadError;
use crate::notation::link::Mode;
use crate::notation::number::parse_number;
use crate::puzzle::{Disk, DiskCount, Position};
use crate::view::graph::Graph;
use crate::view::moves::{Line, List};
use crate::view::tree::Tree;

pub struct Views {
    pub pointed: Option<Disk>,
    pub selected: Option<Disk>,
    pub pinned: Option<Disk>,
    /// The step that the debugger last ran to, and the disks that moved on the way.
    pub leap: (u64, u64),
    pub pointed_node: Option<Position>,
    pub tree_zoom: Disk,
    pub graph_zoom: Disk,
    pub with_calls: bool,
    /// Where the list has been scrolled to, until the step changes.
    pub list_middle: Option<Line>,
}

impl Views {
    pub fn new(disks: DiskCount) -> Views {
        let zoom = if disks.get() <= 5 { disks.largest() } else { const { Disk::new(4).unwrap() } };
        Views {
            pointed: None,
            selected: None,
            pinned: None,
            leap: (0, 0),
            pointed_node: None,
            tree_zoom: zoom,
            graph_zoom: zoom,
            with_calls: false,
            list_middle: None,
        }
    }

    pub fn forget_attention(&mut self) {
        (self.pointed, self.selected, self.pinned) = (None, None, None);
        (self.pointed_node, self.list_middle) = (None, None);
    }
}

/// As in `www/style/views.css`.
const LIST_ROW_EMS: f64 = 1.625;

impl App {
    pub(super) fn adjust_view(&mut self, command: &str, value: &str) -> Outcome {
        match (command, value) {
            ("disk.select", "") => self.views.forget_attention(),
            ("disk.select", _) => {
                let next = self
                    .views
                    .selected
                    .map_or(Disk::SMALLEST, |disk| self.nudged(disk, value == "larger"));
                (self.views.selected, self.views.pointed) = (Some(next), None);
            }
            ("bit.flip", _) if self.is_watching() => {
                self.jump(self.watch.step ^ self.disk_named(value)?.bit())
            }
            ("zoom.tree", _) => self.views.tree_zoom = self.zoomed(self.views.tree_zoom, value)?,
            ("zoom.graph", _) => {
                self.views.graph_zoom = self.zoomed(self.views.graph_zoom, value)?
            }
            ("list.kind", _) => {
                (self.views.with_calls, self.views.list_middle) = (value == "trace", None);
                self.requests.push((
                    "value",
                    "range-format",
                    if value == "trace" { value } else { "text" }.into(),
                ));
            }
            ("list.scrub", _) => {
                self.views.list_middle =
                    Some(Line::of_move(from_slider(value, self.disks.last_step())?))
            }
            ("list.page", _) => {
                self.scroll_list(i32::from(self.list_rows()) * if value == "back" { -1 } else { 1 })
            }
            ("list.scroll", _) => self.scroll_list(value.parse::<i8>().unwrap_or_default().into()),
            _ => return Err(unknown(command)),
        }
        Ok(())
    }

    /// The next larger or smaller disk, if there is one.
    fn nudged(&self, disk: Disk, up: bool) -> Disk {
        let next = Disk::new(if up { disk.number() + 1 } else { disk.number() - 1 });
        next.unwrap_or(disk).min(self.disks.largest())
    }

    /// `value` is `in`, `out`, or a stop from the whole solution at 1 to a single disk at n.
    fn zoomed(&self, zoom: Disk, value: &str) -> Result<Disk, ReadError> {
        if matches!(value, "in" | "out") {
            return Ok(self.nudged(zoom, value == "out"));
        }
        let (largest, stop) = (self.disks.largest(), self.disk_named(value)?);
        Ok(Disk::new(largest.number() + 1 - stop.number()).unwrap_or(largest))
    }

    fn scroll_list(&mut self, lines: i32) {
        let window = self.list_window();
        self.views.list_middle = Some(self.list().shift(window[window.len() / 2], lines));
    }

    pub(super) fn disk_named(&self, text: &str) -> Result<Disk, ReadError> {
        let disk = u8::try_from(parse_number(text)?).ok().and_then(Disk::new);
        disk.filter(|disk| disk.tower() <= self.position().disks())
            .ok_or_else(|| ReadError::quoting(text, "is not one of the disks"))
    }

    pub(super) fn tree(&self) -> Tree {
        Tree::new(self.moment(), self.views.tree_zoom, self.viewport(Surface::Tree))
    }

    pub(super) fn graph(&self, viewport: crate::scene::Viewport) -> Graph {
        Graph::new(&self.moment(), &self.position(), self.views.graph_zoom, viewport)
    }

    pub(super) fn graph_scene(&self, viewport: crate::scene::Viewport) -> crate::scene::Scene {
        let trail = if self.mode == Mode::Try { self.game.trail() } else { Vec::new() };
        self.graph(viewport).scene(&trail, self.views.pointed_node.as_ref(), self.moment().lit)
    }

    pub(super) fn list(&self) -> List {
        List { solution: self.solution(), with_calls: self.views.with_calls }
    }

    pub(super) fn list_middle(&self) -> Line {
        self.views.list_middle.unwrap_or(Line::of_move(self.watch.step))
    }

    pub(super) fn list_window(&self) -> Vec<Line> {
        self.list().window(self.list_middle(), self.list_rows())
    }

    fn list_rows(&self) -> u8 {
        let room = self.viewport(Surface::MoveList);
        ((room.height / (room.em * LIST_ROW_EMS)) as u8).max(3)
    }
}
