//! Boards: the numbers of the disks on each peg. A move is the difference between two.

use std::ops::Range;

use super::ListedMove;
use super::pegs::PegNames;
use super::reading::Whereabouts;
use super::refusal::Cause;
use super::tokens::{Kind, Row, Token};
use super::words::Sense;
use crate::puzzle::{Peg, Position};

/// The disks on one peg, in the order printed.
#[derive(Clone)]
pub struct Stack<'a> {
    label: Option<&'a str>,
    disks: Vec<i64>,
}

/// The stacks in a line, and their tokens.
pub struct Stacks<'a> {
    pub span: Range<usize>,
    pub all: Vec<Stack<'a>>,
}

impl<'a> Stacks<'a> {
    pub fn find(tokens: &[Token<'a>]) -> Option<Stacks<'a>> {
        in_brackets(tokens).or_else(|| between_bars(tokens)).or_else(|| after_labels(tokens))
    }

    /// Whether they are whole boards. Unless the text is known to show boards, only a tower counts,
    /// since moves such as `2 | 1 | 3` look like a board too.
    pub fn are_boards(&self, peg_count: usize, are_expected: bool) -> bool {
        let is_board = |stacks: &[Stack]| {
            let board = without_padding(stacks.iter().map(|stack| stack.disks.clone()).collect());
            let used = board.iter().filter(|disks| !disks.is_empty()).count();
            stacks.len() == peg_count && sizes(&board).is_some() && (are_expected || used == 1)
        };
        self.all.chunks(peg_count).all(is_board)
    }

    /// Whether the line is one peg's stack and little else.
    pub fn is_alone(&self, tokens: &[Token]) -> bool {
        let rest = || tokens[..self.span.start].iter().chain(&tokens[self.span.end..]);
        self.all.len() == 1
            && rest().all(|token| !token.is_value() && !token.sense.gives_direction())
    }

    pub fn label(&self) -> Option<&'a str> {
        self.all[0].label
    }
}

/// `A: [3, 2]  B: []  C: [1]`
fn in_brackets<'a>(tokens: &[Token<'a>]) -> Option<Stacks<'a>> {
    let (mut all, mut starts, mut end) = (Vec::new(), None, 0);
    for open in (0..tokens.len()).filter(|&at| tokens[at].is_one_of("[({")) {
        let is_inside = |it: &&Token| {
            it.kind == Kind::Number || it.is_one_of(",") || it.sense == Sense::Nothing
        };
        let close = open + 1 + tokens[open + 1..].iter().take_while(is_inside).count();
        if tokens.get(close).is_some_and(|token| token.is_one_of("])}")) {
            let label = (end..open).rev().take(4).find(|&at| tokens[at].is_value());
            starts.get_or_insert((open, label));
            let disks = tokens[open..close].iter().filter_map(Token::number).collect();
            all.push(Stack { label: label.map(|at| tokens[at].text), disks });
            end = close + 1;
        }
    }
    let (mut start, first_label) = starts?;
    if all.iter().all(|stack| stack.label.is_some()) {
        start = first_label?;
        start -= tokens[..start]
            .iter()
            .rev()
            .take(1)
            .filter(|it| {
                it.sense == Sense::Peg || (it.is_letter() && it.end == tokens[start].start)
            })
            .count();
    } else {
        all.iter_mut().for_each(|stack| stack.label = None);
    }
    Some(Stacks { span: start..end, all })
}

/// `3 2 | | 1`
fn between_bars<'a>(tokens: &[Token<'a>]) -> Option<Stacks<'a>> {
    let start = tokens.iter().rposition(|token| token.is_one_of(":")).map_or(0, |colon| colon + 1);
    let stack = |cell: &[Token]| {
        let is_numbers =
            cell.iter().all(|token| token.kind == Kind::Number || token.is_one_of(",-._"));
        is_numbers
            .then(|| Stack { label: None, disks: cell.iter().filter_map(Token::number).collect() })
    };
    let all: Vec<_> =
        tokens[start..].split(|token| token.is_one_of("|")).map(stack).collect::<Option<_>>()?;
    (all.len() > 2).then_some(Stacks { span: start..tokens.len(), all })
}

/// `A: 3 2  B:  C: 1`, or `peg 1: 3 2`
fn after_labels<'a>(tokens: &[Token<'a>]) -> Option<Stacks<'a>> {
    use Sense::{Disks, Filler, Nothing, Peg};
    let mut all: Vec<Stack> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows_noun = at > 0 && tokens[at - 1].sense == Peg;
        let precedes_colon = tokens.get(at + 1).is_some_and(|next| {
            next.is_one_of(":=") || (next.is_one_of("|") && token.kind == Kind::Word)
        });
        match token.number() {
            _ if token.is_value() && (follows_noun || precedes_colon) => {
                all.push(Stack { label: Some(token.text), disks: Vec::new() });
            }
            Some(disk) => all.last_mut()?.disks.push(disk),
            None if token.is_mark() && !token.sense.is_arrow() => {}
            None if token.sense == Peg => {}
            None if matches!(token.sense, Nothing | Filler | Disks) && !all.is_empty() => {}
            None => return None,
        }
    }
    (!all.is_empty()).then_some(Stacks { span: 0..tokens.len(), all })
}

/// Several zeros fill empty places. A single one is the smallest disk.
fn without_padding(mut board: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    if board.iter().flatten().filter(|&&disk| disk == 0).count() > 1 {
        board.iter_mut().for_each(|disks| disks.retain(|&disk| disk != 0));
    }
    board
}

/// The disks from the smallest, unless there is none or one is there twice.
fn sizes(board: &[Vec<i64>]) -> Option<Vec<i64>> {
    let mut all = board.concat();
    all.sort_unstable();
    (!all.is_empty() && all.windows(2).all(|two| two[0] < two[1])).then_some(all)
}

/// What a sample shows of boards.
pub struct Survey<'a> {
    pub are_shown: bool,
    pub count: usize,
    /// Those of the first board.
    pub labels: Vec<&'a str>,
}

/// Takes the boards out of the rows, so that their numbers are not taken for moves.
pub fn remove_from<'a>(rows: &mut [Row<'a>], peg_count: usize) -> Survey<'a> {
    let found: Vec<Option<Stacks>> = rows.iter().map(|row| Stacks::find(&row.tokens)).collect();
    let alone =
        |at: usize| found.get(at)?.as_ref().filter(|stacks| stacks.is_alone(&rows[at].tokens));
    let (mut boards, mut at): (Vec<(Range<usize>, Stacks)>, _) = (Vec::new(), 0);
    while at < rows.len() {
        let height = if alone(at).is_some() { peg_count } else { 1 };
        let lines: Option<Vec<&Stacks>> = (at..at + height)
            .map(|at| if height > 1 { alone(at) } else { found[at].as_ref() })
            .collect();
        let all = lines.map(|lines| lines.iter().flat_map(|stacks| stacks.all.clone()).collect());
        match all.map(|all| Stacks { span: 0..0, all }).filter(|it| it.are_boards(peg_count, true))
        {
            Some(stacks) => {
                boards.push((at..at + height, stacks));
                at += height;
            }
            None => at += 1,
        }
    }
    let each = || boards.iter().flat_map(|(_, stacks)| stacks.all.chunks(peg_count));
    let has_empty_peg =
        |board: &&[Stack]| board.iter().any(|stack| stack.disks.iter().all(|&disk| disk == 0));
    let labels: Vec<_> = each().take(1).flatten().filter_map(|stack| stack.label).collect();
    let repeats_a_label =
        |board: &[Stack]| board[0].label.is_some() && board[0].label == board[1].label;
    let are_shown = each().filter(has_empty_peg).count() > 1 && !each().any(repeats_a_label);
    let survey = Survey { are_shown, count: each().count(), labels };
    for (lines, _) in boards.iter().filter(|(_, stacks)| stacks.are_boards(peg_count, are_shown)) {
        for at in lines.clone() {
            rows[at].tokens.drain(found[at].as_ref().map_or(0..0, |stacks| stacks.span.clone()));
        }
    }
    survey
}

/// Turns a list of boards into moves.
pub struct Differences {
    start: Position,
    /// The board being put together, by peg, and the line on which it began.
    next: Vec<Option<Vec<i64>>>,
    pub first_line: u64,
    /// The disks of the last board from the smallest, each with its peg.
    last: Vec<(i64, Peg)>,
    is_top_first: Option<bool>,
}

/// What a board shows, compared with the one before.
#[derive(Default)]
pub struct Change {
    pub made: Option<ListedMove>,
    /// It begins another run.
    pub starts_afresh: bool,
    pub is_out_of_order: bool,
}

impl Differences {
    pub fn from(start: Position) -> Differences {
        let next = vec![None; start.pegs().len()];
        Differences { start, next, first_line: 0, last: Vec::new(), is_top_first: None }
    }

    pub fn is_amid_a_board(&self) -> bool {
        self.next.iter().any(Option::is_some)
    }

    /// Nothing changes until a stack completes a board.
    pub fn add(&mut self, line: u64, stack: Stack, names: &PegNames) -> Result<Change, Cause> {
        if !self.is_amid_a_board() {
            self.first_line = line;
        }
        let index = match stack.label {
            Some(label) => {
                names.peg(label).ok_or_else(|| Cause::unknown_peg(label, names))?.index()
            }
            None => self.next.iter().flatten().count(),
        };
        if self.next[index].replace(stack.disks).is_some() {
            return Err(Cause::BoardLacksPeg);
        }
        if self.next.contains(&None) {
            return Ok(Change::default());
        }
        let board = without_padding(self.next.iter_mut().filter_map(Option::take).collect());
        let change = self.move_to(&board)?;
        let is_in_order = |disks: &Vec<i64>| {
            let is_top_first =
                disks.len() > 1 && *self.is_top_first.get_or_insert(disks[0] < disks[1]);
            disks.is_sorted_by(|one, other| (one < other) == is_top_first)
        };
        Ok(Change { is_out_of_order: !board.iter().all(is_in_order), ..change })
    }

    fn move_to(&mut self, board: &[Vec<i64>]) -> Result<Change, Cause> {
        let sizes = sizes(board).filter(|sizes| sizes.len() <= 64).ok_or(Cause::OtherDisks)?;
        let peg_of =
            |size| Peg::FOUR[board.iter().position(|disks| disks.contains(size)).unwrap_or(0)];
        let now: Vec<(i64, Peg)> = sizes.iter().map(|size| (*size, peg_of(size))).collect();
        let mut start = Whereabouts::at(&self.start);
        let at_start: Vec<_> =
            sizes.iter().zip(1..).map(|(&size, number)| (size, *start.place_of(number))).collect();
        let changes = |before: &[(i64, Peg)]| -> Vec<usize> {
            (0..now.len()).filter(|&at| before[at] != now[at]).collect()
        };
        let has_same_disks = self.last.iter().map(|disk| disk.0).eq(sizes.iter().copied());
        let is_tower = self.last.iter().all(|disk| disk.1 == self.last[0].1);
        let goes_on =
            has_same_disks && (changes(&self.last).len() < 2 || !is_tower || now != at_start);
        if !goes_on && !is_tower {
            return Err(Cause::OtherDisks);
        }
        let before = if goes_on { &self.last } else { &at_start };
        let made = match changes(before)[..] {
            [] => None,
            [at] => Some(ListedMove::new(before[at].1, now[at].1, Some(at as i16 + 1))),
            ref several => return Err(Cause::SeveralDisksMoved(several.len())),
        };
        self.last = now;
        Ok(Change { made, starts_afresh: !goes_on, ..Change::default() })
    }
}
