//! A list or a table of the page as a figure. It is drawn from the markup that is on the screen,
//! so the two cannot differ.

use super::figures::{MARGIN, TEXT, draw_chip};
use super::markup::{Child, Node, el};
use crate::draw::{Ink, Rect, Scene, code_width, point};
use crate::puzzle::Disk;

const PITCH: f64 = 28.0;
const GAP: f64 = 1.5 * MARGIN;
const ROOM_FOR_A_CHIP: &str = "    ";

struct Cell {
    row: usize,
    text: String,
    ink: Ink,
    /// With the number of letters before it.
    chip: Option<(usize, Disk)>,
}

/// The elements of a row are its cells. A column of numbers is set to the right.
pub fn draw<'a>(rows: impl Iterator<Item = &'a Node>) -> Scene {
    let rows: Vec<_> = rows.collect();
    let middle = |row: usize| MARGIN / 2.0 + PITCH * (row as f64 + 0.5);
    let (mut words, mut left) = (Scene::default(), GAP);
    for column in columns(&rows) {
        let widest = column.iter().map(Cell::width).fold(0.0, f64::max);
        let holds_numbers = column.iter().any(Cell::is_a_number);
        for cell in column {
            let (x, y) =
                (if holds_numbers { left + widest - cell.width() } else { left }, middle(cell.row));
            words.code(point(x, y), &cell.text, TEXT, cell.ink);
            if let Some((before, disk)) = cell.chip {
                draw_chip(&mut words, disk, x + code_width(before + 2, TEXT), y);
            }
        }
        left += widest + GAP;
    }

    let mut scene = Scene::sized(left, PITCH * rows.len() as f64 + MARGIN);
    for (index, Node { attributes, .. }) in rows.into_iter().enumerate() {
        let band = Rect::around(point(left / 2.0, middle(index)), left - 2.0 * MARGIN, PITCH);
        let highlight = attributes.get("aria-pressed").or(attributes.get("aria-current"));
        if attributes.contains_key("data-fault") {
            scene.outline(band, 6.0, Ink::Fault, 2.0);
        } else if highlight.is_some_and(|value| value == "true") {
            scene.fill(band, 6.0, Ink::AccentWash);
        }
    }
    scene.shapes.extend(words.shapes);
    scene
}

/// A line's `data-number`, which the style writes before it, is a cell too.
fn columns(rows: &[&Node]) -> Vec<Vec<Cell>> {
    let mut columns = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let ink = if row.attributes.contains_key("data-fault") { Ink::Fault } else { Ink::Text };
        let number = row.attributes.get("data-number").map(|it| el("td").text(it));
        for (column, node) in number.iter().chain(row.elements()).enumerate() {
            columns.resize_with(columns.len().max(column + 1), Vec::new);
            columns[column].push(Cell::of(node, index, ink));
        }
    }
    columns
}

impl Cell {
    fn of(node: &Node, row: usize, ink: Ink) -> Cell {
        let depth = node.attributes.get("data-depth").and_then(|depth| depth.parse().ok());
        let ink = if node.tag == "th" { Ink::Muted } else { ink };
        let mut cell = Cell { row, text: "  ".repeat(depth.unwrap_or(0)), ink, chip: None };
        for child in &node.children {
            if matches!(child, Child::Element(it) if it.attributes.contains_key("data-hue")) {
                let disk = child.words().parse().ok().and_then(Disk::new);
                cell.chip = disk.map(|disk| (cell.text.chars().count(), disk));
                cell.text += ROOM_FOR_A_CHIP;
            } else {
                cell.text += &child.words();
            }
        }
        cell
    }

    fn width(&self) -> f64 {
        code_width(self.text.chars().count(), TEXT)
    }

    /// A heading does not count.
    fn is_a_number(&self) -> bool {
        self.ink != Ink::Muted && self.text.starts_with(|first: char| first.is_ascii_digit())
    }
}
