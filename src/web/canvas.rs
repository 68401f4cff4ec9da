//! Paints a scene on a canvas.

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt, intern};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::draw::gif::Rasteriser;
use crate::draw::palette::Theme;
use crate::draw::svg::BASELINE;
use crate::draw::{CODE_FONT, FONT, Ink, Scene, Setting, Shape};

/// iOS leaves a larger canvas blank.
const MOST_PIXELS: f64 = 16_777_216.0;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    ratio: f64,
    shown: Option<(Scene, Theme)>,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement, ratio: f64) -> Option<Canvas> {
        let context = element.get_context("2d").ok()??.unchecked_into();
        Some(Canvas { element, context, ratio, shown: None })
    }

    /// Draws nothing if this is what the canvas already shows.
    pub fn show(&mut self, scene: Scene, theme: Theme) {
        let next = (scene, theme);
        if self.shown.as_ref() != Some(&next) {
            // A lost context throws, and is painted afresh when it is restored.
            self.shown = self.paint(&next.0, theme).ok().map(|()| next);
        }
    }

    pub fn into_rasteriser(mut self) -> Rasteriser {
        Box::new(move |scene| {
            let (width, height) = (scene.width, scene.height);
            self.show(scene, Theme::Light);
            // It throws only when memory runs out, and then stopping beats saving half a file.
            let image = self.context.get_image_data(0.0, 0.0, width, height).unwrap_throw();
            image.data().as_chunks().0.to_vec()
        })
    }

    fn paint(&self, scene: &Scene, theme: Theme) -> Result<(), JsValue> {
        let context = &self.context;
        let ratio = self.ratio.min((MOST_PIXELS / (scene.width * scene.height)).sqrt() * 0.999);
        let [width, height] =
            [scene.width, scene.height].map(|length| (length * ratio).round() as u32);
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        let (across, down) = (f64::from(width) / scene.width, f64::from(height) / scene.height);
        context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
        context.set_line_cap(intern("round"));
        let mut pen = Pen { context, theme, fill: None, font: None };
        pen.set_fill(Ink::Paper);
        context.fill_rect(0.0, 0.0, scene.width, scene.height);
        scene.shapes.iter().try_for_each(|shape| pen.draw(shape))
    }
}

/// Remembers the context's state, since a string that crosses into JS is decoded and parsed.
/// For the same reason colours and fonts are interned, which keeps a copy on the JS side.
struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: Theme,
    fill: Option<Ink>,
    font: Option<(Setting, f64)>,
}

impl Pen<'_> {
    fn draw(&mut self, shape: &Shape) -> Result<(), JsValue> {
        let context = self.context;
        match shape {
            Shape::Box { rect, radius, ink, stroke } => {
                context.begin_path();
                context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, *radius)?;
                self.finish_path(*ink, *stroke);
            }
            Shape::Segments { ends, ink, width } => {
                context.begin_path();
                for [from, to] in ends {
                    context.move_to(from.x, from.y);
                    context.line_to(to.x, to.y);
                }
                self.finish_path(*ink, Some(*width));
            }
            Shape::Triangle { corners, ink } => {
                context.begin_path();
                corners.iter().for_each(|corner| context.line_to(corner.x, corner.y));
                self.finish_path(*ink, None);
            }
            Shape::Label { at, setting, text, size, ink } => {
                self.set_font(*setting, *size);
                self.set_fill(*ink);
                context.fill_text(text, at.x, at.y + size * BASELINE)?;
            }
        }
        Ok(())
    }

    fn finish_path(&mut self, ink: Ink, stroke: Option<f64>) {
        if let Some(width) = stroke {
            self.context.set_stroke_style_str(intern(self.theme.colour(ink)));
            self.context.set_line_width(width);
            self.context.stroke();
        } else {
            self.set_fill(ink);
            self.context.fill();
        }
    }

    fn set_font(&mut self, setting: Setting, size: f64) {
        if self.font != Some((setting, size)) {
            self.font = Some((setting, size));
            let (family, alignment) = match setting {
                Setting::Centred => (FONT, "center"),
                Setting::Code => (CODE_FONT, "left"),
            };
            self.context.set_font(intern(&format!("600 {size:.1}px {family}")));
            self.context.set_text_align(intern(alignment));
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill != Some(ink) {
            self.fill = Some(ink);
            self.context.set_fill_style_str(intern(self.theme.colour(ink)));
        }
    }
}
