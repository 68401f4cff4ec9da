//! The Sierpinski graph of all positions, seen through a window in which only the smallest
//! disks vary. Zoomed far out, a node stands for all the placings of disks too small to show.

use crate::draw::{Ink, Point, Rect, Scene, Viewport, point};
use crate::page::views::moment::{Moment, zoom_to_follow};
use crate::prose::Grouped;
use crate::puzzle::{Disk, Move, Peg, Position, Rules, low_bits};
use crate::solution::{Shortest, Track};

const HEIGHT_OVER_SIDE: f64 = 0.866;

/// How far from the thick line a tap still counts as on it.
const SNAP_PIXELS: f64 = 9.0;

pub struct Graph {
    viewport: Viewport,
    /// The smallest disks, which are left out. All positions below lack them.
    hidden: u8,
    /// How many disks vary from node to node.
    depth: u8,
    here: Position,
    solution: Shortest,
    /// By peg: the corner at which all the varying disks lie on it.
    corners: [Point; 3],
    spacing: f64,
}

impl Graph {
    /// `zoom` is the largest disk that varies.
    pub fn new(moment: &Moment, position: &Position, zoom: Disk, viewport: Viewport) -> Graph {
        let Viewport { width, height, em } = viewport;
        let side = (width - 4.0 * em).min((height - 3.4 * em) / HEIGHT_OVER_SIDE).max(1.0);
        let zoom = zoom_to_follow(zoom, moment.blurred).number().min(position.disks().get());
        let depth = zoom
            .min(if side >= 200.0 { 5 } else { 4 })
            .min(zoom.saturating_sub(moment.blurred))
            .max(1);
        let here = without_smallest(position, zoom - depth);
        let mut corners = triangle(point(width / 2.0, height / 2.0), side);
        for (_, peg) in here.placements().filter(|(disk, _)| disk.number() > depth) {
            reflect(&mut corners, peg);
        }
        let solution = Shortest::of(moment.solution.rules, here.disks(), moment.solution.goal);
        let spacing = side / low_bits(depth) as f64;
        Graph { viewport, hidden: zoom - depth, depth, here, solution, corners, spacing }
    }

    /// `trail` is the student's own path, and `pointed` the node under the pointer.
    pub fn scene(
        &self,
        trail: &[[Position; 2]],
        pointed: Option<&Position>,
        lit: Option<Disk>,
    ) -> Scene {
        let mut scene = Scene::new(self.viewport);
        let nodes: Vec<_> = self.nodes().map(|node| (node, self.solution.step_of(&node))).collect();
        let (mut edges, mut path, mut of_lit) = (Vec::new(), Vec::new(), Vec::new());
        let mut one_way = Vec::new();
        let rules = self.solution.rules;
        for &(node, step) in &nodes {
            for (made, next) in neighbours(&node, rules) {
                let is_two_way = rules.allows(made.to, made.from);
                if made.disk.number() > self.depth || (is_two_way && made.to < made.from) {
                    continue;
                }
                let ends = [self.locate(&node), self.locate(&next)];
                let is_on_path = step
                    .and_then(|step| Some(step.abs_diff(self.solution.step_of(&next)?)))
                    == Some(1);
                let lines = if is_on_path { &mut path } else { &mut edges };
                lines.push(ends);
                if lit.is_some_and(|lit| lit.number() == made.disk.number() + self.hidden) {
                    of_lit.push(ends);
                }
                if !is_two_way {
                    one_way.push((ends, if is_on_path { Ink::Accent } else { Ink::Line }));
                }
            }
        }
        let stroke = (self.spacing * 0.3).min(5.0) * if one_way.is_empty() { 1.0 } else { 0.5 };
        scene.segments(of_lit, lit.map_or(Ink::Line, Ink::Disk), stroke * 2.2);
        scene.segments(edges, Ink::Line, 1.0);
        scene.segments(path, Ink::Accent, stroke);
        let located = |node| Some(self.locate(&self.in_window(node)?));
        let own = trail.iter().filter_map(|[from, to]| Some([located(from)?, located(to)?]));
        scene.segments(own.collect(), Ink::Fault, stroke * 0.55);
        for (ends, ink) in one_way {
            scene.triangle(arrowhead(ends, (self.spacing * 0.22).min(8.0)), ink);
        }
        for (node, step) in nodes {
            self.draw_node(&mut scene, &node, if step.is_some() { Ink::Accent } else { Ink::Line });
        }
        self.draw_ring(&mut scene, &self.here, Ink::Text);
        if let Some(node) = pointed.and_then(|node| self.in_window(node)) {
            self.draw_ring(&mut scene, &node, Ink::Muted);
        }
        self.draw_bearings(&mut scene);
        scene
    }

    /// The position of the node near a point.
    pub fn hit(&self, at: Point) -> Option<Position> {
        self.nearest(self.nodes(), at, (self.spacing / 2.0).max(12.0))
    }

    /// The nearest position on the solution, if the point is on or beside its thick line.
    pub fn hit_solution(&self, at: Point) -> Option<Position> {
        let on_line = self.nodes().filter(|node| self.solution.step_of(node).is_some());
        let reach = point(0.0, 0.0).distance(point(self.spacing / 2.0, SNAP_PIXELS));
        self.nearest(on_line, at, reach)
    }

    /// Hidden disks are taken to stand on the smallest one shown.
    fn nearest(
        &self,
        nodes: impl Iterator<Item = Position>,
        at: Point,
        reach: f64,
    ) -> Option<Position> {
        let distance = |node: &Position| self.locate(node).distance(at);
        let nearest = nodes.min_by_key(|node| distance(node) as u32)?;
        let sets = Peg::FOUR.map(|peg| {
            let carried = if nearest.set(peg) & 1 == 1 { low_bits(self.hidden) } else { 0 };
            nearest.set(peg) << self.hidden | carried
        });
        (distance(&nearest) <= reach).then(|| Position::from_sets(Rules::Classic, sets))
    }

    pub fn describe(&self) -> String {
        let (count, zoom) = (self.here.disks().get() + self.hidden, self.depth + self.hidden);
        let all = match count {
            ..=12 => Grouped(3_u64.pow(count.into())).to_string(),
            _ => format!("3^{count}"),
        };
        let nodes = match self.hidden {
            0 => "A node gives each disk a peg, largest first; a line is a legal move".into(),
            hidden => format!("A triangle holds 3^{hidden} positions"),
        };
        match count - zoom {
            0 => format!("All {all} positions. {nodes}. The thick line is the solution."),
            _ => format!(
                "A part of the {all} positions, where only disks up to {zoom} move. {nodes}."
            ),
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Position> {
        (0..3_usize.pow(self.depth.into())).map(|mut code| {
            (0..self.depth).fold(self.here, |node, bit| {
                let peg = Peg::THREE[code % 3];
                code /= 3;
                node.with(1 << bit, peg)
            })
        })
    }

    pub fn locate(&self, node: &Position) -> Point {
        locate(node, self.depth, self.corners)
    }

    /// The node that stands for a position, if it is in sight.
    fn in_window(&self, position: &Position) -> Option<Position> {
        let (node, here) = (without_smallest(position, self.hidden), self.here);
        (node.disks() == here.disks() && node.differences(&here) <= low_bits(self.depth))
            .then_some(node)
    }

    fn is_labelled(&self) -> bool {
        self.hidden == 0 && self.depth <= 3 && self.spacing >= self.viewport.em * 1.9
    }

    /// Small enough that the line between two nodes still shows.
    fn letter_size(&self) -> f64 {
        (self.viewport.em * 0.7).min(self.spacing * 0.28)
    }

    fn plate(&self, node: &Position) -> Rect {
        let (em, at) = (self.viewport.em, self.locate(node));
        let size = (self.spacing * 0.45).min(em * 0.7);
        if self.is_labelled() {
            Rect::around(at, self.letter_size() * 2.8, em * 1.1)
        } else {
            Rect::around(at, size, size)
        }
    }

    fn draw_node(&self, scene: &mut Scene, node: &Position, ink: Ink) {
        let plate = self.plate(node);
        if self.hidden > 0 {
            scene.triangle(triangle(plate.centre(), self.spacing.min(40.0) * 0.8), ink);
        } else if self.is_labelled() {
            let word = node.to_string();
            let (fill, letters) =
                if ink == Ink::Accent { (ink, Ink::Paper) } else { (Ink::Wash, Ink::Text) };
            scene.fill(plate, plate.height, fill);
            let varying = &word[word.len() - usize::from(self.depth)..];
            scene.label(plate.centre(), varying, self.letter_size(), letters);
        } else {
            scene.fill(plate, plate.height, ink);
        }
    }

    fn draw_ring(&self, scene: &mut Scene, node: &Position, ink: Ink) {
        let ring = self.plate(node).grown(if self.is_labelled() { 3.0 } else { 5.0 });
        scene.outline(ring, ring.height, ink, 2.5);
    }

    /// Names the corners, and marks the window on a small map of the whole graph.
    fn draw_bearings(&self, scene: &mut Scene) {
        let em = self.viewport.em;
        let whole = self.depth == self.here.disks().get();
        for (peg, corner) in Peg::THREE.into_iter().zip(self.corners) {
            let outwards = if corner.y < self.viewport.height / 2.0 { -1.2 } else { 1.2 };
            let which =
                if whole { "all".into() } else { format!("1–{}", self.depth + self.hidden) };
            let at = point(corner.x, corner.y + outwards * em);
            scene.label(at, format!("{which} on {peg}"), em * 0.75, Ink::Muted);
        }
        if !whole {
            let map = triangle(point(em * 2.6, em * 2.4), em * 4.0);
            let middles = [0, 1, 2].map(|side| halfway(map[side], map[(side + 1) % 3]));
            for [a, b, c] in [map, middles] {
                scene.line(&[a, b, c, a], Ink::Line, 1.0);
            }
            if self.solution.as_solution().is_some() {
                // Only the classic solution is one straight side.
                scene.line(&[map[0], map[self.solution.goal.index()]], Ink::Accent, 2.0);
            }
            scene.dot(locate(&self.here, self.here.disks().get(), map), em * 0.25, Ink::Text);
            scene.label(point(em * 2.6, em * 4.9), "whole graph", em * 0.7, Ink::Muted);
        }
    }
}

/// The legal moves, each with the position that it leads to.
pub fn neighbours(position: &Position, rules: Rules) -> impl Iterator<Item = (Move, Position)> {
    (0..9).filter_map(move |pair| {
        let mut next = *position;
        let made = rules.play(&mut next, rules.pegs()[pair / 3], rules.pegs()[pair % 3]).ok()?;
        Some((made, next))
    })
}

fn halfway(from: Point, to: Point) -> Point {
    point((from.x + to.x) / 2.0, (from.y + to.y) / 2.0)
}

/// A triangle halfway along a line, pointing to its end.
fn arrowhead([from, to]: [Point; 2], size: f64) -> [Point; 3] {
    let scale = size / from.distance(to);
    let (x, y) = ((to.x - from.x) * scale, (to.y - from.y) * scale);
    let middle = halfway(from, to);
    let corner = |along: f64, across: f64| {
        point(middle.x + along * x - across * y, middle.y + along * y + across * x)
    };
    [corner(0.8, 0.0), corner(-0.6, 0.7), corner(-0.6, -0.7)]
}

fn without_smallest(position: &Position, count: u8) -> Position {
    Position::from_sets(Rules::Classic, Peg::FOUR.map(|peg| position.set(peg) >> count))
}

/// A at the left and C at the right, so that the usual solution runs the way that time does.
fn triangle(centre: Point, side: f64) -> [Point; 3] {
    let (across, up) = (side / 2.0, side * HEIGHT_OVER_SIDE / 2.0);
    [
        point(centre.x - across, centre.y + up),
        point(centre.x, centre.y - up),
        point(centre.x + across, centre.y + up),
    ]
}

/// Inside the third that belongs to a peg, the other two pegs trade corners.
fn reflect(corners: &mut [Point; 3], peg: Peg) {
    corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
}

/// Each of the smallest `depth` disks pulls towards its peg's corner, twice as hard as the next.
fn locate(node: &Position, depth: u8, mut corners: [Point; 3]) -> Point {
    let mut sum = Point::default();
    for disk in (1..=depth).rev().filter_map(Disk::new) {
        let peg = node.peg_of(disk).unwrap_or(Peg::A);
        let (corner, weight) = (corners[peg.index()], disk.bit() as f64 / low_bits(depth) as f64);
        sum = point(sum.x + corner.x * weight, sum.y + corner.y * weight);
        reflect(&mut corners, peg);
    }
    sum
}
