//! What a line is, when its form is not that of most moves: another wording, damage, or chatter.

use super::group::Group;
use super::overlap::Overlap;
use super::pegs::PegNames;
use super::shape::Shape;
use super::tokens::{Class, Token, count, has, same_form};
use super::words::{Sense, lower};

#[derive(Clone, Copy)]
pub enum Role {
    Move(Shape),
    /// A move by its look, though it could be a remark about one.
    Reworded(Shape),
    /// Known not to be a move: a comment, a traced call, a line about the whole tower.
    Remark,
    /// Nothing like a move: a prompt, a title, a count or a picture.
    Chatter,
    /// Probably chatter, but perhaps what is left of a move.
    Suspect,
    /// Chatter before or after the list, and damage within it.
    SuspectAtEdge,
    Damaged,
}

/// The form that most moves have.
pub struct Usual {
    pub form: Vec<Token>,
    pub shape: Shape,
    /// Where its first and last lines stand in the sample, and how many there are.
    pub first: usize,
    pub last: usize,
    pub rows: usize,
}

impl Usual {
    pub fn role_of(&self, group: &Group) -> Role {
        let form = group.form();
        if same_form(form, &self.form) {
            return Role::Move(self.shape);
        }
        if is_comment(form) && !same_start(form, &self.form, 2) {
            return if same_form(&form[1..], &self.form) { Role::Suspect } else { Role::Remark };
        }
        if let Some(role) = self.after_prompt(group) {
            return role;
        }
        if is_console_prompt(form) && !has(form, Sense::Disk) {
            return Role::Remark;
        }
        if self.is_cut_short(group) || self.has_lost_a_peg(form) {
            return Role::Damaged;
        }
        let Shape { from, to, .. } = self.shape;
        let overlap = Overlap::of(form, &self.form);
        let shape = Shape::of(group, &[], Some(self.shape.names));
        let names_its_disk = shape.is_some_and(|shape| shape.disk_is_labelled);
        if has(form, Sense::Disks) && !has(&self.form, Sense::Disks) && !names_its_disk {
            // A prompt about disks may have a damaged first move after it.
            let opening = &self.form[..=from.min(to)];
            let opens_a_move = opening.len() > 2
                && form.windows(opening.len()).any(|part| same_form(part, opening));
            let is_suspect = opens_a_move || self.is_interrupted_by(group);
            return if is_suspect { Role::Suspect } else { Role::Remark };
        }
        match shape {
            Some(shape) if shape.has_spare && !(self.shape.has_spare && names_its_disk) => {
                let is_call = !names_its_disk && self.is_call(group, &overlap);
                if is_call { Role::Remark } else { self.remnant(form, &overlap) }
            }
            Some(shape) if shape.is_directed => self.directed(group, shape, &overlap),
            _ => match self.remnant(form, &overlap) {
                Role::Chatter if self.is_cut_in_a_word(form) || self.extends_list(group) => {
                    Role::Suspect
                }
                role => role,
            },
        }
    }

    /// The start of a usual line, ending between its pegs or, within the list, after its step.
    fn is_cut_short(&self, group: &Group) -> bool {
        let (form, Shape { from, to, counter, .. }) = (group.form(), self.shape);
        let has_its_step =
            counter.is_some_and(|at| at < form.len()) && self.is_interrupted_by(group);
        (has_its_step || form.len() > from.min(to))
            && (2..=from.max(to)).contains(&form.len())
            && same_start(form, &self.form, form.len())
    }

    /// A usual line but for one peg. Left alone, a step or the Spanish "a" would take its place.
    fn has_lost_a_peg(&self, form: &[Token]) -> bool {
        let is_lost = |column: usize| {
            let after = &self.form[column + 1..];
            let end = form.len().saturating_sub(after.len());
            let stand_in = form.get(column..end).filter(|stand_in| stand_in.len() <= 1);
            stand_in.is_some_and(|stand_in| stand_in.iter().all(|token| !token.is_value()))
                && same_start(form, &self.form, column)
                && same_form(&form[end..], after)
        };
        self.shape.is_directed
            && self.form.len() > 3
            && (is_lost(self.shape.from) || is_lost(self.shape.to))
    }

    /// Of lines with three pegs, "A -> C B" is a damaged move, but a call has words of its own.
    fn is_call(&self, group: &Group, overlap: &Overlap) -> bool {
        let has_own_words = overlap.foreign_words > 0 || count(group.form(), &is_name) > 0;
        let is_odd_one_out = self.rows > 3 && self.is_interrupted_by(group);
        let may_be_move = overlap.is_close && (self.shape.has_spare || is_odd_one_out);
        (has_own_words || group.rows.len() > 1) && !may_be_move
    }

    fn is_interrupted_by(&self, group: &Group) -> bool {
        group.rows.len() == 1 && self.first < group.first && group.last < self.last
    }

    /// A lone line next to the first or last move, with a move's values in other words.
    /// The two numbers of a timing such as 0.002 are not pegs.
    fn extends_list(&self, group: &Group) -> bool {
        let form = group.form();
        group.rows.len() == 1
            && (group.first.checked_add(1) == Some(self.first) || group.first == self.last + 1)
            && !form.iter().any(|token| token.is_mark("."))
            && count(form, &Token::is_value) == count(&self.form, &Token::is_value)
            && count(form, &|token| self.shape.names.peg(token).is_some()) >= 2
    }

    fn is_cut_in_a_word(&self, form: &[Token]) -> bool {
        let is_long_enough = matches!(form, [_, _, _, ..] | [_, Token { class: Class::Word, .. }]);
        is_long_enough
            && form.len() <= self.form.len()
            && same_start(form, &self.form, form.len() - 1)
    }

    /// With its input piped in, a program prints its first move straight after its prompt.
    fn after_prompt(&self, group: &Group) -> Option<Role> {
        let form = group.form();
        let (prompt, rest) = form.split_at(form.len().checked_sub(self.form.len())?);
        let shape = self.shape.shifted(prompt.len());
        let is_set_off = prompt.last().is_some_and(|last| !last.is_value() && !last.is_word());
        if group.last > self.first || !same_form(rest, &self.form) || shape.read(form).is_none() {
            return None;
        }
        let is_label = matches!(prompt, [name, _] if name.sense == Sense::Disks || (name.class == Class::Letter && lower(name.letter()) == 'n'));
        let asks = is_label
            || has(prompt, Sense::Prompt)
            || has(prompt, Sense::Numero)
            || prompt.iter().any(|token| token.is_mark("?"));
        let is_unmistakable = self.shape.disk.is_some() && self.shape.is_directed;
        let has_verb = self.form[0].is_word() && self.form[0].sense == Sense::Unknown;
        if (asks && is_set_off) || (is_unmistakable && self.shape.disk_is_labelled) {
            Some(Role::Move(shape))
        } else if is_set_off && count(prompt, &|token| token.is_word() || is_name(token)) > 0 {
            Some(if is_unmistakable || has_verb { Role::Reworded(shape) } else { Role::Suspect })
        } else {
            None
        }
    }

    /// A line with two pegs and a direction: the base case in other words, a title, or damage.
    fn directed(&self, group: &Group, mut shape: Shape, overlap: &Overlap) -> Role {
        let (form, recurs) = (group.form(), group.rows.len() > 1);

        let up_to_pegs = self.shape.from.max(self.shape.to) + 1;
        let starts_alike =
            same_start(form, &self.form, up_to_pegs) && shape.from == self.shape.from;
        if !shape.disk_is_labelled {
            // A few rows cannot tell a disk from a step, but the usual form can.
            shape.disk = self.shape.disk.filter(|&column| starts_alike && column < up_to_pegs);
        }
        let keeps_disk = shape.disk.is_some() || self.shape.disk.is_none();
        let has_all_values = count(form, &Token::is_value) == count(&self.form, &Token::is_value);
        let is_middle_of_three = self.is_interrupted_by(group) && self.rows == 2;
        let is_cut_down = overlap.foreign_words == 0 && !has_all_values;
        let may_be_title = !recurs && group.last < self.first;
        if overlap.foreign_words == 0 && keeps_disk && (starts_alike || overlap.missing == 0) {
            if may_be_title { Role::Reworded(shape) } else { Role::Move(shape) }
        } else if shape.disk_is_labelled
            || (overlap.is_close && (recurs || (is_middle_of_three && !is_cut_down)))
        {
            Role::Reworded(shape)
        } else if recurs || (overlap.foreign_words == 0 && !(may_be_title && has_all_values)) {
            Role::Damaged
        } else {
            Role::SuspectAtEdge
        }
    }

    /// A line that cannot be read as a move, judged by how much of one it holds.
    fn remnant(&self, form: &[Token], overlap: &Overlap) -> Role {
        let pegs = count(form, &|token| self.shape.names.peg(token).is_some());
        let values = count(form, &Token::is_value);
        if overlap.shared_wording == 0 {
            return self.bare_remnant(form, pegs, values);
        }
        let is_fragment = overlap.foreign_words == 0;
        let is_most = overlap.missing <= 2 && overlap.foreign_words <= 1;
        let shares_much = overlap.shared_wording > 1;
        let has_directed_peg = overlap.shared_direction && pegs > 0;
        if ((is_fragment || is_most) && has_directed_peg)
            || (is_fragment && shares_much && values > 0)
        {
            Role::Damaged
        } else if is_most || (shares_much && overlap.foreign_words <= 1) {
            Role::SuspectAtEdge
        } else if is_fragment || has_directed_peg || (overlap.is_close && values > 0) {
            Role::Suspect
        } else {
            Role::Chatter
        }
    }

    /// A line with none of the usual words or arrows, as every line is in a list of bare pegs.
    fn bare_remnant(&self, form: &[Token], pegs: usize, values: usize) -> Role {
        let names = self.shape.names;
        let words =
            count(form, &|token| token.is_word() || (is_name(token) && names.peg(token).is_none()));
        // Boards and timings have marks that the moves lack.
        let has_own_marks = form.iter().any(|token| {
            token.is_mark(":=[|.") && !self.form.iter().any(|usual| usual.is_like(token))
        });
        // A number may be a peg or anything else.
        let sure_pegs = if names.are_numbers() { 0 } else { pegs };
        let is_bare_list = count(&self.form, &Token::is_word) == 0;
        let has_one_stray_word = words == 1 && pegs > 0 && is_bare_list && !has_own_marks;
        match sure_pegs {
            3.. if self.shape.is_directed || words > 0 || has_own_marks => Role::Chatter,
            2 if words > 0 || has_own_marks => Role::Suspect,
            _ if has_one_stray_word => Role::Suspect,
            _ if words > 0 || has_own_marks => Role::Chatter,
            1 | 2 if names != PegNames::Words => Role::Damaged,
            1.. => Role::SuspectAtEdge,
            0 if is_bare_list && pegs > 0 && form.len() == self.form.len() => Role::Damaged,
            0 if is_bare_list && names.are_numbers() && values > 0 => Role::SuspectAtEdge,
            0 if values > 0 => Role::Suspect,
            0 => Role::Chatter,
        }
    }
}

fn same_start(one: &[Token], other: &[Token], length: usize) -> bool {
    one.get(..length).zip(other.get(..length)).is_some_and(|(one, other)| same_form(one, other))
}

pub fn is_comment(form: &[Token]) -> bool {
    matches!(form, [first, ..] if first.is_mark("#"))
}

/// `C:\Users>` has both a peg and an arrow.
pub fn is_console_prompt(form: &[Token]) -> bool {
    form.windows(2).any(|two| two[0].is_mark(":") && two[1].is_mark("\\"))
}

fn is_name(token: &Token) -> bool {
    token.class == Class::Name
}
