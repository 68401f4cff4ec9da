//! Watch: the solution at any step, beside one of the views.

use std::rc::Rc;

use crate::draw::board::Board;
use crate::draw::board_layout::Layout;
use crate::draw::{Point, Scene, Viewport};
use crate::notation::ReadError;
use crate::notation::names::choose;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::{Argument, Sent, commands, not_offered};
use crate::page::export::{Export, Fields, Figure};
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Playing, Pointing, Reading, Tab, Visit, Working, part};
use crate::page::playhead::Playhead;
use crate::page::pointer::{Gesture, Spot, TOWERS};
use crate::page::views::{self, View, explain};
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage, task};
use crate::puzzle::{Rules, Task};
use crate::solution::Track;

pub const TAB: Tab = Tab {
    name: "watch",
    label: "Watch",
    tagline: "the solution",
    purpose: "See the solution at any step",
    accepts: |_| true,
    can_be_compact: true,
    create: || Box::new(Watch::new()),
};

const STORED_PLAYHEAD: [&str; 2] = ["watch-task", "watch-step"];

/// The name of the closed state, in place of a view's.
const NO_VIEW: &str = "none";
/// A press on a disk that strays further than this is an attempt to drag it.
const DRAG_PIXELS: f64 = 12.0;

commands! {
    enum Command {
        "set.view" => View(ViewChoice),
        /// Opens the view that was last open.
        "watch.open" => Open,
    }
}

/// An index into the views, or none.
struct ViewChoice(Option<usize>);

impl Argument for ViewChoice {
    fn read(text: &str) -> Result<ViewChoice, ReadError> {
        let names = view_names();
        let index = choose(text, "view", &names)?;
        Ok(ViewChoice((names[index] != NO_VIEW).then_some(index)))
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        view_names()
    }
}

fn view_names() -> Vec<&'static str> {
    views::all().iter().map(|view| view.name()).chain([NO_VIEW]).collect()
}

struct Watch {
    at: Playhead,
    views: Vec<Box<dyn View>>,
    /// The view that is open, or that opening the views would show.
    chosen: usize,
    is_open: bool,
    /// Where a disk was pressed, until the press ends.
    pressed_at: Option<Point>,
    /// The disks cannot be moved here, so an attempt to drag one is answered with a link to Try.
    offers_try: bool,
}

impl Watch {
    fn new() -> Watch {
        Watch {
            at: Playhead::default(),
            views: views::all(),
            chosen: 0,
            is_open: false,
            pressed_at: None,
            offers_try: false,
        }
    }

    fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        match command {
            Command::View(ViewChoice(None)) => {
                self.choose(None);
                stage.focus("open-views");
            }
            Command::View(ViewChoice(Some(index))) => self.choose(Some(self.offered(index)?)),
            Command::Open => {
                self.is_open = true;
                stage.scroll_to("panel");
                stage.focus(&format!("tab-{}", self.views[self.chosen].name()));
            }
        }
        Ok(())
    }

    fn choose(&mut self, view: Option<usize>) {
        self.is_open = view.is_some();
        self.chosen = view.unwrap_or(self.chosen);
    }

    /// A key can send a command to a view that is closed, which opens it.
    fn send_to_views(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        let rules = self.at.task.rules;
        let offered = self.views.iter_mut().enumerate();
        let (index, outcome) = offered
            .filter(|(_, view)| view.label(rules).is_some())
            .find_map(|(index, view)| Some((index, view.send(sent, &mut self.at, stage)?)))?;
        Some(outcome.map(|()| self.choose(Some(index))))
    }

    fn offered(&self, index: usize) -> Result<usize, ReadError> {
        let (view, rules) = (&self.views[index], self.at.task.rules);
        view.label(rules).map(|_| index).ok_or_else(|| not_offered(view.name(), rules))
    }

    fn parse_view(&self, name: &str) -> Result<Option<usize>, ReadError> {
        ViewChoice::read(name)?.0.map(|index| self.offered(index)).transpose()
    }

    fn view(&self) -> Option<&dyn View> {
        self.is_open.then(|| &*self.views[self.chosen])
    }

    fn view_name(&self) -> &'static str {
        self.view().map_or(NO_VIEW, View::name)
    }

    /// An embed may leave the view out, and then its marks would mislead.
    fn view_in_sight(&self, stage: &Stage) -> Option<&dyn View> {
        self.view().filter(|_| !stage.is_compact())
    }

    /// The game that starts from this board, or from the tower once this one is solved.
    fn link_to_try(&self) -> String {
        let Playhead { task, step } = self.at;
        let task = Task { goal: Some(task.target()), ..task };
        let mut link = Pairs::default();
        task::write_link(&mut link, task, if step < self.at.last_step() { step } else { 0 });
        link.add("mode", "try");
        format!("#{link}")
    }
}

impl Mode for Watch {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        let own = sent.carry_out(|command| self.carry_out(command, stage));
        own.or_else(|| self.send_to_views(sent, stage))
    }

    fn update(&mut self, stage: &mut Stage) {
        if let Err(cause) = self.offered(self.chosen) {
            self.chosen = 0;
            if self.is_open {
                stage.tell(&format!("The view {cause}."));
            }
        }
        self.views.iter_mut().for_each(|view| view.update(self.at, stage));
    }

    fn board(&self, stage: &Stage) -> Board {
        let board = self.at.board();
        self.view_in_sight(stage).map_or(board, |view| view.annotate(board, self.at, stage))
    }

    fn caption(&self, stage: &Stage) -> String {
        if !self.is_open && !stage.is_compact() && self.at.step == 0 && stage.taken_back().is_none()
        {
            return "No disk has moved yet. Step counts the moves: type one to go there.".into();
        }
        let of_view = self.view_in_sight(stage).and_then(|view| view.caption(self.at, stage));
        of_view.unwrap_or_else(|| explain::caption(self.at, stage))
    }

    fn parts(&self) -> Vec<&'static str> {
        use part::*;
        let mut parts = vec![DISKS, STEP, WHY, SOLUTION, JUDGE_TEXT];
        match self.view() {
            Some(view) => parts.extend([VIEW, "watch-open", view.name()]),
            None => parts.push("watch-closed"),
        }
        // The first screen keeps its settings back, unless they are what makes it different.
        let task = self.at.task;
        if self.is_open || task.rules != Rules::default() || task.goal.is_some() {
            parts.extend([GOAL, RULES]);
        }
        parts.extend(self.offers_try.then_some("watch-offer"));
        parts
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        let rules = self.at.task.rules;
        let tabs: Vec<_> = self.views.iter().map(|view| (view.name(), view.label(rules))).collect();
        screen.tabs("views", "tab", "set.view", &tabs, self.chosen);
        screen.text("watch-rules", explain::rules_of(self.at.task));
        screen.attr("try-offer", "href", self.link_to_try());
        if let Some(view) = self.view_in_sight(stage) {
            view.show(self.at, stage, screen);
        }
    }

    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        // A link to another mode that names a view says where Watch is, too.
        if visit == Visit::Elsewhere && !link.has("view") {
            return;
        }
        self.at = Playhead::from_link(link, task);
        self.views = views::all();
        self.chosen = 0;
        self.choose(link.get("view", |name| self.parse_view(name)).unwrap_or(Some(0)));
        if self.is_open && visit != Visit::Elsewhere {
            self.views[self.chosen].open_link(link, &mut self.at, stage);
        }
    }

    fn write_link(&self, link: &mut Pairs, stage: &Stage) {
        link.add("view", self.view_name());
        if let Some(view) = self.view() {
            view.write_link(link, self.at, stage);
        }
    }

    fn export(&self, what: &str, fields: Fields, stage: &Stage) -> Option<Outcome<Export>> {
        self.views.iter().find_map(|view| view.export(what, fields, self.at, stage))
    }

    fn figure(&self, stage: &Stage) -> Option<Figure> {
        Some(self.view()?.figure(self.at, stage))
    }
}

impl Playing for Watch {
    fn track(&self, task: Task) -> Option<Rc<dyn Track>> {
        Some(Rc::new(Playhead::at_start(task).solution()))
    }

    fn step(&self) -> u64 {
        self.at.step
    }

    fn set_step(&mut self, step: u64) {
        self.offers_try = false;
        self.at.step = step;
    }

    fn playhead(&self) -> Option<Playhead> {
        Some(self.at)
    }
}

impl Pointing for Watch {
    fn scene(&self, id: &str, _viewport: Viewport, stage: &Stage) -> Option<Scene> {
        self.view()?.scene(id, self.at, stage)
    }

    fn hover(&mut self, spot: Option<Spot>, stage: &mut Stage) {
        if let (Some(pressed), Some(spot)) = (self.pressed_at, spot) {
            self.offers_try |= pressed.distance(spot.at) > DRAG_PIXELS;
        }
        self.views[self.chosen].hover(spot, self.at, stage);
    }

    fn wants(&self, gesture: Gesture, spot: Spot) -> bool {
        gesture == Gesture::Click || spot.id == TOWERS
    }

    fn touch(&mut self, gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        match gesture {
            Gesture::Press => {
                let position = self.at.position();
                let layout = Layout::new(stage.viewport(TOWERS), &position);
                self.pressed_at = layout.disk_at(&position, spot.at).map(|_| spot.at);
            }
            Gesture::Release => self.pressed_at = None,
            Gesture::Click => self.views[self.chosen].click(spot, &mut self.at, stage),
        }
        Ok(())
    }

    fn let_go(&mut self) {
        (self.pressed_at, self.offers_try) = (None, false);
        self.views[self.chosen].let_go();
    }
}

impl Working for Watch {
    fn task(&self) -> Option<Task> {
        Some(self.at.task)
    }

    fn set_task(&mut self, task: Task, stage: &mut Stage) {
        self.at.set_task(task, stage);
    }

    fn has_work(&self) -> bool {
        self.at.step > 0
    }

    fn store(&self, work: &mut WorkWriter) {
        self.at.store(STORED_PLAYHEAD, work);
        work.add("watch-view", self.view_name());
    }

    fn restore(&mut self, work: &mut WorkReader) {
        self.at = Playhead::restore(STORED_PLAYHEAD, work).unwrap_or_default();
        self.choose(work.get("watch-view", |name| self.parse_view(name)).flatten());
    }
}

impl Reading for Watch {}
