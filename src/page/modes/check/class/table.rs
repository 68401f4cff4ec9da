//! The table of a class: its summary, its order and its rows.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{CURRENT_ROW, Class, ClassScreen, Line, late_work};
use crate::check::class::{Mark, Row};
use crate::notation::names::Named;
use crate::page::Screen;
use crate::page::markup::{Node, button, el};
use crate::prose::{Counted, Escaped, Grouped};

/// A browser takes a noticeable time to lay out more.
const ROWS_A_PAGE: usize = 150;

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Column {
    #[default]
    Name,
    Verdict,
    Moves,
    Mistake,
}

impl Named for Column {
    const KIND: &'static str = "column";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("name", Column::Name),
        ("verdict", Column::Verdict),
        ("moves", Column::Moves),
        ("mistake", Column::Mistake),
    ];
}

#[derive(Default, Hash)]
pub struct Table {
    column: Column,
    is_descending: bool,
    /// The group of the summary that is shown alone, unless it is empty.
    filter: String,
    pub page: usize,
    /// Paper takes every page.
    pub is_printing: bool,
}

impl Table {
    /// The same column again turns the order round.
    pub fn sort_by(&mut self, column: Column) {
        self.is_descending = column == self.column && !self.is_descending;
        (self.column, self.page) = (column, 0);
    }

    /// The same group again shows everybody.
    pub fn filter_by(&mut self, group: String) {
        self.filter = if group == self.filter { String::new() } else { group };
        self.page = 0;
    }

    pub fn turn_to_row(&mut self, place: usize) {
        self.page = place / ROWS_A_PAGE;
    }

    /// The rows on all its pages, in their order.
    pub(super) fn lines<'a>(&self, rows: &'a [Row], class: &Class) -> Vec<Line<'a>> {
        let mut lines = all_lines(rows, class);
        // A group can vanish, when the class is marked again.
        if lines.iter().any(|line| is_in(&line.decision.mark, &self.filter)) {
            lines.retain(|line| is_in(&line.decision.mark, &self.filter));
        }
        // The sort is stable, so names decide between equals.
        lines.sort_by(|one, other| one.compare(other, self.column));
        if self.is_descending {
            lines.reverse();
        }
        lines
    }

    pub fn turn_on(&mut self, rows: &[Row], class: &Class) {
        let last = self.lines(rows, class).len().saturating_sub(1) / ROWS_A_PAGE;
        self.page = last.min(self.page + 1);
    }
}

fn all_lines<'a>(rows: &'a [Row], class: &Class) -> Vec<Line<'a>> {
    let line = |(index, row)| Line { index, row, decision: class.decide(row) };
    rows.iter().enumerate().map(line).collect()
}

impl ClassScreen {
    pub(super) fn show_table(&self, class: &Class, screen: &mut Screen) {
        let (table, rows) = (&self.table, self.marks.rows());
        for &(name, column) in Column::NAMES {
            let order = if table.is_descending { "descending" } else { "ascending" };
            let order = if column == table.column { order } else { "none" };
            screen.attr(&format!("class-by-{name}"), "aria-sort", order);
        }
        let is_marking = self.marks.progress().is_some();
        let mut revision = DefaultHasher::new();
        (table, self.marks.revision(), &class.chosen, &self.current, is_marking)
            .hash(&mut revision);
        if !screen.is_new("class", revision.finish()) {
            return;
        }
        let before = self.marks.rows_before_late_work();
        let changes = before.map(|before| late_work::changes(&before, rows, class));
        screen.text("class-late", changes.unwrap_or_default());
        let lines = table.lines(rows, class);
        let pages = if table.is_printing { lines.len().max(1) } else { ROWS_A_PAGE };
        let page = table.page.min(lines.len().saturating_sub(1) / pages);
        let shown = lines.chunks(pages).nth(page).unwrap_or_default();
        let current = self.current_among(shown);
        let markup = |(place, line): (usize, &Line)| {
            line.markup(place == current.unwrap_or(0), Some(place) == current)
                .flag("data-reveal", place == 0)
        };
        screen.fill("class-rows", el("tbody").children(shown.iter().enumerate().map(markup)));
        let totals = (!is_marking).then(|| summary(&all_lines(rows, class), &table.filter));
        screen.fill("class-totals", totals.unwrap_or(el("p").text("Marking…")));
        let [from, to, all] = [page * pages + 1, page * pages + shown.len(), lines.len()]
            .map(|it| Grouped(it as u64));
        screen.text("class-page", format_args!("{from}–{to} of {all}"));
        screen.flag("class-pages", "hidden", shown.len() == lines.len());
        let is_filtered = lines.len() < rows.len();
        screen.text(
            "class-save",
            if is_filtered { format!("Save CSV of these {all}") } else { "Save CSV".into() },
        );
    }
}

/// A filter is a verdict, or a verdict and one of its groups: "illegal with the move wrong".
fn is_in(mark: &Mark, filter: &str) -> bool {
    let rest = filter.strip_prefix(mark.standing.name());
    rest.is_some_and(|rest| rest.is_empty() || rest.trim_start() == mark.group)
}

/// "30 students: 19 optimal, 11 illegal (6 with the second call wrong)", in which each count is a
/// filter.
fn summary(lines: &[Line], filter: &str) -> Node {
    let marks = lines.iter().map(|line| &line.decision.mark);
    let mut verdicts = BTreeMap::<_, BTreeMap<&str, u64>>::new();
    for mark in marks.clone() {
        let groups = verdicts.entry((mark.standing.rank(), mark.standing.name())).or_default();
        *groups.entry(&mark.group).or_default() += 1;
    }
    let choice = |value: &str, count: u64, words: &str| {
        button("button", "class.filter", value)
            .attr("aria-pressed", value == filter)
            .text(format_args!("{} {words}", Grouped(count)))
    };
    let is_filtered = marks.clone().any(|mark| is_in(mark, filter));
    let everybody = button("button", "class.filter", "").attr("aria-pressed", !is_filtered);
    let mut summary = el("p").child(everybody.text(Counted(lines.len() as u64, "student")));
    for (place, ((_, verdict), groups)) in verdicts.into_iter().enumerate() {
        summary = (summary.with("span.class-comma", if place == 0 { ": " } else { ", " }))
            .child(choice(verdict, groups.values().sum(), verdict));
        let mut groups: Vec<_> = groups.into_iter().filter(|&(it, _)| it != verdict).collect();
        groups.sort_by_key(|&(_, count)| Reverse(count));
        let share = |(place, &(group, count)): (usize, &(&str, u64))| {
            el("span.class-share")
                .with("span", if place == 0 { " (" } else { " " })
                .child(choice(&format!("{verdict} {group}"), count, group))
                .with("span", if place + 1 == groups.len() { ")" } else { "," })
        };
        summary = summary.children(groups.iter().enumerate().map(share));
    }
    summary
}

impl Line<'_> {
    fn compare(&self, other: &Line, column: Column) -> Ordering {
        let (mark, others) = (&self.decision.mark, &other.decision.mark);
        match column {
            Column::Name => Ordering::Equal,
            Column::Verdict => mark.standing.rank().cmp(&others.standing.rank()),
            Column::Moves => mark.counted_moves().cmp(&others.counted_moves()),
            Column::Mistake => mark.mistake.cmp(&others.mistake),
        }
    }

    fn markup(&self, is_tab_stop: bool, is_current: bool) -> Node {
        let (Line { index, row, decision }, mark) = (self, &self.decision.mark);
        let opener = button("button", "class.row", index).tab_stop(is_tab_stop);
        let opener = if is_current { opener.attr("id", CURRENT_ROW) } else { opener };
        let name = el("td").child(opener.text(Escaped(&row.student)));
        let others = row.files.len() - usize::from(decision.file.is_some());
        let more = match decision.file {
            Some(_) => format!("+{others}"),
            None if decision.needs_a_choice() || row.has_moves_in_notes() => "Choose…".into(),
            None => Counted(others as u64, "file").to_string(),
        };
        let more = (button("button.link", "class.files", index).tab_stop(is_tab_stop))
            .attr("title", row.other_files(decision.file))
            .attr("aria-label", format_args!("{more}: the files of {}", Escaped(&row.student)))
            .text(more);
        let moves = mark.counted_moves().map(|moves| Grouped(moves).to_string());
        let judged = decision.file.map_or("", |file| &file.name);
        el("tr")
            .attr("data-do", "class.row")
            .attr("data-value", index)
            .flag("aria-current", is_current)
            .child(name.with("small", if row.is_late { "late" } else { "" }))
            .child(el("td").attr("data-verdict", mark.standing.name()).text(mark.standing.name()))
            .child(el("td").text(moves.unwrap_or_default()))
            .child(el("td").text(Escaped(judged)).children((others > 0).then_some(more)))
            .child(el("td").text(Escaped(&mark.mistake)))
    }
}
