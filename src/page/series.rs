//! A range of the solution's steps, for saving: as a sheet of figures, or as a looping GIF.

use std::ops::RangeInclusive;

use super::export::{Export, Fields, Figure};
use super::messages::{Field, Outcome};
use super::playback::Speed;
use super::playhead::Playhead;
use super::views::explain;
use super::{Screen, figures, film};
use crate::draw::gif::Rasteriser;
use crate::notation::ReadError;
use crate::notation::number::{out_of_range, parse_number};

const FROM: Field = Field { id: "sheet-from", label: "From step" };
const COUNT: Field = Field { id: "sheet-count", label: "Moves" };

/// What is saved of a solution that does not fit. With the step before them, they fill four rows.
const USUAL_MOVES: u64 = 15;

struct Limit {
    holder: &'static str,
    moves: u64,
}

const SHEET: Limit = Limit { holder: "a sheet", moves: 64 };
const FILM: Limit = Limit { holder: "a GIF", moves: 256 };

pub fn show(at: Playhead, speed: Speed, screen: &mut Screen) {
    screen.text("sheet-usual", SHEET.usual_in_words(at));
    screen.text("film-usual", FILM.usual_in_words(at));
    screen.text("film-speed", speed.for_a_film().describe());
}

pub fn sheet(at: Playhead, fields: Fields) -> Outcome<Figure> {
    let steps = SHEET.steps(at, fields)?;
    let disks = explain::disks(at.task.disks());
    let title = format!("Steps {} to {} of {disks}", steps.start(), steps.end());
    Ok(Figure { kind: "sheet", scene: figures::sheet(at.task, steps), title })
}

pub fn film(at: Playhead, speed: Speed, fields: Fields, rasteriser: Rasteriser) -> Outcome<Export> {
    let steps = FILM.steps(at, fields)?;
    let task = figures::task_in_a_name(at.task);
    let file_name = format!("hanoi-{task}-steps-{}-to-{}.gif", steps.start(), steps.end());
    let film = film::pieces(at.task, steps, speed.for_a_film(), rasteriser);
    Ok(Export { file_name, pieces: Box::new(film) })
}

impl Limit {
    fn steps(&self, at: Playhead, fields: Fields) -> Outcome<RangeInclusive<u64>> {
        let [first, count] = fields.named(["from", "count"]);
        let first = match first.map(str::to_ascii_lowercase).as_deref() {
            None => self.usual_start(at),
            Some("start") => 0,
            Some("here") => at.step,
            Some(text) => at.parse_step(text).map_err(|error| FROM.refuses(error))?,
        };
        let left = at.last_step() - first;
        let moves = match count {
            Some(text) => self.parse_count(text, left).map_err(|error| COUNT.refuses(error))?,
            None if left <= self.moves => left,
            None => USUAL_MOVES,
        };
        Ok(first..=first + moves)
    }

    fn parse_count(&self, text: &str, left: u64) -> Result<u64, ReadError> {
        let asked =
            if text.eq_ignore_ascii_case("all") { left } else { parse_number(text)?.min(left) };
        if asked > self.moves {
            let range = format!("{} holds up to {} moves", self.holder, self.moves);
            return Err(out_of_range(text, &range));
        }
        Ok(asked)
    }

    /// A solution that fits is saved whole. Near the end of a longer one, it starts earlier.
    fn usual_start(&self, at: Playhead) -> u64 {
        let last = at.last_step();
        if last <= self.moves { 0 } else { at.step.min(last - USUAL_MOVES) }
    }

    fn usual_in_words(&self, at: Playhead) -> String {
        match self.usual_start(at) {
            _ if at.last_step() <= self.moves => "the whole solution".into(),
            first if at.last_step() - first <= self.moves => {
                format!("the last {} moves", at.last_step() - first)
            }
            _ => format!("the next {USUAL_MOVES} moves"),
        }
    }
}
