//! Pictures as scenes of plain shapes: the board, and a scene as SVG or GIF.

pub mod board;
pub mod board_layout;
pub mod gif;
pub mod palette;
mod scene;
pub mod svg;

pub use palette::Ink;
pub use scene::*;
