//! A page of cases with their answers, and the verdict on a student's output.

use super::{CASE_LIST, CASES_A_PAGE, Judge, TextBox};
use crate::draw::board::Board;
use crate::draw::{Scene, Viewport};
use crate::judge::compare::{Difference, OutputVerdict as Verdict};
use crate::judge::input::Case;
use crate::notation::ReadError;
use crate::notation::judge_text;
use crate::notation::names::Named;
use crate::notation::positions::parse_position;
use crate::page::markup::{Node, Tone, button, card, el};
use crate::page::{Screen, figures, text_box};
use crate::prose::{Counted, Grouped, sentence};
use crate::puzzle::{Position, Rules};

/// Rings around many thin disks would blot them out.
const MOST_RINGED: u32 = 8;

const NEEDS_CASES: &str =
    "To have this output judged, put the cases that your program was given into the first box.";

impl Judge {
    pub(super) fn show_results(&self, screen: &mut Screen) {
        for &(id, which) in TextBox::NAMES {
            text_box::show(id, self.text(which), self.texts[which as usize].can_undo(), screen);
        }
        let results = &self.results;
        let first = self.page * CASES_A_PAGE;
        let on_page = results.cases.chunks(CASES_A_PAGE).nth(self.page).unwrap_or_default();
        screen.fill(CASE_LIST, case_list(on_page, first, self.chosen, self.case_on_board()));
        let count = Counted(results.cases.len() as u64, "case");
        if self.last_page() == 0 {
            screen.text("batch-count", &count);
        } else {
            let [from, to] =
                [first + 1, first + on_page.len()].map(|number| Grouped(number as u64));
            screen.text("batch-count", format_args!("{from}–{to} of {count}"));
        }
        screen.flag("batch-results", "hidden", results.cases.is_empty());
        screen.flag("batch-pages", "hidden", self.last_page() == 0);
        let heading = results.messages.first().map(|_| el("b").text("In the cases"));
        let messages = results.messages.iter().map(|message| el("p").text(sentence(message)));
        screen.fill("batch-messages", el("div").children(heading).children(messages));
        let lacks_cases = results.cases.is_empty() && !results.output.is_empty();
        let card = results.verdict.as_ref().map(verdict_card).or_else(|| {
            lacks_cases.then(|| card(Tone::Fair, "No cases yet").with("p", NEEDS_CASES))
        });
        screen.fill("compare-verdict", el("div").children(card));
    }

    /// The right answer and the student's, while both are on the board.
    pub(super) fn compared(&self) -> Option<[Position; 2]> {
        let verdict = self.results.verdict.as_ref().filter(|_| self.is_comparing);
        let Some(Ok(Verdict::WrongAnswer { first, .. })) = verdict else { return None };
        Some([first.case?.answer(), drawn(first).ok()?])
    }

    pub(super) fn caption_of_comparison(&self) -> Option<String> {
        let difference = self.results.difference().filter(|_| self.is_comparing)?;
        let number = Grouped(difference.number);
        if let Err(cause) = drawn(difference) {
            let caption =
                format!("The right answer to case {number}. Yours cannot be drawn: {cause}");
            return Some(sentence(&caption));
        }
        let [right, given] = self.compared()?;
        let wrong = right.placements().find(|&(disk, peg)| given.peg_of(disk) != Some(peg));
        Some(match wrong {
            Some((disk, peg)) => format!("In case {number}, disk {disk} should be on {peg}."),
            None => format!("Case {number}: the expected answer beside yours."),
        })
    }
}

/// The student's answer as a board, or why it is none.
fn drawn(difference: &Difference) -> Result<Position, ReadError> {
    if difference.found.trim().is_empty() {
        return Err(ReadError("there is no output for it".into()));
    }
    parse_position(&difference.found, Rules::Classic)
}

/// The labels are attributes, so that the text of the list is exactly the judge's output.
fn case_list(cases: &[Case], first: usize, chosen: usize, on_board: Option<Case>) -> Node {
    let is_on_board = |place: &usize| on_board.is_some() && cases.get(*place) == on_board.as_ref();
    let current = chosen.checked_sub(first).into_iter().chain(0..cases.len()).find(is_on_board);
    let entry = |(place, case): (usize, &Case)| {
        let number = Grouped((first + place + 1) as u64);
        let is_the_one = place == current.unwrap_or(0);
        button("button.case", "batch.case", first + place)
            .attr(
                "data-label",
                format_args!("Case {number}: n = {}, m = {}", case.disks, case.step),
            )
            .tab_stop(is_the_one)
            .flag("data-reveal", is_the_one)
            .flag("aria-current", current == Some(place))
            .text(&(judge_text(&case.answer()) + "\n"))
    };
    el("div").children(cases.iter().enumerate().map(entry))
}

pub fn both_boards(right: Position, given: Position, viewport: Viewport) -> Scene {
    let wrong = right.differences(&given);
    let lit = if wrong.count_ones() <= MOST_RINGED { wrong } else { 0 };
    let boards = [("Expected", right), ("Your output", given)]
        .map(|(name, position)| (name.into(), Board { lit, ..Board::still(position) }));
    figures::boards(&boards, 2, Viewport { width: viewport.width / 2.0, ..viewport })
}

fn verdict_card(verdict: &Result<Verdict, ReadError>) -> Node {
    let verdict = match verdict {
        Ok(verdict) => verdict,
        Err(cause) => return card(Tone::Bad, "Unreadable").with("p", sentence(&cause.to_string())),
    };
    let tone = match verdict {
        Verdict::Accepted { .. } => Tone::Good,
        Verdict::PresentationError(_) => Tone::Fair,
        Verdict::WrongAnswer { .. } => Tone::Bad,
    };
    let card = card(tone, verdict.name()).with("p", verdict.explanation());
    let Some(difference) = verdict.difference() else { return card };
    let [expected, found] = difference.visible();
    let side = |name: &str, text: &str| el("div").with("small", name).child(wrapping(text));
    let label = match drawn(difference) {
        Ok(_) => "Show it on the board",
        Err(_) => "Show the right answer on the board",
    };
    let show = button("button.small", "batch.difference", "").text(label);
    card.child(el("div.sides").children([side("Expected", &expected), side("Your output", &found)]))
        .children(difference.case.map(|_| el("p").child(show)))
}

/// Spaces are shown as dots, after which a line must still be able to break.
fn wrapping(text: &str) -> Node {
    text.split_inclusive('·').fold(el("pre"), |pre, part| pre.child(el("wbr")).text(part))
}
