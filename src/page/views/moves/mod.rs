//! The move list and the call trace.

pub mod list;
mod range;

use super::recursion::narration::job;
use super::{View, explain};
use crate::notation::ReadError;
use crate::notation::listing::Format;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::{Argument, Sent, commands};
use crate::page::export::{Export, Fields, Figure};
use crate::page::messages::Outcome;
use crate::page::playhead::Playhead;
use crate::page::slider::{from_slider, slider_length, to_slider};
use crate::page::{Fleeting, Screen, Stage, table_figure};
use crate::prose::Grouped;
use crate::puzzle::Rules;
use list::{Line, List};

const LIST: &str = "move-list";

/// The least height of a row. The style shares the list's height among the rows that it is given.
const ROW_EMS: f64 = 1.625;

commands! {
    enum Command {
        "list.format" => Format(Format),
        "list.row" => Row(String),
        /// Goes to where a call of the trace is made: "17 3" is three lines above move 17.
        "list.call" => Call(String),
        "list.scrub" => Scrub(u64),
        "list.scroll" => Scroll(Lines),
    }
}

/// Negative is upwards.
struct Lines(i16);

impl Argument for Lines {
    fn read(text: &str) -> Result<Lines, ReadError> {
        text.parse().map(Lines).map_err(|_| ReadError::quoting(text, "is not a number of lines"))
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["-9", "1", "300"]
    }
}

#[derive(Default)]
pub struct Moves {
    /// What Copy and Download give. The list shows the calls exactly when they give the trace.
    format: Format,
    scrolled_to: Fleeting<Line>,
    /// A place that was scrolled to during play stays in sight until play catches up or stops.
    read_ahead: Option<ReadAhead>,
    clicked_call: Fleeting<Line>,
}

#[derive(Clone, Copy)]
struct ReadAhead {
    line: Line,
    /// Where play was at the time.
    from: Playhead,
}

impl Moves {
    fn carry_out(&mut self, command: Command, at: &mut Playhead, stage: &mut Stage) -> Outcome {
        match command {
            Command::Format(format) => self.set_format(format, stage),
            Command::Row(step) => self.go_to(at.parse_step(&step)?, at, stage),
            Command::Call(place) => {
                let line = self.parse_call(&place, *at, stage)?;
                self.go_to(line.step - 1, at, stage);
                self.clicked_call.set(line, stage);
            }
            Command::Scrub(value) => {
                let step = from_slider(value, at.last_step());
                self.scroll_to(self.list(*at, stage).line_at(step), *at, stage);
            }
            Command::Scroll(Lines(lines)) => {
                let window = self.window(*at, stage);
                let line = self.list(*at, stage).shift(window[window.len() / 2], lines.into());
                self.scroll_to(line, *at, stage);
            }
        }
        Ok(())
    }

    /// A clicked row stays under the pointer and keeps the focus.
    fn go_to(&mut self, step: u64, at: &mut Playhead, stage: &mut Stage) {
        let middle = self.middle(*at, stage);
        at.go_to(step, stage);
        self.scrolled_to.set(middle, stage);
    }

    fn parse_call(&self, place: &str, at: Playhead, stage: &Stage) -> Result<Line, ReadError> {
        let line = place.split_once(' ').and_then(|(step, ahead)| {
            Some(Line { step: at.parse_step(step).ok()?, ahead: ahead.parse().ok()? })
        });
        line.filter(|&line| line.step > 0 && self.list(at, stage).call(line).is_some())
            .ok_or_else(|| ReadError::quoting(place, "is not a call of the trace"))
    }

    fn set_format(&mut self, format: Format, stage: &Stage) {
        self.format = format;
        let line = self.scrolled_to.get(stage).map(|line| Line::of_move(line.step));
        self.scrolled_to.set(line, stage);
        self.read_ahead = None;
        self.clicked_call.clear();
    }

    fn scroll_to(&mut self, line: Line, at: Playhead, stage: &Stage) {
        self.scrolled_to.set(line, stage);
        self.read_ahead = stage.is_playing().then_some(ReadAhead { line, from: at });
    }

    fn list(&self, at: Playhead, stage: &Stage) -> List {
        let clicked_call = self.clicked_call.get(stage).copied();
        List { moment: at.moment(stage), with_calls: self.format == Format::Trace, clicked_call }
    }

    fn middle(&self, at: Playhead, stage: &Stage) -> Line {
        let scrolled_to = self.scrolled_to.get(stage).copied();
        scrolled_to.unwrap_or_else(|| self.list(at, stage).line_at(at.step))
    }

    fn window(&self, at: Playhead, stage: &Stage) -> Vec<Line> {
        self.list(at, stage).window(self.middle(at, stage), rows(stage))
    }
}

impl View for Moves {
    fn name(&self) -> &'static str {
        "moves"
    }

    fn label(&self, _rules: Rules) -> Option<&'static str> {
        Some("Moves")
    }

    fn send(&mut self, sent: Sent, at: &mut Playhead, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, at, stage))
    }

    fn show(&self, at: Playhead, stage: &Stage, screen: &mut Screen) {
        let (list, middle) = (self.list(at, stage), self.middle(at, stage).step);
        let last = at.last_step();
        let window = self.window(at, stage);
        screen.fill(LIST, list.markup(&window));
        screen.flag(LIST, "data-fits", list.is_all_in(&window));
        screen.attr("list-moves", "aria-pressed", !list.with_calls);
        screen.attr("list-trace", "aria-pressed", list.with_calls);
        screen.attr("list-place", "max", slider_length(last));
        screen.value("list-place", to_slider(middle, last));
        screen.attr("list-place", "aria-valuetext", format!("Around move {}", Grouped(middle)));
        screen.value("range-format", self.format.name());
        range::show_defaults(at, screen);
    }

    fn figure(&self, at: Playhead, stage: &Stage) -> Figure {
        let list = self.list(at, stage);
        let (kind, name) = if list.with_calls { ("trace", "Calls") } else { ("moves", "Moves") };
        let title = format!("{name} of {}", explain::disks(at.task.disks()));
        let lines = list.window(self.middle(at, stage), rows(stage).max(15));
        Figure { kind, scene: table_figure::draw(list.markup(&lines).elements()), title }
    }

    fn update(&mut self, at: Playhead, stage: &Stage) {
        self.read_ahead = self.read_ahead.filter(|ReadAhead { line, from }| {
            let has_caught_up = (from.step < line.step) != (at.step < line.step);
            stage.is_playing() && from.task == at.task && !has_caught_up
        });
        if let Some(ReadAhead { line, .. }) = self.read_ahead {
            self.scrolled_to.set(line, stage);
        }
    }

    fn caption(&self, at: Playhead, stage: &Stage) -> Option<String> {
        let list = self.list(at, stage);
        let line = list.clicked_call?;
        Some(format!("Here {} is called, {}.", list.entry(line).0, job(&list.call(line)?)))
    }

    fn open_link(&mut self, link: &mut PairReader, _at: &mut Playhead, _stage: &Stage) {
        self.format = link.get("format", Format::named).unwrap_or_default();
    }

    fn write_link(&self, link: &mut Pairs, _at: Playhead, _stage: &Stage) {
        if self.format != Format::default() {
            link.add("format", &self.format.name());
        }
    }

    fn export(
        &self,
        what: &str,
        fields: Fields,
        at: Playhead,
        stage: &Stage,
    ) -> Option<Outcome<Export>> {
        (what == "moves").then(|| range::export(at, stage.dialect().order, fields))
    }
}

fn rows(stage: &Stage) -> u8 {
    let room = stage.viewport(LIST);
    ((room.height / (room.em * ROW_EMS)) as u8).max(3)
}
