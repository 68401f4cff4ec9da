//! A page of cases with their answers, and the verdict on a student's output.

use crate::app::batch::CASES_A_PAGE;
use crate::app::{App, Screen};
use crate::exercise::compare::Verdict;
use crate::notation::judge_input::Case;
use crate::notation::judge_text;
use crate::notation::link::Mode;
use crate::notation::positions::parse_position;
use crate::notation::prose::{Counted, Grouped, sentence};
use crate::scene::{Scene, Viewport};
use crate::solution::Goal;
use crate::view::board::Board;
use crate::view::figures;
use crate::view::markup::{Node, button, el};

impl App {
    pub(super) fn show_batch(&self, screen: &mut Screen) {
        let batch = &self.batch;
        let (first, on_page) = (batch.page * CASES_A_PAGE, batch.on_page());
        let on_board =
            (self.goal == Goal::Judge).then_some(Case { disks: self.disks, step: self.watch.step });
        // The cases' labels are attributes, so that the text of the list is exactly the output.
        let mut output = el("div");
        for (index, case) in (first..).zip(on_page) {
            output.add(
                button("button.case", "batch.case", &index)
                    .attr("data-label", &format_args!("n = {}, m = {}", case.disks, case.step))
                    .tab_stop(index == first)
                    .flag("aria-current", on_board == Some(*case))
                    .text(&(judge_text(&case.answer()) + "\n")),
            );
        }
        screen.fill("batch-output", output);
        let count = Counted(batch.cases.len() as u64, "case");
        let shown = [first + 1, first + on_page.len()].map(|number| Grouped(number as u64));
        screen.text(
            "batch-count",
            &if batch.last_page() == 0 {
                count.to_string()
            } else {
                format!("{}–{} of {count}", shown[0], shown[1])
            },
        );
        screen.flag("batch-results", "hidden", batch.cases.is_empty());
        screen.flag("batch-pages", "hidden", batch.last_page() == 0);
        let heading = batch.messages.first().map(|_| el("b").text(&"In the judge input"));
        let messages = batch.messages.iter().map(|message| el("p").text(&sentence(message)));
        screen.fill(
            "batch-messages",
            heading.into_iter().chain(messages).fold(el("div"), Node::child),
        );
        screen.fill(
            "compare-verdict",
            batch.verdict.iter().map(verdict_card).fold(el("div"), Node::child),
        );
    }

    /// The right answer beside the student's, if theirs is a position at all.
    pub(super) fn both_boards(&self, viewport: Viewport) -> Option<Scene> {
        let Some(Verdict::WrongAnswer { first, .. }) = self
            .batch
            .verdict
            .as_ref()
            .filter(|_| self.mode == Mode::Batch && self.batch.comparing)
        else {
            return None;
        };
        let (right, given) = (first.case?.answer(), parse_position(&first.found).ok()?);
        // Rings around many thin disks would blot them out.
        let lit =
            Some(right.differences(&given)).filter(|wrong| wrong.count_ones() <= 8).unwrap_or(0);
        let boards = [("Expected", right), ("Your output", given)]
            .map(|(name, position)| (name.into(), Board { lit, ..Board::still(position) }));
        Some(figures::boards(&boards, 2, Viewport { width: viewport.width / 2.0, ..viewport }))
    }
}

fn verdict_card(verdict: &Verdict) -> Node {
    let tone = match verdict {
        Verdict::Accepted { .. } => "good",
        Verdict::PresentationError(_) => "fair",
        Verdict::WrongAnswer { .. } => "bad",
    };
    let card = el("div.verdict")
        .attr("data-tone", &tone)
        .with("h2", &verdict.name())
        .with("p", &verdict.explanation());
    let Some([expected, found]) = verdict.difference().map(|first| first.visible()) else {
        return card;
    };
    let side = |name: &str, text: &str| el("div").with("small", &name).with("pre", &text);
    card.child(
        el("div.sides").child(side("Expected", &expected)).child(side("Your output", &found)),
    )
    .child(
        el("p")
            .child(button("button.small", "batch.difference", &"").text(&"Show it on the board")),
    )
}
