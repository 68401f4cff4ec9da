//! A scene as an SVG file, in the light theme since it is bound for slides and paper.

use quick_xml::escape::escape;

use super::palette::Theme;
use super::{CODE_FONT, FONT, Ink, Point, Scene, Setting, Shape};

/// How far the baseline lies below the middle of a digit. Slide programs ignore `dominant-baseline`.
pub const BASELINE: f64 = 0.36;

/// `title` says what the picture shows, for those who cannot see it.
pub fn svg(scene: &Scene, title: &str) -> String {
    let [width, height] = [scene.width, scene.height].map(to_tenths);
    let (title, paper) = (escape(title), paint(Ink::Paper, None));
    let shapes: String = scene.shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\" \
         font-weight=\"600\" text-anchor=\"middle\" stroke-linecap=\"round\">\n\
         <title>{title}</title>\n<rect width=\"100%\" height=\"100%\" {paper}/>\n{shapes}</svg>\n"
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Box { rect, radius, ink, stroke } => {
            let [x, y, w, h, r] = [rect.x, rect.y, rect.width, rect.height, *radius].map(to_tenths);
            let paint = paint(*ink, *stroke);
            format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{r}" {paint}/>"#)
        }
        Shape::Segments { ends, ink, width } => {
            let lines: String = ends.iter().map(|ends| path(ends)).collect();
            format!(r#"<path d="{lines}" {}/>"#, paint(*ink, Some(*width)))
        }
        Shape::Triangle { corners, ink } => {
            format!(r#"<path d="{}Z" {}/>"#, path(corners), paint(*ink, None))
        }
        Shape::Label { at, setting, text, size, ink } => {
            let setting = match setting {
                Setting::Centred => String::new(),
                Setting::Code => format!(r#" font-family="{CODE_FONT}" text-anchor="start""#),
            };
            let [x, y, size] = [at.x, at.y + size * BASELINE, *size].map(to_tenths);
            let (paint, text) = (paint(*ink, None), escape(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}"{setting} {paint}>{text}</text>"#)
        }
    }
}

fn path(points: &[Point]) -> String {
    let pair = |at: &Point| format!("{} {}", to_tenths(at.x), to_tenths(at.y));
    format!("M{}", points.iter().map(pair).collect::<Vec<_>>().join("L"))
}

fn paint(ink: Ink, stroke: Option<f64>) -> String {
    let colour = Theme::Light.colour(ink);
    match stroke.map(to_tenths) {
        Some(width) => format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#),
        None => format!(r#"fill="{colour}""#),
    }
}

fn to_tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
