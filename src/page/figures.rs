//! Pictures for slides and handouts, put together from the scenes of the page.

use super::export::Figure;
use super::playhead::Playhead;
use super::views::explain;
use crate::draw::board::Board;
use crate::draw::{Ink, Rect, Scene, Viewport, point, text_width};
use crate::notation::names::Named;
use crate::prose::Grouped;
use crate::puzzle::{Disk, Position, Rules, Task};
use crate::solution::Track;

pub const SLIDE: Viewport = Viewport { width: 960.0, height: 540.0, em: 20.0 };

/// The size of a figure's sentences, and the room around its parts.
pub const TEXT: f64 = 18.0;
pub const MARGIN: f64 = 16.0;

/// A saved figure is set in whatever font its viewer has, which may be wider than the guess.
const WIDEST_FONT: f64 = 1.12;

/// The width that a line of a saved figure needs.
pub fn room_for(text: &str, size: f64) -> f64 {
    text_width(text, size) * WIDEST_FONT
}

/// Scenes one below another, each centred.
pub fn stacked(parts: Vec<Scene>) -> Scene {
    let width = parts.iter().map(|part| part.width).fold(0.0, f64::max);
    let mut scene = Scene::sized(width, 0.0);
    for part in parts {
        let corner = point((width - part.width) / 2.0, scene.height);
        scene.height += part.height;
        scene.place(part, corner);
    }
    scene.height += MARGIN / 2.0;
    scene
}

/// Two scenes in a row, with their tops level.
pub fn side_by_side(left: Scene, right: Scene) -> Scene {
    let (width, height) = (left.width + right.width, left.height.max(right.height));
    let corner = point(left.width, 0.0);
    let mut scene = Scene { width, height, ..left };
    scene.place(right, corner);
    scene
}

/// Centred text, broken into lines that fit a slide.
pub fn paragraph(text: &str, ink: Ink) -> Scene {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let fits =
            |line: &&mut String| room_for(&format!("{line} {word}"), TEXT) < SLIDE.width * 0.8;
        match lines.last_mut().filter(fits) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    let width = lines.iter().map(|it| room_for(it, TEXT)).fold(0.0, f64::max) + 2.0 * MARGIN;
    let pitch = TEXT * 1.4;
    let mut scene = Scene::sized(width, pitch * lines.len() as f64 + MARGIN);
    for (line, row) in lines.iter().zip(0..) {
        let y = MARGIN / 2.0 + pitch * (f64::from(row) + 0.5);
        scene.label(point(width / 2.0, y), line, TEXT, ink);
    }
    scene
}

/// A view is saved without the fields above the board, so a heading says what they did:
/// "5 disks from A to C, step 19", with the rules unless they are the usual ones.
pub fn headed(figure: Figure, Playhead { task, step }: Playhead) -> Figure {
    let (disks, goal) = (explain::disks(task.disks()), task.destination());
    let mut heading = format!("{disks} from A to {goal}, step {}", Grouped(step));
    if task.rules != Rules::default() {
        heading = format!("{}: {heading}", task.rules.title());
    }
    Figure { scene: stacked(vec![paragraph(&heading, Ink::Text), figure.scene]), ..figure }
}

/// "5-disks-to-C" or "5-disks-to-C-cyclic", for a file's name.
pub fn task_in_a_name(task: Task) -> String {
    let name = format!("{}-disks-to-{}", task.disks(), task.destination());
    if task.rules == Rules::default() { name } else { format!("{name}-{}", task.rules.name()) }
}

/// Captioned boards in rows, each as large as `cell`.
pub fn boards(boards: &[(String, Board)], across: usize, cell: Viewport) -> Scene {
    let rows = boards.len().div_ceil(across) as f64;
    let mut scene = Scene::sized(cell.width * across as f64, cell.height * rows);
    let heading = cell.em * 2.0;
    let room = Viewport { height: cell.height - heading, ..cell };
    for (index, (caption, board)) in boards.iter().enumerate() {
        let (x, y) = ((index % across) as f64 * cell.width, (index / across) as f64 * cell.height);
        let size = cell.em.min((cell.width - cell.em) / room_for(caption, 1.0));
        scene.label(point(x + cell.width / 2.0, y + cell.em * 1.2), caption, size, Ink::Text);
        scene.place(board.scene(room), point(x, y + heading));
    }
    scene
}

/// One figure for each step of a range.
pub fn sheet(task: Task, steps: std::ops::RangeInclusive<u64>) -> Scene {
    const EM: f64 = 14.0;
    let figure = |step| (step_caption(Playhead { task, step }), Playhead { task, step }.board());
    let figures: Vec<_> = steps.map(figure).collect();
    let widths = figures.iter().map(|(caption, _)| room_for(caption, EM) + 2.0 * MARGIN);
    let height = (120.0 + EM * f64::from(task.disks().get())).min(360.0);
    let cell = Viewport { width: widths.fold(320.0, f64::max), height, em: EM };
    boards(&figures, figures.len().clamp(1, 4), cell)
}

/// "Step 5: disk 1, B → A"
pub fn step_caption(at: Playhead) -> String {
    let made = at.solution().move_at(at.step);
    let made = made.map(|made| format!(": disk {}, {} → {}", made.disk, made.from, made.to));
    format!("Step {}{}", Grouped(at.step), made.unwrap_or_default())
}

pub fn board_title(position: &Position) -> String {
    format!("Tower of Hanoi with {}", explain::position(position))
}

pub fn draw_chip(scene: &mut Scene, disk: Disk, x: f64, y: f64) {
    scene.fill(Rect::around(point(x, y), 36.0, 24.0), 9.0, Ink::Disk(disk));
    scene.label(point(x, y), disk, 16.0, Ink::OnDisk(disk));
}
