//! Code's verdict, hints, plan and caption.

use super::Code;
use super::commands::{Pane, Starter};
use super::editing::offers_bugs;
use super::editor::{Editor, starters};
use super::trial::{Findings, exercise_for};
use crate::draw::Ink;
use crate::draw::board::{Board, Roles};
use crate::notation::names::Named;
use crate::page::markup::{Node, Tone, button, card, el, jump};
use crate::page::views::count::account;
use crate::page::views::explain;
use crate::page::{Screen, Stage};
use crate::prose::{Counted, Grouped};
use crate::puzzle::{Peg, Task};
use crate::recursion::building::assessment::{Grade, Outcome};
use crate::recursion::building::sketch::Row;
use crate::recursion::building::trust::{Flaw, Plan, PlanEnding};
use crate::recursion::source::{Dialect, listing};
use crate::recursion::{Ending, Place, PrintedMove};
use crate::solution::Track;

const PANES: [(&str, Option<&str>); 3] =
    [("build", Some("Build")), ("debug", Some("Debug")), ("trust", Some("Trust the inner calls"))];

impl Code {
    pub(super) fn show_code(&self, stage: &Stage, screen: &mut Screen) {
        let open = PANES.iter().position(|(name, _)| *name == self.pane.name()).unwrap_or(0);
        screen.tabs("code-panes", "pane", "code.pane", &PANES, open);
        let to_b = Task::from_a(self.shown_task().rules, self.trial.run.disks(), Some(Peg::B));
        let (start, goal) = (self.trial.exercise.start, self.trial.exercise.goal);
        screen.text("code-goal-own", format_args!("{goal}, from {start}"));
        screen.flag("code-goal-own", "hidden", start == Peg::A);
        screen.value("code-goal", if start == Peg::A { goal.name() } else { "" });
        screen.flag("code-goal-b", "disabled", exercise_for(to_b).is_none());
        match (self.pane, self.trial.plan()) {
            (Pane::Debug, _) if self.trial.findings.is_ok() => {
                self.debugger.show(&self.subject(), stage, screen)
            }
            (Pane::Trust, Some(plan)) => screen.fill("trust-plan", plan_markup(plan, self.step)),
            (Pane::Build, _) => self.show_editor(stage, screen),
            _ => {}
        }
    }

    fn show_editor(&self, stage: &Stage, screen: &mut Screen) {
        let halt = self.debugger.halt(&self.subject(), stage);
        let running = halt.frames.last().and_then(|frame| Row::of(frame.place));
        let mut faulty = Vec::new();
        if let Some(given) = self.given_hint {
            faulty.push(given.row);
        } else if halt.failure().is_some() {
            faulty.extend(self.outcome().and_then(Outcome::row));
            if running == Some(Row::Base) {
                faulty.extend(
                    halt.frames.iter().nth_back(1).and_then(|caller| Row::of(caller.place)),
                );
            }
        }
        let running = if self.step > 0 { running } else { None };
        let (order, has_tools) = (stage.dialect().order, self.shows_line_tools);
        Editor { sketch: self.sketch(), order, running, faulty, has_tools }.show(screen);
        screen.fill("code-start", starters(offers_bugs(self.shown_task().rules)));
        screen.flag("code-brief", "hidden", self.is_reconstruction());
        screen.flag("code-rebuilt", "hidden", !self.is_reconstruction());
        screen.value("code-language", stage.dialect().language.name());
        let started = self.started_from.as_ref().filter(|(_, sketch)| sketch == self.sketch());
        screen.value("code-start", started.map_or(Starter::Unchosen, |it| it.0).value());
        screen.value("code-order", stage.dialect().order.name());
        screen.flag("code-undo", "aria-disabled", !self.versions.can_undo());
        screen.flag("code-redo", "aria-disabled", !self.versions.can_redo());
        screen.fill("code-verdict", el("div").child(self.verdict_card()));
        self.show_hint(screen);
    }

    fn verdict_card(&self) -> Node {
        let Ok(Findings { assessment, .. }) = &self.trial.findings else {
            let blanks = Counted(self.sketch().blanks().count() as u64, "blank");
            let advice = format!("{blanks} to go. Press a “?” to choose what goes there.");
            return card(Tone::Fair, "Not finished yet").with("p", advice);
        };
        let grade = assessment.grade();
        let (tone, heading, verb, disks) = match grade {
            Grade::Shortest => (Tone::Good, "Right", "Run", self.versions.current().task.disks()),
            Grade::Longer(disks) => (Tone::Fair, "Right, but longer", "Run", disks),
            Grade::Wrong(disks) => (Tone::Bad, "Not right yet", "Show", disks),
        };
        let label = format!("{verb} it with {}", explain::disks(disks));
        let mut actions =
            el("div.toolbar").child(button("button.small", "code.case", "").text(label));
        if grade == Grade::Shortest {
            actions.add(button("button.small", "code.pane", "trust").text("See why it works"));
        }
        let recurrences = match grade {
            Grade::Wrong(_) => Vec::new(),
            _ => account::recurrences(self.trial.run.program()),
        };
        card(tone, heading)
            .with("p", format_args!("{} {}", assessment.sentences(), self.caution()))
            .with("p.recurrence", recurrences.concat())
            .child(actions)
    }

    /// A run often fails in a sound line, which a beginner would then set about changing.
    fn caution(&self) -> &'static str {
        let Ok(Findings { assessment, plan }) = &self.trial.findings else { return "" };
        let Grade::Wrong(disks) = assessment.grade() else { return "" };
        match assessment.outcome(disks) {
            Some(Outcome::Illegal { row: Row::Base, .. }) if plan.base_holds => {
                "The base case itself is right: the mistake is in a line that leads to it."
            }
            Some(Outcome::Illegal { row: Row::Line(1..), .. }) => {
                "The mistake may be in a line that leads to it."
            }
            _ => "",
        }
    }

    /// How the function fares with the disks on the board.
    fn outcome(&self) -> Option<Outcome> {
        self.trial.findings.as_ref().ok()?.assessment.outcome(self.trial.run.disks())
    }

    pub(super) fn code_board(&self, stage: &Stage) -> Board {
        let (exercise, run) = (&self.trial.exercise, &self.trial.run);
        let roles = Roles { pegs: exercise.pegs(), count: 3, disk: Some(run.disks().largest()) };
        let mut board = Board::still(run.position_at(0));
        (board.goal, board.roles) = (Some(exercise.goal), Some(roles));
        if let (Pane::Trust, Some(plan)) = (self.pane, self.trial.plan()) {
            board.position = plan.position_at(self.step);
            if let PlanEnding::Flawed(_, Flaw::Illegal(attempt, _)) = plan.ending {
                board.arrow = (self.step == plan.last_step()).then(|| arrow(attempt));
            }
        } else if self.pane != Pane::Trust && self.trial.findings.is_ok() {
            let halt = self.debugger.halt(&self.subject(), stage);
            board.position = run.position_at(self.step);
            if let Some(Ending::Illegal { attempt, .. }) = halt.failure() {
                board.arrow = Some(arrow(attempt));
            }
            board = halt.annotate(board, !stage.is_playing());
        }
        board
    }

    pub(super) fn code_caption(&self, stage: &Stage) -> String {
        let (run, goal) = (&self.trial.run, self.trial.exercise.goal);
        let limit = explain::special_rule(self.shown_task().rules);
        let job = format!(
            "Your function must carry {} from {} to {goal}.{limit}",
            explain::disks(run.disks()),
            self.trial.exercise.start
        );
        let Ok(Findings { assessment, .. }) = &self.trial.findings else { return job };
        if self.pane == Pane::Trust {
            return self.trial.plan().map_or(job, |plan| plan_caption(plan, self.step));
        }
        let subject = self.subject();
        if self.debugger.halt(&subject, stage).stop == run.last_stop() {
            return match run.ending() {
                Ending::TooLong => {
                    format!("The page can follow it only to move {}.", Grouped(u64::MAX))
                }
                _ if self.pane == Pane::Debug => {
                    let Dialect { language, order } = stage.dialect();
                    let source = listing(run.program(), language, order);
                    let above = source.iter().position(|line| line.place == Some(Place::Line(0)));
                    assessment.sentence_for_listing(run.disks(), above.unwrap_or(0))
                }
                _ => assessment.sentence_for(run.disks()),
            };
        }
        match self.debugger.caption(&subject, stage) {
            Some(caption) => caption,
            None if stage.blurred() > 0 => "The smaller disks move too fast to follow.".into(),
            None => job,
        }
    }
}

fn arrow(attempt: PrintedMove) -> (Peg, Peg, Ink) {
    (attempt.from, attempt.to, Ink::Fault)
}

fn plan_caption(plan: &Plan, step: u64) -> String {
    let done = plan.steps[..step as usize].last().map(|line| line.sentence());
    match done {
        _ if step == plan.last_step() && plan.ending != PlanEnding::Solved => plan.plan_sentence(),
        Some(sentence) => sentence,
        None => {
            "Only the outermost call will run. Press Next step (›) for each of its lines.".into()
        }
    }
}

fn plan_markup(plan: &Plan, step: u64) -> Node {
    let lines = plan.steps.iter().zip(1..).map(|(line, number)| {
        jump("button.plan-step", number).flag("aria-current", number == step).text(line.sentence())
    });
    let tone = |holds| if holds { Tone::Good } else { Tone::Bad };
    let works = plan.ending == PlanEnding::Solved;
    let conclusion = plan.conclusion().map(|text| {
        let (tone, heading) =
            if plan.is_proof { (Tone::Good, "Proved") } else { (Tone::Fair, "Not yet a proof") };
        card(tone, heading).with("p", text)
    });
    el("div")
        .child(card(tone(works), "The plan").children(lines).with("p", plan.plan_sentence()))
        .child(card(tone(plan.base_holds), "The base case").with("p", plan.base_sentence()))
        .children(conclusion)
}
