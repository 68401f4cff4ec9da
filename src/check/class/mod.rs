//! Marks a class, a row a student, from a folder or a course system's zip.
//!
//! `entry` and `archive` give the files, `layout` says whose they are, `marking` gives each a
//! `Mark`, and a `Row` decides which of a student's marks counts.

mod archive;
mod clutter;
mod entry;
mod kind;
mod layout;
mod link;
mod mark;
mod marking;
mod owners;
mod row;
mod salvage;
mod spreadsheet;
mod systems;
mod typed_answer;

#[cfg(test)]
mod tests;

pub use super::program::Standing;
pub use archive::is_zip;
pub use clutter::{is_clutter, without_clutter};
pub use entry::{Content, Entry};
pub use kind::Kind;
pub use mark::{Mark, task_in_words};
pub use marking::{Marking, text_at, why_not_a_zip};
pub use row::{Decision, MarkedFile, Row, roll, some_of};
pub use spreadsheet::class_csv;
#[cfg(not(target_arch = "wasm32"))]
pub use {archive::LINK, entry::MOST_FILES, layout::names_of_files, spreadsheet::CsvRow};
