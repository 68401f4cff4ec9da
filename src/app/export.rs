//! Everything that can be copied or saved, handed to the shell piece by piece.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::App;
use crate::notation::judge_input::Case;
use crate::notation::judge_output::Answers;
use crate::notation::link::{Link, Mode, View};
use crate::notation::listing::{Format, Listing};
use crate::notation::names::Named;
use crate::notation::number::{out_of_range, parse_number, parse_step, parse_up_to};
use crate::notation::{ReadError, judge_text};
use crate::scene::svg::{Svg, escape};
use crate::scene::{Scene, Viewport};
use crate::view::figures::{self, SLIDE};
use crate::view::tree::Tree;
use crate::view::{binary, explain};

/// Every step of 20 disks.
const MOST_LISTED: u128 = 1 << 20;
const MOST_FIGURES: u64 = 64;

pub enum Export {
    Text(Option<String>),
    Moves { listing: Box<Listing>, length: u32 },
    Answers { cases: Rc<Vec<Case>>, done: usize, answers: Answers },
}

impl App {
    /// Starts an export and returns its file name, or shows why not.
    /// `fields` holds the values of its form, one a line.
    pub fn begin_export(&mut self, what: &str, fields: &str) -> Option<String> {
        let mut name = None;
        self.attempt(&mut |app| {
            let (export, file) = app.prepare(what, fields)?;
            (app.export, name) = (Some(export), Some(file));
            Ok(())
        });
        name
    }

    pub fn next_piece(&mut self) -> Option<Vec<u8>> {
        let piece = match self.export.as_mut()? {
            Export::Text(text) => text.take().map(String::into_bytes),
            Export::Moves { listing, .. } => listing.next_piece().map(<[u8]>::to_vec),
            Export::Answers { cases, done, answers } => {
                cases[*done..].chunks(8 * Answers::RUN).next().map(|run| {
                    *done += run.len();
                    answers.write(run).to_vec()
                })
            }
        };
        self.export.take_if(|_| piece.is_none());
        piece
    }

    /// From 0 to 1.
    pub fn export_progress(&self) -> f64 {
        match &self.export {
            Some(Export::Moves { listing, length }) => {
                1.0 - f64::from(listing.left() as u32) / f64::from(*length)
            }
            Some(Export::Answers { cases, done, .. }) => *done as f64 / cases.len() as f64,
            _ => 1.0,
        }
    }

    /// A picture to be saved as pixels, with its file name less the ending.
    pub fn begin_picture(&mut self, what: &str, fields: &str) -> Option<(Scene, String)> {
        let mut picture = None;
        self.attempt(&mut |app| {
            picture = Some((app.picture(what, fields)?.0, app.file_stem(what)));
            Ok(())
        });
        picture
    }

    fn prepare(&self, what: &str, fields: &str) -> Result<(Export, String), ReadError> {
        let text = match what {
            "judge" => judge_text(&self.position()),
            "link" => self.shared_link(fields),
            "embed" => self.embed_code(fields),
            "moves" => return self.prepare_moves(fields),
            "answers" => {
                let export = Export::Answers {
                    cases: self.batch.cases.clone(),
                    done: 0,
                    answers: Answers::default(),
                };
                return Ok((export, "hanoi-answers.txt".into()));
            }
            _ => {
                let (scene, title) = &self.picture(what, fields)?;
                return Ok((
                    Export::Text(Some(Svg { scene, title }.to_string())),
                    self.file_stem(what) + ".svg",
                ));
            }
        };
        Ok((Export::Text(Some(text)), "hanoi.txt".into()))
    }

    fn file_stem(&self, what: &str) -> String {
        let place = if self.is_watching() && what != "sheet" {
            format!("-step-{}", self.watch.step)
        } else {
            String::new()
        };
        format!("hanoi-{what}-{}-disks{place}", self.position().disks())
    }

    /// `base` is the page's address without its fragment.
    pub fn shared_link(&self, base: &str) -> String {
        format!("{base}{}", Link { embed: false, ..self.link() })
    }

    pub fn embed_code(&self, base: &str) -> String {
        let compact = self.can_be_compact();
        format!(
            "<iframe src=\"{}\" title=\"Tower of Hanoi\" width=\"100%\" height=\"{}\" \
             allow=\"clipboard-write; fullscreen\"></iframe>",
            escape(&format!("{base}{}", Link { embed: compact, ..self.link() })),
            if compact { 520_u32 } else { 720 }
        )
    }

    /// What empty From and Count fields mean: all of a solution that fits, or else some moves from here.
    pub(super) fn default_range(&self) -> (Option<u64>, Option<u64>) {
        let fits = u128::from(self.disks.last_step()) < MOST_LISTED;
        if fits { (None, None) } else { (Some(self.watch.step.max(1)), Some(1000)) }
    }

    fn prepare_moves(&self, fields: &str) -> Result<(Export, String), ReadError> {
        let [start, count, format] = split_fields(fields);
        let format = format.map_or(Ok(Format::Text), Format::named)?;
        let start = start.map(|text| format.parse_start(text, self.disks.last_step())).transpose();
        let start = start
            .map_err(|error| error.of("From"))?
            .or(self.default_range().0)
            .unwrap_or(format.first());
        let count = count
            .map(parse_number)
            .transpose()
            .map_err(|error| error.of("Count"))?
            .or(self.default_range().1);
        let listing = Box::new(Listing::new(Box::new(self.solution()), format, start, count));
        if listing.left() > MOST_LISTED {
            return Err(ReadError("Count: the page lists up to 1,048,576 moves at a time; the hanoi program has no limit".into()));
        }
        let ending = if format == Format::Json { "jsonl" } else { "txt" };
        let name = format!("hanoi-{}-{}-disks-from-{start}.{ending}", format.name(), self.disks);
        Ok((Export::Moves { length: listing.left() as u32, listing }, name))
    }

    /// A scene and what it shows.
    fn picture(&self, what: &str, fields: &str) -> Result<(Scene, String), ReadError> {
        let moment = self.moment();
        Ok(match (what, self.mode, self.view) {
            ("board", ..) => {
                (self.board_scene(SLIDE, None), figures::board_title(&self.position().into()))
            }
            ("view", Mode::Try, _) | ("view", Mode::Watch, View::Graph) => {
                let square = Viewport { width: 720.0, height: 640.0, ..SLIDE };
                (self.graph_scene(square), self.graph(square).describe())
            }
            ("view", Mode::Watch, View::Recursion) => {
                let tree =
                    Tree::new(moment, self.views.tree_zoom, Viewport { height: 240.0, ..SLIDE });
                (tree.scene(), tree.describe())
            }
            ("view", Mode::Watch, View::Binary) => {
                (figures::counter(&moment), binary::sum(&moment))
            }
            ("view", Mode::Watch, View::Moves) => {
                let lines = self.list().window(self.list_middle(), 15);
                (
                    figures::move_list(&self.list(), &lines, moment.step),
                    format!("Moves of {}", explain::disks(self.disks)),
                )
            }
            ("sheet", ..) => {
                let steps = self.sheet_steps(fields)?;
                let title = format!(
                    "Steps {} to {} of {}",
                    steps.start(),
                    steps.end(),
                    explain::disks(self.disks)
                );
                (figures::sheet(&self.solution(), steps), title)
            }
            _ => return Err(super::unknown(what)),
        })
    }

    fn sheet_steps(&self, fields: &str) -> Result<RangeInclusive<u64>, ReadError> {
        const RANGE: &str = "a sheet holds 1 to 64 figures";
        let [first, count, _] = split_fields(fields);
        let first = first
            .map_or(Ok(self.first_figure()), |text| parse_step(text, self.disks))
            .map_err(|error| error.of("From step"))?;
        let text = count.unwrap_or("16");
        let more = parse_up_to(text, MOST_FIGURES, RANGE)?
            .checked_sub(1)
            .ok_or_else(|| out_of_range(text, RANGE))?;
        Ok(first..=first.saturating_add(more).min(self.disks.last_step()))
    }

    /// A solution that fits one sheet is drawn whole.
    pub(super) fn first_figure(&self) -> u64 {
        if self.disks.last_step() < 16 { 0 } else { self.watch.step }
    }
}

/// An empty field asks for its default.
fn split_fields(fields: &str) -> [Option<&str>; 3] {
    let mut values = fields.split('\n').map(str::trim);
    [(); 3].map(|()| values.next().filter(|value| !value.is_empty()))
}
