//! The wasm exports.

mod canvas;

use std::collections::BTreeMap;

use js_sys::BigInt;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::draw::palette::Theme;
use crate::draw::{Viewport, point};
use crate::notation;
use crate::notation::names::Named;
use crate::page::export::Export;
use crate::page::{App, Screen};
use crate::puzzle::DiskCount;
use crate::solution::{Goal, Solution};
use canvas::Canvas;

/// The judge's three lines after `step` moves of `disks` disks. `goal` is `judge`, `B` or `C`.
/// Throws if an argument is out of range.
#[wasm_bindgen(js_name = judgeText)]
pub fn judge_text(disks: f64, step: BigInt, goal: &str) -> Result<String, JsError> {
    let count = DiskCount::new(disks as u8).filter(|count| f64::from(count.get()) == disks);
    let disks = count.ok_or_else(|| JsError::new("there can be 1 to 64 disks"))?;
    if !step.is_bigint() {
        return Err(JsError::new("the step must be a BigInt, such as 5n"));
    }
    let step = u64::try_from(step).ok().filter(|&step| step <= disks.last_step());
    let step = step.ok_or_else(|| JsError::new(&notation::number::step_range(disks)))?;
    let goal = Goal::named(goal)?;
    Ok(notation::judge_text(&Solution::new(disks, goal).position_at(step)))
}

/// A file that is made as its pieces are taken.
#[wasm_bindgen]
pub struct ExportedFile {
    export: Export,
    /// How much is done, from 0 to 1.
    pub progress: f64,
}

#[wasm_bindgen]
impl ExportedFile {
    pub fn name(&self) -> String {
        self.export.file_name.clone()
    }

    /// The next bytes, until there are none.
    #[wasm_bindgen(js_name = nextPiece)]
    pub fn next_piece(&mut self) -> Option<Vec<u8>> {
        let (bytes, progress) = self.export.pieces.next()?;
        self.progress = progress;
        Some(bytes)
    }
}

/// The page's state, driven by the shell in `www/`.
#[wasm_bindgen]
pub struct Page {
    app: App,
    screen: Screen,
    canvases: BTreeMap<String, Canvas>,
    /// The revisions of the app that the DOM and the canvases were last given.
    shown: u64,
    painted: u64,
}

#[wasm_bindgen]
impl Page {
    /// `base` is the page's address without its fragment.
    #[wasm_bindgen(constructor)]
    pub fn new(base: String) -> Page {
        console_error_panic_hook::set_once();
        let app = App::new(base, js_sys::Math::random().to_bits());
        Page { app, screen: Screen::default(), canvases: BTreeMap::new(), shown: 0, painted: 0 }
    }

    /// Carries out a command, and returns whether it was accepted.
    pub fn send(&mut self, command: &str, value: &str) -> bool {
        self.app.send(command, value)
    }

    /// Takes up the work that the tab kept, given as a JSON object of its entries.
    pub fn restore(&mut self, entries: &str, fragment: &str) {
        self.app.restore(serde_json::from_str(entries).unwrap_or_default(), fragment);
    }

    /// Passes on a pointer event, in CSS pixels from the corner of the canvas with this id.
    pub fn pointer(&mut self, id: &str, event: &str, x: f64, y: f64) {
        self.app.pointer(id, event, point(x, y));
    }

    /// Reports an element's size in CSS pixels, the size of text, and the device's pixel ratio.
    pub fn resize(
        &mut self,
        id: &str,
        canvas: Option<HtmlCanvasElement>,
        width: f64,
        height: f64,
        em: f64,
        ratio: f64,
    ) {
        self.app.resize(id, Viewport { width, height, em });
        if let Some(canvas) = canvas.and_then(|canvas| Canvas::new(canvas, ratio)) {
            self.canvases.insert(id.into(), canvas);
        }
    }

    /// Lets time pass, and returns whether another frame is needed.
    pub fn tick(&mut self, milliseconds: f64) -> bool {
        self.app.tick(milliseconds)
    }

    /// Paints the canvases whose pictures have changed.
    pub fn paint(&mut self) {
        if self.painted == self.app.picture_revision() {
            return;
        }
        self.painted = self.app.picture_revision();
        for (id, canvas) in &mut self.canvases {
            if let Some(scene) = self.app.scene(id) {
                canvas.show(scene, self.app.theme());
            }
        }
    }

    /// What the shell is to change and do, as the JSON of an `Update`.
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update(&mut self) -> Result<String, JsError> {
        if self.shown != self.app.revision() {
            self.shown = self.app.revision();
            self.app.show(&mut self.screen);
        }
        Ok(serde_json::to_string(&self.screen.take_update())?)
    }

    /// The box with this id holds this text, as typed.
    #[wasm_bindgen(js_name = typeIn)]
    pub fn type_in(&mut self, id: &str, text: &str) {
        self.app.type_in(id, text);
    }

    /// Starts on one pick or drop. `place` is the id of the box that it is for, or empty.
    #[wasm_bindgen(js_name = beginFiles)]
    pub fn begin_files(&mut self, place: &str, is_folder: bool) {
        self.app.begin_files(place, is_folder);
    }

    /// Whether a file or folder of this name is what systems and tools leave behind.
    #[wasm_bindgen(js_name = isClutter)]
    pub fn is_clutter(&self, name: &str) -> bool {
        crate::check::class::is_clutter(name)
    }

    /// Whether the next file is worth opening, and small enough.
    #[wasm_bindgen(js_name = wantsFile)]
    pub fn wants_file(&self, name: &str, size: f64) -> bool {
        self.app.wants_file(name, size as usize)
    }

    /// There are no bytes if the file was too large, or could not be opened.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, size: f64, bytes: Option<Vec<u8>>) {
        self.app.add_file(name, size as usize, bytes);
    }

    /// Hands the files to the mode that they suit.
    #[wasm_bindgen(js_name = finishFiles)]
    pub fn finish_files(&mut self) {
        self.app.finish_files();
    }

    /// Reads on for a few milliseconds, and returns the progress unless that was the last slice.
    #[wasm_bindgen(js_name = readOn)]
    pub fn read_on(&mut self) -> Option<f64> {
        self.app.read_on();
        self.app.reading_progress()
    }

    /// Passes on one message of a run of Python.
    #[wasm_bindgen(js_name = takePythonMessage)]
    pub fn take_python_message(&mut self, id: u32, message: &str) {
        self.app.take_python_message(id, message);
    }

    /// Something to copy or save, unless it is refused. A GIF needs a spare canvas for its frames.
    #[wasm_bindgen(js_name = beginExport)]
    pub fn begin_export(
        &mut self,
        what: &str,
        fields: &str,
        canvas: Option<HtmlCanvasElement>,
    ) -> Option<ExportedFile> {
        let canvas = canvas.and_then(|canvas| Canvas::new(canvas, 1.0));
        let export = self.app.export(what, fields, canvas.map(Canvas::into_rasteriser))?;
        Some(ExportedFile { export, progress: 0.0 })
    }

    /// Paints a picture for saving, and returns its file name unless it is refused.
    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(
        &mut self,
        what: &str,
        fields: &str,
        canvas: HtmlCanvasElement,
    ) -> Option<String> {
        let (scene, stem) = self.app.begin_picture(what, fields)?;
        Canvas::new(canvas, 2.0)?.show(scene, Theme::Light);
        Some(stem + ".png")
    }
}
