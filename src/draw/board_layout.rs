//! Where pegs and disks lie on the board, at rest and in flight.

use super::{Point, Rect, Viewport, point};
use crate::puzzle::{Disk, Peg, Position};

pub struct Layout {
    pub em: f64,
    pub column: f64,
    pub thickness: f64,
    /// The top of the base, on which the disks stand.
    pub floor: f64,
    pub peg_top: f64,
    margin: f64,
    disks: f64,
    pub pegs: &'static [Peg],
}

/// Disks on their way from one peg to another, as one block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub block: u64,
    pub from: Peg,
    pub to: Peg,
    /// From 0 to 1.
    pub progress: f64,
}

/// Where a stack of disks stands, and how thick each is there.
#[derive(Clone, Copy)]
pub struct Stand {
    pub foot: Point,
    pub thickness: f64,
}

impl Layout {
    pub fn new(viewport: Viewport, position: &Position) -> Layout {
        let Viewport { width, height, em } = viewport;
        let (pegs, disks) = (position.pegs(), f64::from(position.disks().get()));
        let (margin, footer) = (em * 0.75, em * 3.6);
        let column = (width - 2.0 * margin) / pegs.len() as f64;
        let room = (height - footer).max(1.0);
        let thickness = ((room - 1.9 * em) / (disks + 0.5))
            .min(room / (disks + 2.1))
            .min(column * 0.24)
            .max(0.01);
        let floor = room - (room - (disks + 3.0) * thickness).max(0.0) / 2.0;
        let peg_top = floor - (disks + 0.5) * thickness;
        Layout { em, column, thickness, floor, peg_top, margin, disks, pegs }
    }

    /// Whether disks are thick enough to carry their numbers.
    pub fn numbers_fit(&self) -> bool {
        self.thickness >= 0.72 * self.em
    }

    pub fn centre(&self, peg: Peg) -> f64 {
        self.margin + (peg.index() as f64 + 0.5) * self.column
    }

    pub fn width(&self, disk: Disk) -> f64 {
        let head_start = (self.disks * 0.16).max(0.7);
        let room_for_scale = if self.numbers_fit() { 0.0 } else { 1.6 * self.em };
        let widest = (self.column * 0.92).min(self.column - room_for_scale);
        widest * (f64::from(disk.number()) + head_start) / (self.disks + head_start)
    }

    /// On a peg, above `below` other disks.
    pub fn stand(&self, peg: Peg, below: u32) -> Stand {
        let foot = point(self.centre(peg), self.floor - f64::from(below) * self.thickness);
        Stand { foot, thickness: self.thickness }
    }

    /// A disk that lies `level` disks above a stand's foot.
    pub fn rect(&self, disk: Disk, stand: Stand, level: u32) -> Rect {
        let centre = point(stand.foot.x, stand.foot.y - (f64::from(level) + 0.5) * stand.thickness);
        Rect::around(centre, self.width(disk), stand.thickness - (stand.thickness * 0.08).min(2.0))
    }

    /// Just clear of a peg's tip.
    pub fn above(&self, peg: Peg) -> Stand {
        let foot = point(self.centre(peg), self.peg_top - 0.12 * self.thickness);
        Stand { foot, thickness: self.thickness }
    }

    /// Up, across and down, eased over the whole way. `landed` has the block on its new peg.
    pub fn in_flight(&self, landed: &Position, flight: Flight) -> Stand {
        let resting = |peg| self.stand(peg, (landed.set(peg) & !flight.block).count_ones()).foot;
        let (start, end, cruise) =
            (resting(flight.from), resting(flight.to), self.above(flight.from).foot.y);
        let (rise, cross, fall) = (start.y - cruise, (end.x - start.x).abs(), end.y - cruise);
        let eased = flight.progress * flight.progress * (3.0 - 2.0 * flight.progress);
        let travelled = eased * (rise + cross + fall);
        let headroom = (cruise - 2.0).max(0.0);
        // A tall block closes up as it rises, so that it fits above the pegs.
        let squeezed = self.thickness.min(headroom / f64::from(flight.block.count_ones()));
        let vertical = |base: Point, part: f64| Stand {
            foot: point(base.x, base.y + (cruise - base.y) * part),
            thickness: self.thickness + (squeezed - self.thickness) * part,
        };
        if travelled <= rise {
            return vertical(start, travelled / rise);
        }
        if travelled >= rise + cross {
            return vertical(end, (1.0 - eased) * (rise + cross + fall) / fall);
        }
        let part = (travelled - rise) / cross;
        let arc =
            (headroom - squeezed * f64::from(flight.block.count_ones())).min(self.column * 0.14);
        let foot = point(
            start.x + (end.x - start.x) * part,
            cruise - arc * 2.0 * (part * (1.0 - part)).sqrt(),
        );
        Stand { foot, thickness: squeezed }
    }

    /// The peg whose column holds a point.
    pub fn peg_at(&self, at: Point) -> Option<Peg> {
        self.pegs.iter().copied().find(|&peg| (at.x - self.centre(peg)).abs() <= self.column / 2.0)
    }

    pub fn disk_at(&self, position: &Position, at: Point) -> Option<Disk> {
        let peg = self.peg_at(at).filter(|_| at.y <= self.floor)?;
        let disk = position.disks_on(peg).nth(((self.floor - at.y) / self.thickness) as usize)?;
        ((at.x - self.centre(peg)).abs() <= self.width(disk) / 2.0 + self.em).then_some(disk)
    }
}
