//! The graph of all positions. It is a view of Watch, and Try has one of its own.

pub mod picture;

use super::View;
use super::zoom::{Zoom, ZoomChange};
use crate::draw::{Ink, Scene, Viewport};
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::{Sent, commands};
use crate::page::export::Figure;
use crate::page::figures::{SLIDE, paragraph, stacked};
use crate::page::messages::Outcome;
use crate::page::playhead::Playhead;
use crate::page::pointer::Spot;
use crate::page::{Fleeting, Screen, Stage};
use crate::prose::Grouped;
use crate::puzzle::{DiskCount, Position, Rules};
use picture::{Graph, neighbours};

/// The id of the canvas, and the name of the pane.
pub const GRAPH: &str = "graph";

commands! {
    enum Command {
        "zoom.graph" => Zoom(ZoomChange),
    }
}

#[derive(Default)]
pub struct GraphPane {
    pub zoom: Zoom,
    pointed: Fleeting<Position>,
}

/// A way through the graph: where the ring is, and the student's own path there.
pub struct Walk {
    /// The solution that is drawn thick.
    pub solution: Playhead,
    pub here: Position,
    pub trail: Vec<[Position; 2]>,
}

impl Walk {
    fn along(at: Playhead) -> Walk {
        Walk { solution: at, here: at.position(), trail: Vec::new() }
    }

    fn name_of_here(&self) -> String {
        format!("Now at {}", self.name_of(&self.here))
    }

    fn name_of(&self, node: &Position) -> String {
        match self.solution.solution().step_of(node) {
            Some(step) => format!("{node}, step {}", Grouped(step)),
            None => format!("{node}, off the thick line"),
        }
    }
}

/// The graph is a triangle, so it needs three pegs.
pub fn can_be_drawn(rules: Rules) -> bool {
    rules.pegs().len() == 3
}

impl GraphPane {
    pub fn change_zoom(&mut self, sent: Sent, disks: DiskCount) -> Option<Outcome> {
        sent.carry_out(|Command::Zoom(change)| Ok(self.zoom.change(change, disks)?))
    }

    pub fn show_walk(&self, walk: &Walk, stage: &Stage, screen: &mut Screen) {
        let pointed = self.pointed.get(stage);
        screen.text("graph-text", self.graph(walk, stage.viewport(GRAPH), stage).describe());
        screen.text("node-text", pointed.map_or(walk.name_of_here(), |node| walk.name_of(node)));
        let ways = neighbours(&walk.here, walk.solution.task.rules)
            .map(|(made, _)| format!("disk {} to {}", made.disk, made.to));
        let ways = ways.collect::<Vec<_>>().join(", ");
        let label = format!("Graph of positions. The lines from here: {ways}.");
        screen.attr(GRAPH, "aria-label", label);
        screen.flag(GRAPH, "data-pointing", pointed.is_some());
        self.zoom.show("graph-zoom", walk.here.disks(), screen);
    }

    pub fn scene_of_walk(&self, walk: &Walk, stage: &Stage) -> Scene {
        let graph = self.graph(walk, stage.viewport(GRAPH), stage);
        graph.scene(&walk.trail, self.pointed.get(stage), stage.lit())
    }

    pub fn figure_of_walk(&self, walk: &Walk, stage: &Stage) -> Figure {
        let graph = self.graph(walk, Viewport { width: 720.0, height: 640.0, ..SLIDE }, stage);
        let (picture, title) = (graph.scene(&walk.trail, None, stage.selected()), graph.describe());
        let here = paragraph(&walk.name_of_here(), Ink::Text);
        let scene = stacked(vec![paragraph(&title, Ink::Muted), picture, here]);
        Figure { kind: GRAPH, scene, title }
    }

    pub fn point_at(&mut self, spot: Option<Spot>, walk: &Walk, stage: &Stage) {
        self.pointed.set(spot.and_then(|spot| self.node_at(spot, walk, stage)), stage);
    }

    pub fn node_at(&self, spot: Spot, walk: &Walk, stage: &Stage) -> Option<Position> {
        (spot.id == GRAPH).then(|| self.graph(walk, stage.viewport(GRAPH), stage).hit(spot.at))?
    }

    fn graph(&self, walk: &Walk, viewport: Viewport, stage: &Stage) -> Graph {
        let zoom = self.zoom.get(walk.here.disks());
        Graph::new(&walk.solution.moment(stage), &walk.here, zoom, viewport)
    }
}

impl View for GraphPane {
    fn name(&self) -> &'static str {
        GRAPH
    }

    fn label(&self, rules: Rules) -> Option<&'static str> {
        can_be_drawn(rules).then_some("Graph")
    }

    fn send(&mut self, sent: Sent, at: &mut Playhead, _stage: &mut Stage) -> Option<Outcome> {
        self.change_zoom(sent, at.task.disks())
    }

    fn show(&self, at: Playhead, stage: &Stage, screen: &mut Screen) {
        self.show_walk(&Walk::along(at), stage, screen);
    }

    fn figure(&self, at: Playhead, stage: &Stage) -> Figure {
        self.figure_of_walk(&Walk::along(at), stage)
    }

    fn scene(&self, id: &str, at: Playhead, stage: &Stage) -> Option<Scene> {
        (id == GRAPH).then(|| self.scene_of_walk(&Walk::along(at), stage))
    }

    fn hover(&mut self, spot: Option<Spot>, at: Playhead, stage: &mut Stage) {
        self.point_at(spot, &Walk::along(at), stage);
    }

    fn click(&mut self, spot: Spot, at: &mut Playhead, stage: &mut Stage) {
        if spot.id != GRAPH {
            return;
        }
        let graph = self.graph(&Walk::along(*at), stage.viewport(GRAPH), stage);
        let Some(node) = graph.hit_solution(spot.at).or_else(|| graph.hit(spot.at)) else { return };
        match at.solution().step_of(&node) {
            Some(step) => at.go_to(step, stage),
            None => {
                // A finger cannot hover, so a tap has to name the node.
                self.pointed.set(node, stage);
                stage.tell("The solution never passes through that position. In Try you can start from any.");
            }
        }
    }

    fn open_link(&mut self, link: &mut PairReader, at: &mut Playhead, _stage: &Stage) {
        self.zoom.read(link, at.task.disks());
    }

    fn write_link(&self, link: &mut Pairs, at: Playhead, _stage: &Stage) {
        self.zoom.write(link, at.task.disks());
    }
}
