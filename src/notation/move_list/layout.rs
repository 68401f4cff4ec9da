//! The forms of line that a list has, learnt from a sample of its first lines.

use super::group::Group;
use super::pegs::PegNames;
use super::records::{Record, Records, Separator};
use super::role::{Role, Usual, is_comment, is_console_prompt};
use super::shape::{MOST_TOKENS, Shape};
use super::spelling::Spelling;
use super::tokens::{Class, Token, count, has, same_form, tokenize};
use super::words::Sense;
use crate::notation::prose::Quoted;

/// Pictures of the board come in endless forms; past this many, each is judged afresh.
const MOST_FORMS: usize = 256;

pub struct Layout {
    pub separator: Separator,
    pub spelling: Spelling,
    pub usual: Usual,
    /// The columns may have been misread.
    pub is_guess: bool,
    /// The first usual line.
    pub example: Record,
    forms: Vec<(Vec<Token>, Role)>,
}

impl Layout {
    /// Each line of the sample comes with whether it ends there.
    pub fn of(sample: &[(Record, bool)]) -> Option<Layout> {
        let mut best = Layout::cut_at(Separator::LineEnd, sample);
        if best.as_ref().is_some_and(|layout| layout.usual.rows > 2) {
            return best;
        }
        for separator in Separator::WITHIN_LINES {
            let least = usize::from(separator != Separator::Brackets);
            let to_beat = best.as_ref().map_or(least, |layout| layout.usual.rows);
            let is_directed = best.as_ref().is_some_and(|layout| layout.usual.shape.is_directed);
            let better = Layout::cut_at(separator, sample).filter(|Layout { usual, .. }| {
                usual.rows > to_beat && (usual.shape.is_directed || !is_directed || usual.rows > 2)
            });
            best = better.or(best);
        }
        best
    }

    fn cut_at(separator: Separator, sample: &[(Record, bool)]) -> Option<Layout> {
        let records = Records::of(separator, sample);
        let (spelling, rows) = Spelling::of(&records);
        let groups = grouped(&rows);
        let mut best: Option<(usize, &Group, Shape)> = None;
        for group in &groups {
            let above = group.first.checked_sub(1).map_or("", |above| &records[above].text);
            if let Some(shape) = Shape::of(group, &header(above), None)
                && let Some(rank) = rank(group, &shape, rows.len())
                && best.is_none_or(|(highest, ..)| rank >= highest)
            {
                best = Some((rank, group, shape));
            }
        }
        let (_, group, shape) = best?;
        let Group { first, last, .. } = *group;
        let form = group.form();
        let usual = Usual { form: form.to_vec(), shape, first, last, rows: group.rows.len() };
        let mut forms = vec![(form.to_vec(), Role::Move(shape))];
        forms.extend(groups.iter().map(|group| (group.form().to_vec(), usual.role_of(group))));
        let is_guess = may_be_misread(&usual, rows.len());
        let example = records[first].clone();
        Some(Layout { separator, spelling, usual, is_guess, example, forms })
    }

    /// The role of a line, and whether every line of its form will have the same.
    pub fn role_of(&mut self, row: &[Token]) -> (Role, bool) {
        if let Some((_, role)) = self.forms.iter().find(|(form, _)| same_form(form, row)) {
            return (*role, true);
        }
        let role = self.usual.role_of(&Group::of(row, usize::MAX));
        let is_kept = self.forms.len() < MOST_FORMS && row.len() <= MOST_TOKENS;
        if is_kept {
            self.forms.push((row.to_vec(), role));
        }
        (role, is_kept)
    }

    /// Why a line that looks like a move cannot be read as one.
    pub fn damage(&self, text: &str) -> String {
        let (row, Usual { form, shape, .. }) = (self.spelling.tokens(text), &self.usual);
        let alike = row.iter().zip(form).take_while(|(one, other)| one.is_like(other)).count();
        let cause = if alike == row.len() && shape.from < alike && alike <= shape.to {
            // Where no word gives the direction, either peg may be the one that is left.
            if shape.is_directed { "lacks its destination" } else { "lacks a peg" }.into()
        } else if same_form(&row, form) {
            format!("names a peg that is not one of {}", shape.names.listed())
        } else {
            format!("looks like a move, but not like {}", Quoted(&self.example.text))
        };
        format!("{} {cause}", Quoted(text))
    }
}

fn grouped(rows: &[Vec<Token>]) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        match groups.iter_mut().find(|group| same_form(group.form(), row)) {
            Some(group) => {
                group.rows.push(row);
                group.last = index;
            }
            None => groups.push(Group::of(row, index)),
        }
    }
    groups
}

/// How likely a group is to be the moves, rather than a title, the calls or the board.
fn rank(group: &Group, shape: &Shape, lines: usize) -> Option<usize> {
    let (form, rows) = (group.form(), group.rows.len());
    let is_prompted = has(form, Sense::Prompt) && shape.is_directed;
    let is_tower = has(form, Sense::Disks) && !shape.disk_is_labelled && !is_prompted;
    let has_words = count(form, &Token::is_word) > 0;
    let is_vague = !shape.is_directed && has_words && shape.names.are_numbers();
    if (is_tower && rows == 1)
        || (is_console_prompt(form) && !shape.disk_is_labelled)
        || (shape.has_spare && !(shape.is_directed && (shape.disk_is_labelled || rows > 1)))
        || (is_vague && rows < 3 && rows < lines && !shape.disk_is_labelled)
    {
        return None;
    }
    let is_remark = is_comment(form) && form[1].class != Class::Number;
    let rank_by = |rank: usize, holds: &bool| 2 * rank + usize::from(*holds);
    let kind = [
        !is_tower && !shape.has_spare && !is_remark,
        shape.is_directed && (rows > 1 || shape.disk_is_labelled),
        !shape.names.are_numbers() && rows > 1,
    ];
    let ties = [shape.disk_is_labelled, shape.is_directed];
    Some(ties.iter().fold(kind.iter().fold(0, rank_by) << 16 | rows, rank_by))
}

fn may_be_misread(Usual { form, shape, rows, .. }: &Usual, lines: usize) -> bool {
    // A stray line of a document or of source code, or the numbers of a board.
    let is_bare = !shape.is_directed && shape.names.are_numbers();
    let is_outnumbered = lines > if is_bare { 2 * rows + 4 } else { 20 * rows + 10 };
    let may_be_call = (has(form, Sense::Disks) || shape.has_spare) && !shape.disk_is_labelled;
    // Keys such as "target" that change their order from line to line.
    let has_loose_keys =
        !shape.is_directed && has(form, Sense::Third) && shape.names != PegNames::Words;
    // One move shows only two names: "S to T" may end on a temporary peg or on a target.
    let has_unknown_initials =
        *rows == 1 && matches!(shape.names, PegNames::Letters(set) if set != "ABC");
    // The "0x0" or "3:1" in what an IDE or a compiler prints.
    let is_stray_pair = *rows == 1 && lines > 1 && !shape.is_directed && form.len() > 2;
    shape.is_guess
        || is_stray_pair
        || is_outnumbered
        || may_be_call
        || has_loose_keys
        || has_unknown_initials
}

/// What each cell of a table's header stands for.
fn header(text: &str) -> Vec<Sense> {
    let is_cut = |character| matches!(character, ',' | ';' | '\t' | '|');
    let cut_at_spaces = !text.contains(is_cut);
    let cells = text.split(|character| is_cut(character) || (cut_at_spaces && character == ' '));
    let sense = |cell: &str| {
        let tokens = tokenize(cell);
        let meanings = [
            (Sense::From, Sense::First),
            (Sense::To, Sense::Third),
            (Sense::Disk, Sense::Disk),
            (Sense::Step, Sense::Step),
        ];
        let meant = meanings.iter().find(|(one, other)| has(&tokens, *one) || has(&tokens, *other));
        (!tokens.is_empty()).then_some(meant.map_or(Sense::Unknown, |meaning| meaning.0))
    };
    cells.filter_map(sense).collect()
}
