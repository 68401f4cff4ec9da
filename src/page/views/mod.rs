//! The views of Watch: each is another account of the same step.

pub mod binary;
pub mod count;
pub mod explain;
pub mod graph;
pub mod moment;
pub mod moves;
pub mod recursion;
pub mod zoom;

use super::command::Sent;
use super::export::{Export, Fields, Figure};
use super::messages::Outcome;
use super::playhead::Playhead;
use super::pointer::Spot;
use super::{Screen, Stage};
use crate::draw::Scene;
use crate::draw::board::Board;
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::Rules;

/// In the order of their tabs. The first is the default.
pub fn all() -> Vec<Box<dyn View>> {
    vec![
        Box::<recursion::Recursion>::default(),
        Box::<binary::Binary>::default(),
        Box::<graph::GraphPane>::default(),
        Box::<moves::Moves>::default(),
        Box::<count::Count>::default(),
    ]
}

/// A mode in small: see `Mode` for the methods that share a name. The first five make a view.
/// `at` is the step that Watch is at.
pub trait View {
    /// Its name in links, and of its files in `www/views`.
    fn name(&self) -> &'static str;

    /// The word on its tab. `None` under rules for which it has nothing true to show.
    fn label(&self, rules: Rules) -> Option<&'static str>;

    fn send(&mut self, sent: Sent, at: &mut Playhead, stage: &mut Stage) -> Option<Outcome>;

    fn show(&self, at: Playhead, stage: &Stage, screen: &mut Screen);

    fn figure(&self, at: Playhead, stage: &Stage) -> Figure;

    fn update(&mut self, _at: Playhead, _stage: &Stage) {}

    /// Its own account of what happened: see `explain::arrival`. Without one, the odd and even
    /// rule is given.
    fn caption(&self, _at: Playhead, _stage: &Stage) -> Option<String> {
        None
    }

    /// Adds its marks to the board.
    fn annotate(&self, board: Board, _at: Playhead, _stage: &Stage) -> Board {
        board
    }

    fn scene(&self, _id: &str, _at: Playhead, _stage: &Stage) -> Option<Scene> {
        None
    }

    fn hover(&mut self, _spot: Option<Spot>, _at: Playhead, _stage: &mut Stage) {}

    fn click(&mut self, _spot: Spot, _at: &mut Playhead, _stage: &mut Stage) {}

    fn let_go(&mut self) {}

    fn open_link(&mut self, _link: &mut PairReader, _at: &mut Playhead, _stage: &Stage) {}

    fn write_link(&self, _link: &mut Pairs, _at: Playhead, _stage: &Stage) {}

    fn export(&self, _: &str, _: Fields, _: Playhead, _: &Stage) -> Option<Outcome<Export>> {
        None
    }
}
