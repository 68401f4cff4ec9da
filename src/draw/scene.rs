//! Pictures as lists of plain shapes, shared by the canvas, saved files and tests.

use super::Ink;

pub const FONT: &str = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
pub const CODE_FONT: &str = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/// The room for a picture, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    /// The size of ordinary text, which grows on a projector.
    pub em: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn distance(self, other: Point) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around(centre: Point, width: f64, height: f64) -> Rect {
        Rect { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
    }

    pub fn centre(&self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(&self, by: f64) -> Rect {
        Rect::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rounded rectangle: filled, or outlined when `stroke` gives a line width.
    Box {
        rect: Rect,
        radius: f64,
        ink: Ink,
        stroke: Option<f64>,
    },
    Segments {
        ends: Vec<[Point; 2]>,
        ink: Ink,
        width: f64,
    },
    Triangle {
        corners: [Point; 3],
        ink: Ink,
    },
    /// One line of text, whose middle height is at `at`.
    Label {
        at: Point,
        setting: Setting,
        text: String,
        size: f64,
        ink: Ink,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Centred,
    /// In letters of one width, starting at its point.
    Code,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn new(viewport: Viewport) -> Scene {
        Scene::sized(viewport.width, viewport.height)
    }

    pub fn sized(width: f64, height: f64) -> Scene {
        Scene { width, height, shapes: Vec::new() }
    }

    pub fn fill(&mut self, rect: Rect, radius: f64, ink: Ink) {
        self.add_box(rect, radius, ink, None);
    }

    pub fn outline(&mut self, rect: Rect, radius: f64, ink: Ink, width: f64) {
        self.add_box(rect, radius, ink, Some(width));
    }

    pub fn dot(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, ink);
    }

    pub fn segments(&mut self, ends: Vec<[Point; 2]>, ink: Ink, width: f64) {
        if !ends.is_empty() {
            self.shapes.push(Shape::Segments { ends, ink, width });
        }
    }

    /// One line through all the points.
    pub fn line(&mut self, points: &[Point], ink: Ink, width: f64) {
        self.segments(points.windows(2).map(|pair| [pair[0], pair[1]]).collect(), ink, width);
    }

    pub fn triangle(&mut self, corners: [Point; 3], ink: Ink) {
        self.shapes.push(Shape::Triangle { corners, ink });
    }

    pub fn label(&mut self, at: Point, text: impl ToString, size: f64, ink: Ink) {
        let text = text.to_string();
        self.shapes.push(Shape::Label { at, setting: Setting::Centred, text, size, ink });
    }

    pub fn code(&mut self, at: Point, text: &str, size: f64, ink: Ink) {
        // SVG would shrink a run of spaces, so what follows one gets a place of its own.
        let mut column = 0;
        for piece in text.split("  ") {
            let words = piece.trim_start();
            if !words.is_empty() {
                let at = point(at.x + code_width(column + piece.len() - words.len(), size), at.y);
                let text = words.into();
                self.shapes.push(Shape::Label { at, setting: Setting::Code, text, size, ink });
            }
            column += piece.chars().count() + 2;
        }
    }

    /// Adds another scene with its top left corner at `corner`.
    pub fn place(&mut self, other: Scene, corner: Point) {
        let shift = |at: &mut Point| *at = point(at.x + corner.x, at.y + corner.y);
        for mut shape in other.shapes {
            match &mut shape {
                Shape::Box { rect, .. } => {
                    (rect.x, rect.y) = (rect.x + corner.x, rect.y + corner.y)
                }
                Shape::Segments { ends, .. } => ends.as_flattened_mut().iter_mut().for_each(shift),
                Shape::Triangle { corners, .. } => corners.iter_mut().for_each(shift),
                Shape::Label { at, .. } => shift(at),
            }
            self.shapes.push(shape);
        }
    }

    /// A canvas throws on a negative radius, which a tiny viewport would produce.
    fn add_box(&mut self, rect: Rect, radius: f64, ink: Ink, stroke: Option<f64>) {
        if rect.width > 0.0 && rect.height > 0.0 {
            let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
            self.shapes.push(Shape::Box { rect, radius, ink, stroke });
        }
    }
}

pub fn code_width(letters: usize, size: f64) -> f64 {
    letters as f64 * size * 0.61
}

/// A generous guess at a label's width, since scenes are laid out without a font at hand.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |letter: char| match letter {
        '→' | '…' | '×' => 1.0,
        _ if letter.is_ascii_alphanumeric() => 0.64,
        _ => 0.36,
    };
    size * text.chars().map(ems).sum::<f64>()
}
