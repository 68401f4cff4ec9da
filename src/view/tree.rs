//! The call tree laid along time. The window is always one whole call, so it is found with
//! bit masks and is exact at every zoom; floats only place what is inside it.

use super::Moment;
use crate::notation::prose::Grouped;
use crate::puzzle::{Disk, low_bits};
use crate::scene::{Ink, Point, Rect, Scene, Viewport, point, text_width};

pub struct Tree {
    moment: Moment,
    viewport: Viewport,
    /// The disk of the call that fills the window.
    top: Disk,
    /// The step before that call's first move. It has the window's first slot.
    origin: u64,
    rows: u8,
    row_height: f64,
    slot: f64,
}

const MARGIN: f64 = 4.0;

impl Tree {
    pub fn new(moment: Moment, zoom: Disk, viewport: Viewport) -> Tree {
        let top = moment.zoom_to_follow(zoom);
        let slot = (viewport.width - 2.0 * MARGIN) / (top.bit() as f64 * 2.0);
        let fitting = (viewport.height / (viewport.em * 1.15) - 1.4) as u8;
        let rows = top.number().min(fitting).clamp(1, 6);
        let row_height = (viewport.height / (f64::from(rows) + 1.4)).min(viewport.em * 2.2);
        Tree {
            moment,
            viewport,
            top,
            origin: moment.step & !low_bits(top.number()),
            rows,
            row_height,
            slot,
        }
    }

    pub fn describe(&self) -> String {
        let last = self.origin | low_bits(self.top.number());
        let outer = self.moment.solution.disks().get() - self.top.number();
        match outer {
            0 => format!("Call tree of all {} moves", Grouped(last)),
            _ => {
                format!("Moves {} to {}, at depth {outer}", Grouped(self.origin + 1), Grouped(last))
            }
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.viewport);
        let now = self.x(self.moment.step) + self.slot / 2.0;
        let strip = self.row(self.rows);
        scene.segments(vec![[point(now, 1.0), point(now, strip.y)]], Ink::Accent, 2.0);
        for row in 0..self.rows {
            (0..1 << row).filter_map(|index| self.call_at(row, index)).for_each(
                |(disk, own_move)| {
                    self.draw_call(&mut scene, self.row(row), disk, own_move);
                },
            );
        }
        self.draw_moves(&mut scene, strip);
        let (tip, size) = (strip.y + strip.height + 1.0, (self.row_height * 0.4).min(9.0));
        let foot = |side: f64| {
            point((now + side * size * 0.7).max(0.0).min(self.viewport.width), tip + size)
        };
        scene.triangle([point(now, tip), foot(-1.0), foot(1.0)], Ink::Accent);
        scene
    }

    /// The step under a point, and the disk of the call there. A call stands for its own move.
    pub fn hit(&self, at: Point) -> Option<(u64, Option<Disk>)> {
        let across = (at.x - MARGIN) / (self.viewport.width - 2.0 * MARGIN);
        if !(0.0..1.0).contains(&across) {
            return None;
        }
        let row = (at.y / self.row_height) as u8;
        if row < self.rows {
            let (disk, own_move) = self.call_at(row, (across * f64::from(1_u8 << row)) as u64)?;
            return Some((own_move, Some(disk)));
        }
        let offset = (u128::from((across * 65_536.0) as u16) << self.top.number()) >> 16;
        let step = self.origin | offset as u64;
        Some((step, Disk::smallest_in(step).filter(|_| self.shows_single_moves())))
    }

    fn call_at(&self, row: u8, index: u64) -> Option<(Disk, u64)> {
        let disk = Disk::new(self.top.number() - row)?;
        Some((disk, self.origin | ((2 * index + 1) * disk.bit())))
    }

    fn x(&self, step: u64) -> f64 {
        MARGIN + (step - self.origin) as f64 * self.slot
    }

    fn row(&self, row: u8) -> Rect {
        let y = f64::from(row) * self.row_height + 2.0;
        Rect {
            x: MARGIN,
            y,
            width: self.viewport.width - 2.0 * MARGIN,
            height: self.row_height - 4.0,
        }
    }

    fn shows_single_moves(&self) -> bool {
        self.slot >= 6.0
    }

    fn draw_call(&self, scene: &mut Scene, row: Rect, disk: Disk, own_move: u64) {
        let reach = disk.bit() - 1;
        let width = (2.0 * reach as f64 + 1.0) * self.slot - 2.0;
        let bar = Rect { x: self.x(own_move - reach) + 1.0, width, ..row };
        let holds_now = own_move.abs_diff(self.moment.step) <= reach;
        let is_open = holds_now && disk.number() > self.moment.blurred;
        scene.fill(bar, 4.0, if is_open { Ink::Disk(disk) } else { Ink::Wash });
        let places_lit_disk = self.moment.lit == Some(disk)
            && (own_move ^ self.moment.step) <= low_bits(disk.number());
        if places_lit_disk || (is_open && disk == self.moment.followed()) {
            scene.outline(bar, 4.0, Ink::Text, if places_lit_disk { 3.0 } else { 1.5 });
        } else {
            scene.outline(bar, 4.0, if is_open { Ink::Rim(disk) } else { Ink::Line }, 0.5);
        }
        let Some(call) = self.moment.solution.call_for(disk, own_move) else { return };
        let size = (self.viewport.em * 0.8).min(row.height * 0.85);
        let labels =
            [call.to_string(), format!("{}→{}", call.source, call.destination), disk.to_string()];
        if let Some(text) = labels.iter().find(|text| text_width(text, size) + size * 0.2 < width) {
            scene.label(
                bar.centre(),
                text,
                size,
                if is_open { Ink::OnDisk(disk) } else { Ink::Muted },
            );
        }
    }

    fn draw_moves(&self, scene: &mut Scene, strip: Rect) {
        if !self.shows_single_moves() {
            let line = Rect::around(strip.centre(), strip.width, 6.0);
            scene.fill(line, 3.0, Ink::Wash);
            return scene.fill(
                Rect { width: self.x(self.moment.step) - MARGIN, ..line },
                3.0,
                Ink::Accent,
            );
        }
        let size = (self.viewport.em * 0.75).min(strip.height * 0.85);
        for step in self.origin..=self.origin | low_bits(self.top.number()) {
            let centre = point(self.x(step) + self.slot / 2.0, strip.centre().y);
            let Some(disk) = Disk::smallest_in(step) else {
                scene.dot(centre, 3.0, Ink::Line);
                continue;
            };
            let token =
                Rect::around(centre, (self.slot - 2.0).min(strip.height * 1.6), strip.height);
            scene.fill(token, strip.height, Ink::Disk(disk));
            if text_width(&disk.to_string(), size) < token.width {
                scene.label(centre, &disk, size, Ink::OnDisk(disk));
            }
        }
    }
}
