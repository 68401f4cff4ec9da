//! Prints the tables of docs/performance.md, a part at a time.

mod class;
mod measure;
mod program;
mod table;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::test;
use crate::tools::{ALL_BROWSERS, CHROMIUM};
use program::Bench;

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// In `program`, also race one that answers `n m` lines, or that reads n and lists moves
    #[arg(long, value_name = "PROGRAM")]
    against: Vec<PathBuf>,
    /// How long `soak` plays
    #[arg(long, default_value_t = 1)]
    soak_minutes: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The speed of `hanoi judge`, `moves` and `check`
    Program,
    /// Their memory, up to ten million cases or moves
    Memory,
    /// Marking a class, in the program
    Class,
    /// The same in the page, with thirty Python programs
    ClassPage,
    /// The page's batch, its frame, and reading large files
    Page,
    /// Jumps to far steps
    Jumps,
    /// Frames at top speed
    Playing,
    /// The page's memory over a long play
    Soak,
    /// Python's verdicts, steps and memory
    Python,
    /// The one file's size, and the start in each browser
    Start,
}

impl Options {
    /// Paths are relative to where the user stands, not to the checkout.
    pub fn anchor_paths(&mut self) -> Result<()> {
        for program in self.against.iter_mut().filter(|program| program.exists()) {
            *program = std::path::absolute(&program)?;
        }
        Ok(())
    }
}

pub fn run(options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    let minutes = options.soak_minutes.to_string();
    let in_browsers =
        |browsers, part| test::in_browsers(browsers, "scripts/bench/run.js", &[part, &minutes]);
    for part in parts {
        match part {
            Part::Program => Bench::build()?.speed(&options.against)?,
            Part::Memory => Bench::build()?.memory()?,
            Part::Class => class::measure(&Bench::build()?)?,
            Part::ClassPage => in_browsers(&[CHROMIUM], "class")?,
            Part::Page => in_browsers(&[CHROMIUM], "page")?,
            Part::Jumps => in_browsers(&[CHROMIUM], "jumps")?,
            Part::Playing => in_browsers(&[CHROMIUM], "playing")?,
            Part::Soak => in_browsers(&[CHROMIUM], "soak")?,
            Part::Python => in_browsers(&[CHROMIUM], "python")?,
            Part::Start => in_browsers(ALL_BROWSERS, "start")?,
        }
    }
    Ok(())
}
