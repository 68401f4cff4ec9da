//! From the state to the frame of the page: everything but the mode's own elements. Each
//! sentence is made here, afresh, from the state that it describes.

use super::App;
use super::draft::{DISKS, STEP};
use crate::draw::board::Board;
use crate::draw::board_layout::Flight;
use crate::draw::{Scene, Viewport};
use crate::notation::judge_text;
use crate::notation::names::Named;
use crate::page::markup::{Node, button, el, jump};
use crate::page::mode::{Tab, part};
use crate::page::modes::TABS;
use crate::page::playback::Speed;
use crate::page::pointer::TOWERS;
use crate::page::screen::Request;
use crate::page::slider::{slider_length, to_slider};
use crate::page::views::explain;
use crate::page::views::moment::Moment;
use crate::page::{Screen, series, task};
use crate::prose::{Grouped, sentence};
use crate::puzzle::{Disk, DiskCount, Peg, Rules};

impl App {
    pub fn show(&mut self, screen: &mut Screen) {
        self.show_frame(screen);
        self.show_rules(screen);
        self.show_board(screen);
        self.show_transport(screen);
        self.show_messages(screen);
        self.mode().show(&self.stage, screen);
        if std::mem::take(&mut self.is_unsaved) {
            self.show_address(screen);
            self.store(screen);
        }
        screen.leave_values_alone(|id| self.draft.holds(id));
        self.stage.requests.drain(..).for_each(|request| screen.request(request));
        if self.reading_progress().is_some() {
            screen.request(Request::ReadOn);
        }
    }

    /// The picture for the canvas with this id, unless it is out of sight.
    pub fn scene(&self, id: &str) -> Option<Scene> {
        if !self.stage.has_room_for(id) {
            None
        } else if id == TOWERS {
            let flight = self.stage.glide.map(|glide| glide.flight);
            Some(self.board_scene(self.stage.viewport(id), flight))
        } else {
            self.mode().scene(id, self.stage.viewport(id), &self.stage)
        }
    }

    pub(super) fn board_scene(&self, viewport: Viewport, flight: Option<Flight>) -> Scene {
        if let Some(scene) = self.mode().scene(TOWERS, viewport, &self.stage) {
            return scene;
        }
        let (board, blurred) = (self.mode().board(&self.stage), self.stage.blurred_disks());
        let lit = self.stage.lit().filter(|disk| blurred & disk.bit() == 0);
        let flying = flight.and_then(|flight| Disk::largest_in(flight.block));
        let named = board.named.or(lit).or(flying);
        let rules = self.mode().task().map_or(board.rules, |task| task.rules);
        let board =
            Board { rules, flight, blurred, lit: lit.map_or(board.lit, Disk::bit), named, ..board };
        board.scene(viewport)
    }

    pub(super) fn parts(&self) -> Vec<&'static str> {
        let mut parts = self.mode().parts();
        parts.push(self.tab().name);
        if self.track().is_some() {
            parts.push(part::TRANSPORT);
        }
        parts.push(if self.lesson.is_some() { "lesson" } else { "no-lesson" });
        parts
    }

    fn show_frame(&self, screen: &mut Screen) {
        let (tab, parts) = (self.tab(), self.parts());
        show_tabs(tab, screen);
        screen.attr("app", "data-mode", tab.name);
        screen.flag("app", "data-embed", self.stage.is_compact);
        screen.flag("app", "data-track", parts.contains(&part::TRANSPORT));
        screen.flag("judge-fold", "open", parts.contains(&part::JUDGE_TEXT));
        screen.value(DISKS.id, self.task().disks());
        screen.parts(parts);
        screen.flag("root", "data-presenting", self.is_presenting);
        screen.text("present", if self.is_presenting { "Exit" } else { "Present" });
        if let Some(lesson) = &self.lesson {
            lesson.show(screen);
        }
    }

    fn show_rules(&self, screen: &mut Screen) {
        let (task, disks) = (self.task(), self.task().disks());
        let rules = if (self.tab().accepts)(task.rules) { task.rules } else { Rules::default() };
        let option = |&(name, rules): &(&str, Rules)| {
            let is_barred = !(self.tab().accepts)(rules);
            el("option").attr("value", name).flag("disabled", is_barred).text(rules.title())
        };
        screen.fill("rules", el("div").children(Rules::NAMES.iter().map(option)));
        screen.value("rules", rules.name());
        screen.text("rules-ways", rules.sentence());
        // Where the usual goal is always the same peg, that peg's own option stands for it.
        let usual = rules.judges_peg(disks);
        let is_fixed = rules.has_one_usual_goal();
        let goal = if is_fixed { task.destination().name() } else { task::goal_name(task) };
        screen.value("goal", goal);
        let parity = if disks.get() % 2 == 1 { "odd" } else { "even" };
        screen.text("goal-judge", format_args!("{usual}, as {disks} is {parity}"));
        for property in ["hidden", "disabled"] {
            screen.flag("goal-judge", property, is_fixed);
            screen.flag("goal-d", property, rules.last_peg() != Peg::D);
        }
    }

    fn show_board(&self, screen: &mut Screen) {
        let position = self.mode().board(&self.stage).position;
        let caption = self.mode().caption(&self.stage);
        screen.attr("app", "data-size", size_class(position.disks()));
        screen.attr("judge-text", "data-lines", position.pegs().len());
        screen.text("judge-text", judge_text(&position));
        let is_the_judges = self.mode().playhead().is_some_and(|at| at.is_a_judges_case());
        screen.flag("judge-note", "hidden", !is_the_judges);
        screen.attr(TOWERS, "aria-label", explain::position(&position));
        screen.flag(TOWERS, "data-pointing", self.stage.pointed.is_some());
        screen.prose("caption", &caption);
        screen.fill("why", self.why());
        let is_fresh = self.has_fresh_selection.get(&self.stage).is_some();
        screen.flag("app", "data-selected", self.explained().is_some());
        screen.flag("app", "data-just-selected", is_fresh && self.explained().is_some());
        screen.text("announcer", self.announcement(caption));
    }

    fn show_transport(&self, screen: &mut Screen) {
        let (clock, track) = (self.stage.clock, self.track());
        let (step, last) =
            track.as_ref().map_or((0, 0), |track| (self.mode().step(), track.last_step()));
        let place = format!("Step {} of {}", Grouped(step), Grouped(last));
        screen.value(STEP.id, &if track.is_some() { step.to_string() } else { String::new() });
        screen.flag("app", "data-no-moves", last == 0);
        screen.text("last-step", format_args!("of {}", Grouped(last)));
        screen.attr("timeline", "max", slider_length(last));
        screen.value("timeline", to_slider(step, last));
        screen.attr("timeline", "aria-valuetext", &place);
        screen.text("place", if last > 0 { &place } else { "" });
        screen.text("play-label", if clock.direction.is_some() { "Pause" } else { "Play" });
        screen.flag("play", "data-playing", clock.direction.is_some());
        screen.attr("rewind", "aria-pressed", clock.is_rewinding());
        screen.attr("speed", "max", Speed::LAST_STOP);
        screen.value("speed", clock.speed.stop());
        screen.attr("speed", "aria-valuetext", clock.speed.describe());
        screen.text("rate", clock.speed.describe());
        match clock.moves_left(step, last) {
            0 if last == 0 => screen.text("time-left", "no moves to play"),
            0 => screen.text("time-left", "at the end"),
            left => screen.text("time-left", format_args!("{} left", clock.speed.time_for(left))),
        }
    }

    fn show_messages(&self, screen: &mut Screen) {
        let messages = &self.stage.messages;
        let problem = messages.problem.as_ref();
        screen.text("problem", problem.map(|it| sentence(&it.to_string())).unwrap_or_default());
        screen.request(Request::MarkInvalid { id: problem.and_then(|it| Some(it.field?.id)) });
        screen.flag("drop-draft", "hidden", !self.draft.is_refused);
        screen.text("notice", &messages.notice);
        match problem {
            Some(_) => screen.attr("app", "data-message", "problem"),
            None => screen.flag("app", "data-message", !messages.notice.is_empty()),
        }
    }

    /// Everything that is being said about the last action.
    #[cfg(any(test, fuzzing))]
    pub fn messages(&self) -> String {
        let messages = &self.stage.messages;
        messages.problem.iter().map(ToString::to_string).collect::<String>() + &messages.notice
    }

    fn show_address(&mut self, screen: &mut Screen) {
        let fragment = self.address();
        if fragment != self.written_address {
            self.written_address.clone_from(&fragment);
            screen.request(Request::SetAddress { fragment });
        }
        if let Some(playhead) = self.mode().playhead() {
            series::show(playhead, self.stage.clock.speed, screen);
        }
        self.show_share(screen);
    }

    /// The selected disk, if there is a reason to give for its place.
    fn explained(&self) -> Option<(Moment, Disk)> {
        let disk = self.stage.selected?;
        Some((self.mode().playhead()?.moment(&self.stage), disk))
    }

    fn announcement(&self, caption: String) -> String {
        let clock = self.stage.clock;
        match (clock.direction, self.explained()) {
            (Some(_), _) if !clock.speed.is_speakable() => "Playing.".into(),
            (None, Some((moment, disk))) => {
                format!("{caption} {}", explain::why_there(&moment, disk))
            }
            _ if self.track().is_some() => {
                format!("Step {}. {caption}", Grouped(self.mode().step()))
            }
            _ => caption,
        }
    }

    fn why(&self) -> Node {
        let Some(playhead) = self.mode().playhead() else { return el("div") };
        let moment = playhead.moment(&self.stage);
        let Some(disk) = moment.lit else {
            let invitation = "Point at a disk, or tap it, to see why it is there.";
            return el("div").with("span.muted", invitation);
        };
        let why = el("div").child(el("span").prose(&explain::why_there(&moment, disk)));
        if self.stage.selected != Some(disk) {
            return why;
        }
        let [previous, next] = moment.solution.run.moves_around(disk, moment.step);
        let button = |step: Option<u64>, label: &str| {
            let button = jump("button.small", step.unwrap_or(moment.step));
            button.flag("aria-disabled", step.is_none()).text(label)
        };
        let buttons = [button(previous, "Its previous move"), button(next, "Its next move")];
        why.child(el("span.together").children(buttons))
    }
}

/// A tab opens the first of its modes. Where it has several, a second row chooses among them.
fn show_tabs(shown: &Tab, screen: &mut Screen) {
    let opener = |tab: &Tab, is_pressed: bool| {
        button("button", "set.mode", tab.name).attr("aria-pressed", is_pressed)
    };
    let with_id = |node: Node, tab: &Tab| node.attr("id", format_args!("mode-{}", tab.name));
    let (mut tabs, mut halves) = (el("div"), el("div"));
    for group in TABS.chunk_by(|one, next| one.label == next.label) {
        let (first, is_shown) = (&group[0], group[0].label == shown.label);
        let tab = with_id(opener(first, is_shown), first).attr("aria-label", first.label);
        tabs.add(tab.attr("data-tagline", first.tagline).text(first.label));
        for tab in group.iter().filter(|_| is_shown && group.len() > 1) {
            let half = opener(tab, tab.name == shown.name).text(tab.purpose);
            halves.add(if tab.name == first.name { half } else { with_id(half, tab) });
        }
    }
    screen.fill("modes", tabs);
    screen.fill("halves", halves);
}

/// Lets the style choose a size of type. No box changes its size with it.
fn size_class(disks: DiskCount) -> &'static str {
    match disks.get() {
        ..=8 => "few",
        9..=20 => "some",
        _ => "many",
    }
}
