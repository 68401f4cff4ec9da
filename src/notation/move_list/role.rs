//! What a line is, when its form is not that of most moves: another wording, damage, or chatter.

use super::group::Group;
use super::pegs::PegNames;
use super::shape::Shape;
use super::tokens::{Class, Token, count, has, same_form};
use super::words::{Sense, lower};

#[derive(Clone, Copy)]
pub enum Role {
    Move(Shape),
    /// A move by its look, though it could be a remark about one.
    Reworded(Shape),
    /// A comment or a traced call.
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
        let Shape { from, to, .. } = self.shape;
        let lacks_a_peg = (from.min(to) + 1..=from.max(to)).contains(&form.len());
        if lacks_a_peg && form.len() > 1 && same_start(form, &self.form, form.len()) {
            return Role::Damaged;
        }
        let overlap = Overlap::of(form, &self.form);
        let shape = Shape::of(group, &[], Some(self.shape.names));
        let names_its_disk = shape.is_some_and(|shape| shape.disk_is_labelled);
        if has(form, Sense::Disks) && !has(&self.form, Sense::Disks) && !names_its_disk {
            return Role::Chatter;
        }
        match shape {
            Some(shape) if shape.has_spare && !(self.shape.has_spare && names_its_disk) => {
                // "A -> C B" is a damaged move, but a call has words of its own.
                let has_own_words = overlap.foreign_words > 0 || count(form, &is_name) > 0;
                let is_call = (has_own_words || group.rows.len() > 1) && !names_its_disk;
                if is_call { Role::Remark } else { self.remnant(form, &overlap) }
            }
            Some(shape) if shape.is_directed => self.directed(group, shape, &overlap),
            _ => match self.remnant(form, &overlap) {
                Role::Chatter if self.is_cut_in_a_word(form) => Role::Suspect,
                role => role,
            },
        }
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
        } else if is_set_off && count(prompt, &Token::is_word) > 0 {
            Some(if is_unmistakable || has_verb { Role::Reworded(shape) } else { Role::Suspect })
        } else {
            None
        }
    }

    /// A line with two pegs and a direction: the base case in other words, a title, or damage.
    fn directed(&self, group: &Group, mut shape: Shape, overlap: &Overlap) -> Role {
        let (form, recurs) = (group.form(), group.rows.len() > 1);
        let is_within = self.first < group.first && group.last < self.last;
        let up_to_pegs = self.shape.from.max(self.shape.to) + 1;
        let starts_alike =
            same_start(form, &self.form, up_to_pegs) && shape.from == self.shape.from;
        if !shape.disk_is_labelled {
            // A few rows cannot tell a disk from a step, but the usual form can.
            shape.disk = self.shape.disk.filter(|&column| starts_alike && column < up_to_pegs);
        }
        let keeps_disk = shape.disk.is_some() || self.shape.disk.is_none();
        if overlap.foreign_words == 0 && keeps_disk && (starts_alike || overlap.missing == 0) {
            Role::Move(shape)
        } else if shape.disk_is_labelled
            || (overlap.is_close && (recurs || (is_within && self.rows == 2)))
        {
            Role::Reworded(shape)
        } else if recurs || overlap.foreign_words == 0 {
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

fn is_name(token: &Token) -> bool {
    token.class == Class::Name
}

/// How much a line has in common with the usual form, marks aside.
struct Overlap {
    /// Tokens of the usual form that the line lacks.
    missing: usize,
    /// Words of the line that the usual form lacks.
    foreign_words: usize,
    /// Words and arrows in both. The word for a peg does not count, since boards have it too.
    shared_wording: usize,
    shared_direction: bool,
    is_close: bool,
}

impl Overlap {
    fn of(form: &[Token], usual: &[Token]) -> Overlap {
        let mut unmatched = usual.to_vec();
        unmatched.retain(|token| token.class != Class::Mark);
        let length = unmatched.len();
        let (mut foreign_words, mut shared_wording, mut shared_direction) = (0, 0, false);
        for token in form {
            let matched = unmatched.iter().position(|other| other.is_like(token));
            let matched = matched.map(|at| unmatched.remove(at));
            if token.class != Class::Word || token.sense == Sense::Peg {
                continue;
            }
            if matched.is_some() {
                shared_wording += 1;
                shared_direction |= token.sense.gives_direction();
            } else if token.is_word() && !usual.contains(token) {
                foreign_words += 1;
            }
        }
        let missing = unmatched.len();
        let is_close = 2 * missing <= length && foreign_words <= 3;
        Overlap { missing, foreign_words, shared_wording, shared_direction, is_close }
    }
}
