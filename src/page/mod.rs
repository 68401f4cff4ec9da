//! What the page is doing. It takes commands and elapsed time, and knows nothing of browsers.
//!
//! `app` is the middle, `modes` are its tabs, and `views` are the pictures beside the board. The
//! other modules are what these have in common.

mod app;
mod blur;
mod command;
pub mod export;
pub mod figures;
mod files;
mod film;
mod lesson;
mod markup;
mod messages;
mod mode;
mod modes;
mod playback;
mod playhead;
mod pointer;
mod screen;
mod series;
mod slider;
mod table_figure;
mod task;
mod text_box;
mod versions;
mod views;
mod work;

#[cfg(test)]
mod tests;

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use app::App;
use app::stage::{Arrival, Fleeting, Stage};
pub use screen::Screen;
