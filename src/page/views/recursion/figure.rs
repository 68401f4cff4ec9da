//! The debugger as a picture for saving: the call stack beside the source text, over the call tree.

use super::halt::Halt;
use super::tree::Tree;
use super::{narration, stack};
use crate::draw::{Ink, Scene, Viewport};
use crate::page::figures::{MARGIN, SLIDE, paragraph, side_by_side, stacked};
use crate::page::table_figure;
use crate::puzzle::Disk;

const MOST_FRAMES: usize = 16;
const TREE_HEIGHT: f64 = 240.0;

pub fn debugger(halt: &Halt, zoom: Disk) -> Scene {
    // Of a deep stack, the frames that lead to the highlighted one.
    let hidden = (halt.highlighted_depth().unwrap_or(0) + 1).saturating_sub(MOST_FRAMES);
    let frames = table_figure::draw(stack::frames(halt).elements().skip(hidden).take(MOST_FRAMES));
    let source = table_figure::draw(stack::source(halt).elements());
    let columns = side_by_side(
        stacked(vec![paragraph(&stack::title(halt.frames.len()), Ink::Muted), frames]),
        stacked(vec![paragraph("Source text", Ink::Muted), source]),
    );
    let width = columns.width.max(SLIDE.width) - 2.0 * MARGIN;
    let tree = Tree::new(halt, zoom, Viewport { width, height: TREE_HEIGHT, ..SLIDE });
    let next = paragraph(&narration::what_comes_next(halt), Ink::Text);
    stacked(vec![columns, next, paragraph(&tree.describe(), Ink::Muted), tree.scene()])
}
