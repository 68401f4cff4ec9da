//! The pegs and their towers.

use super::board_layout::{Flight, Layout, Stand};
use super::{Ink, Point, Rect, Scene, Viewport, point, text_width};
use crate::puzzle::{Disk, Peg, Position, Rules};
use crate::recursion::{Pegs, Role};

#[derive(Clone, Copy)]
pub struct Board {
    /// With any disks in flight already on their new peg.
    pub position: Position,
    pub rules: Rules,
    pub flight: Option<Flight>,
    /// The peg whose top disk a student has lifted, and where it is being dragged.
    pub held: Option<(Peg, Option<Point>)>,
    /// The set of disks that move too fast to follow.
    pub blurred: u64,
    /// A set of disks to ring.
    pub lit: u64,
    /// Thin disks go unnumbered, but for this one.
    pub named: Option<Disk>,
    /// The call whose from, to and spare label the pegs.
    pub roles: Option<Roles>,
    /// The set of disks that this call is to move.
    pub owned: u64,
    pub goal: Option<Peg>,
    /// A move that is suggested or was refused.
    pub arrow: Option<(Peg, Peg, Ink)>,
}

/// The pegs of a call.
#[derive(Clone, Copy)]
pub struct Roles {
    pub pegs: Pegs,
    pub count: usize,
    /// The call's largest disk, which gives the badges their colour.
    pub disk: Option<Disk>,
}

impl Roles {
    /// A faulty call may give a peg several roles, or none.
    fn of(self, peg: Peg) -> String {
        let roles = Role::ALL[..self.count].iter().filter(|&&role| self.pegs.of(role) == peg);
        roles.map(|role| role.word()).collect::<Vec<_>>().join(", ")
    }
}

impl Board {
    pub fn still(position: Position) -> Board {
        Board {
            position,
            rules: Rules::default(),
            flight: None,
            held: None,
            blurred: 0,
            lit: 0,
            named: None,
            roles: None,
            owned: 0,
            goal: None,
            arrow: None,
        }
    }

    pub fn scene(&self, viewport: Viewport) -> Scene {
        let layout = Layout::new(viewport, &self.position);
        let mut scene = Scene::new(viewport);
        let placed = self.place_disks(&layout, viewport);
        self.draw_owned(&layout, &mut scene, &placed);
        self.draw_pegs(&layout, &mut scene);
        self.draw_ways(&layout, &mut scene);
        self.draw_blur(&layout, &mut scene);
        for &(disk, rect) in &placed {
            draw_disk(&layout, &mut scene, disk, rect);
        }
        if !layout.numbers_fit() {
            self.draw_scale(&layout, &mut scene);
        }
        self.draw_attention(&layout, &mut scene, &placed);
        self.draw_arrow(&layout, &mut scene);
        scene
    }

    /// Every sharp disk with its place, those in the air last.
    pub fn place_disks(&self, layout: &Layout, viewport: Viewport) -> Vec<(Disk, Rect)> {
        let held =
            self.held.and_then(|(peg, pointer)| Some((self.position.top(peg)?, peg, pointer)));
        let lifted = held.map_or(0, |(disk, ..)| disk.bit());
        let flight = self.flight.filter(|flight| flight.block & lifted == 0);
        let flying = flight.map_or(0, |flight| flight.block);
        let mut placed = Vec::with_capacity(64);
        let mut stack = |peg, set: u64, stand| {
            let disks = self.position.disks_on(peg).filter(|disk| set & disk.bit() != 0);
            placed.extend(
                (0..).zip(disks).map(|(level, disk)| (disk, layout.rect(disk, stand, level))),
            );
        };
        for &peg in layout.pegs {
            stack(peg, !(flying | lifted | self.blurred), layout.stand(peg, 0));
        }
        if let Some(flight) = flight {
            stack(flight.to, flying, layout.in_flight(&self.position, flight));
        }
        if let Some((disk, peg, pointer)) = held {
            let (half, thickness) = (layout.width(disk) / 2.0, layout.thickness);
            let follow = |at: Point| Stand {
                foot: point(
                    at.x.min(viewport.width - half).max(half),
                    (at.y + thickness / 2.0).min(layout.floor).max(thickness),
                ),
                thickness,
            };
            stack(peg, lifted, pointer.map_or(layout.above(peg), follow));
        }
        placed
    }

    /// Rings the lit disks, and tags the named one if it is too thin for a number.
    fn draw_attention(&self, layout: &Layout, scene: &mut Scene, placed: &[(Disk, Rect)]) {
        for (_, rect) in placed.iter().filter(|(disk, _)| self.lit & disk.bit() != 0) {
            let (radius, stroke) = (rect.height * ROUNDING + 1.0, (rect.height / 4.0).min(3.0));
            scene.outline(rect.grown(1.0), radius, Ink::Text, stroke);
        }
        let named = placed.iter().find(|(disk, _)| Some(*disk) == self.named);
        if let Some((disk, rect)) = named.filter(|_| !layout.numbers_fit()) {
            let em = layout.em;
            let at = point(rect.centre().x, rect.centre().y.max(em * 0.7));
            scene.fill(Rect::around(at, em * 1.7, em * 1.2), em * 0.4, Ink::Text);
            scene.label(at, disk, em * 0.85, Ink::Paper);
        }
    }

    /// A frame behind each pile of the disks that the call owns.
    fn draw_owned(&self, layout: &Layout, scene: &mut Scene, placed: &[(Disk, Rect)]) {
        let owned = placed.iter().filter(|(disk, _)| self.owned & disk.bit() != 0);
        let rects: Vec<_> = owned.map(|&(_, rect)| rect).collect();
        for pile in rects.chunk_by(|below, above| (below.centre().x - above.centre().x).abs() < 0.5)
        {
            let (bottom, top) = (pile[0], pile[pile.len() - 1]);
            let frame = Rect { y: top.y, height: bottom.y + bottom.height - top.y, ..bottom };
            let frame = frame.grown((layout.em * 0.3).min(top.y));
            scene.fill(frame, layout.em * 0.5, Ink::AccentWash);
            scene.outline(frame, layout.em * 0.5, Ink::Accent, 1.5);
        }
    }

    fn draw_pegs(&self, layout: &Layout, scene: &mut Scene) {
        let Layout { em, floor, peg_top, column, .. } = *layout;
        let girth = (layout.width(Disk::SMALLEST) * 0.2).min(em * 0.6);
        let width = column * (layout.pegs.len() as f64 - 0.02);
        let base = Rect::around(point(scene.width / 2.0, floor + em * 0.2), width, em * 0.4);
        scene.fill(base, em, Ink::Line);
        for &peg in layout.pegs {
            let x = layout.centre(peg);
            let height = floor - peg_top + em * 0.3;
            let rod = Rect { x: x - girth / 2.0, y: peg_top, width: girth, height };
            scene.fill(rod, girth, Ink::Line);
            scene.label(point(x, floor + em * 1.3), peg, em * 1.25, Ink::Text);
            let badge = match self.roles {
                Some(roles) => roles.of(peg),
                None if self.goal == Some(peg) => "goal".into(),
                None => continue,
            };
            if badge.is_empty() {
                continue;
            }
            let of_call = self.roles.and_then(|roles| roles.disk);
            let size = (em * 0.85).min(column / (text_width(&badge, 1.0) + 1.5));
            let width = text_width(&badge, size).max(text_width("spare", size)) + em;
            let plate = Rect::around(point(x, floor + em * 2.75), width, em * 1.3);
            scene.fill(plate, em, of_call.map_or(Ink::Wash, Ink::Disk));
            scene.label(plate.centre(), &badge, size, of_call.map_or(Ink::Text, Ink::OnDisk));
        }
    }

    /// Where the rules bar some moves, arrows between the pegs' letters show those that are left.
    fn draw_ways(&self, layout: &Layout, scene: &mut Scene) {
        if !self.rules.bars_some_moves() {
            return;
        }
        for sign in way_signs(layout.pegs, |from, to| self.rules.allows(from, to)) {
            let x = layout.centre(sign.peg) + sign.offset * layout.column;
            let at = point(x, layout.floor + layout.em * 1.3);
            scene.label(at, &sign.text, sign.ems * layout.em, Ink::Accent);
        }
    }

    /// A fast disk shows on each peg that it can reach. Its streak keeps the height that it has in
    /// the full tower, so that nothing flickers.
    fn draw_blur(&self, layout: &Layout, scene: &mut Scene) {
        let fast = (0..)
            .zip(self.position.disks().largest_first())
            .filter(|(_, disk)| self.blurred & disk.bit() != 0);
        for (level, disk) in fast {
            let smaller_at_rest = (disk.bit() - 1) & !self.blurred;
            let is_open = |&&peg: &&Peg| self.position.set(peg) & smaller_at_rest == 0;
            let on_peg = |&peg| layout.rect(disk, layout.stand(peg, 0), level);
            let rects: Vec<_> = layout.pegs.iter().filter(is_open).map(on_peg).collect();
            let (Some(&first), Some(last)) = (rects.first(), rects.last()) else { continue };
            let streak = Rect { width: last.x + last.width - first.x, ..first };
            for rect in [streak].iter().chain(&rects) {
                scene.fill(*rect, rect.height * ROUNDING, Ink::Blur(disk));
            }
        }
    }

    /// Beside thin disks, numbers like those on a ruler: the top disk, and others where they fit.
    fn draw_scale(&self, layout: &Layout, scene: &mut Scene) {
        let size = layout.em * 0.72;
        let absent = self.flight.map_or(0, |flight| flight.block) | self.blurred;
        for &peg in layout.pegs {
            let lifted =
                self.held.filter(|held| held.0 == peg).and_then(|_| self.position.top(peg));
            let rests = |disk: &Disk| absent & disk.bit() == 0 && Some(*disk) != lifted;
            let resting: Vec<_> = self.position.disks_on(peg).filter(rests).collect();
            let mut above: Option<Point> = None;
            for (level, &disk) in resting.iter().enumerate().rev() {
                let rect = layout.rect(disk, layout.stand(peg, 0), level as u32);
                let is_top = level + 1 == resting.len();
                // A number is taller than a disk, so it must clear the wider ones below. The top
                // disk's goes above them instead, or it would seem to be theirs.
                let (y, widest) = if is_top {
                    (rect.y + rect.height - size * 0.6, disk)
                } else {
                    let beneath = level.saturating_sub((size / layout.thickness) as usize);
                    (rect.centre().y.min(layout.floor - size * 0.6), resting[beneath])
                };
                let at = point(layout.centre(peg) - layout.width(widest) / 2.0 - size * 0.9, y);
                let is_clear = above.is_none_or(|above| {
                    y - above.y >= size * 1.3 || (level == 0 && above.x - at.x >= size * 1.6)
                });
                let leaves_room = disk.number() % 4 == 0 && y < layout.floor - size * 2.0;
                if is_clear && (is_top || level == 0 || leaves_room) {
                    scene.label(at, disk, size, Ink::Muted);
                    above = Some(at);
                }
            }
        }
    }

    fn draw_arrow(&self, layout: &Layout, scene: &mut Scene) {
        let Some((from, to, ink)) = self.arrow.filter(|(from, to, _)| from != to) else {
            return;
        };
        let Layout { em, peg_top, .. } = *layout;
        let (start, end) = (layout.centre(from), layout.centre(to));
        let (high, low) = ((peg_top - em * 2.4).max(em * 0.3), peg_top - em * 0.3);
        let bends =
            [point(start, low), point(start, high), point(end, high), point(end, low - em * 0.6)];
        scene.line(&bends, ink, em * 0.2);
        let barb = |side: f64| point(end + side * em * 0.5, low - em * 0.8);
        scene.triangle([point(end, low), barb(-1.0), barb(1.0)], ink);
    }
}

/// An arrow in the row of the pegs' letters.
struct WaySign {
    peg: Peg,
    /// To the right of the peg, in columns.
    offset: f64,
    text: String,
    ems: f64,
}

/// Neighbours get an arrow between them. A way that passes over a peg leaves on the other side and
/// names its end, as if the pegs stood in a ring.
fn way_signs(pegs: &[Peg], allows: impl Fn(Peg, Peg) -> bool) -> Vec<WaySign> {
    let mut signs = Vec::new();
    for (index, &peg) in pegs.iter().enumerate() {
        let arrow = match pegs.get(index + 1).map(|&next| (allows(peg, next), allows(next, peg))) {
            Some((true, true)) => Some("↔"),
            Some((true, false)) => Some("→"),
            Some((false, true)) => Some("←"),
            _ => None,
        };
        signs.extend(arrow.map(|text| WaySign { peg, offset: 0.5, text: text.into(), ems: 1.5 }));

        let ends = |far: &[Peg]| -> String {
            far.iter().filter(|&&to| allows(peg, to)).map(|to| to.letter()).collect()
        };
        let earlier = ends(&pegs[..index.saturating_sub(1)]);
        let later = ends(pegs.get(index + 2..).unwrap_or_default());
        if !earlier.is_empty() {
            signs.push(WaySign { peg, offset: 0.3, text: format!("→ {earlier}"), ems: 0.95 });
        }
        if !later.is_empty() {
            signs.push(WaySign { peg, offset: -0.3, text: format!("{later} ←"), ems: 0.95 });
        }
    }
    signs
}

const ROUNDING: f64 = 0.36;

fn draw_disk(layout: &Layout, scene: &mut Scene, disk: Disk, rect: Rect) {
    let radius = rect.height * ROUNDING;
    scene.fill(rect, radius, Ink::Disk(disk));
    if layout.numbers_fit() && rect.height >= 0.6 * layout.em {
        scene.outline(rect.grown(-0.5), radius, Ink::Rim(disk), 1.0);
        let size = (rect.height * 0.56).max((rect.height * 0.92).min(layout.em));
        scene.label(rect.centre(), disk, size, Ink::OnDisk(disk));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_that_rules_allow_has_its_sign() {
        let signs = |ways: &str| {
            let allows = |from, to| ways.contains(&format!("{from}{to}"));
            let signs = way_signs(&Peg::THREE, allows).into_iter();
            signs.map(|sign| format!("{}: {}", sign.peg, sign.text)).collect::<Vec<_>>()
        };
        assert_eq!(signs("AB BA BC CB"), ["A: ↔", "B: ↔"]);
        assert_eq!(signs("AB BC CA"), ["A: →", "B: →", "C: → A"]);
        assert_eq!(signs("BA CB AC"), ["A: ←", "A: C ←", "B: ←"]);
        assert_eq!(signs("AB BA AC CA"), ["A: ↔", "A: C ←", "C: → A"]);
    }
}
