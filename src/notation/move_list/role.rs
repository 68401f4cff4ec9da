//! What a line is, when its form is not that of most moves: another wording, damage, or chatter.

use super::group::Group;
use super::pegs::PegNames;
use super::shape::Shape;
use super::tokens::{Class, Token, count, has, same_form};
use super::words::Sense;

#[derive(Clone, Copy)]
pub enum Role {
    Move(Shape),
    /// A move by its look, though it could be a remark about one.
    Reworded(Shape),
    /// A prompt, title, count, call or picture.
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
        if is_comment(form) && !self.form[0].is_mark("#") {
            return if same_form(&form[1..], &self.form) { Role::Suspect } else { Role::Chatter };
        }
        if let Some(role) = self.after_prompt(group) {
            return role;
        }
        let overlap = Overlap::of(form, &self.form);
        let shape = Shape::of(group, &[], Some(self.shape.names));
        let names_its_disk = shape.is_some_and(|shape| shape.disk_is_labelled);
        if has(form, Sense::Disks) && !has(&self.form, Sense::Disks) && !names_its_disk {
            return Role::Chatter;
        }
        match shape {
            Some(shape) if shape.has_spare && !self.shape.has_spare => {
                // "A -> C B" is a damaged move, but a call has words of its own.
                let is_call = overlap.foreign_words > 0 || count(form, &is_name) > 0;
                if is_call || group.rows.len() > 1 { Role::Chatter } else { self.remnant(form) }
            }
            Some(shape) if shape.is_directed => self.directed(group, shape, &overlap),
            _ => self.remnant(form),
        }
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
        let asks = has(prompt, Sense::Prompt) || prompt.iter().any(|token| token.is_mark("?"));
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
        let starts_alike = form.get(..up_to_pegs).is_some_and(|start| {
            same_form(start, &self.form[..up_to_pegs]) && shape.from == self.shape.from
        });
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
    fn remnant(&self, form: &[Token]) -> Role {
        let overlap = Overlap::of(form, &self.form);
        let names = self.shape.names;
        let pegs = count(form, &|token| names.peg(token).is_some());
        let values = count(form, &Token::is_value);
        let words = count(form, &Token::is_word);
        let is_board = form.iter().any(|token| {
            token.is_mark(":=[|") && !self.form.iter().any(|usual| usual.is_like(token))
        });
        let shows_all_pegs = !names.are_numbers() && pegs == 3 && values == 3;
        let has_sure_peg = pegs > 0 && !names.are_numbers();
        if overlap.shared_wording > 0 {
            let has_direction = overlap.shared_direction && pegs > 0;
            let is_fragment = overlap.foreign_words == 0;
            let is_most = overlap.missing <= 2 && overlap.foreign_words <= 1;
            if values > 0 && (is_fragment || is_most) && has_direction
                || (values > 0 && overlap.shared_wording > 1 && is_fragment)
            {
                Role::Damaged
            } else if overlap.foreign_words <= 1 && (overlap.shared_wording > 1 || is_most) {
                Role::SuspectAtEdge
            } else if is_fragment || has_direction || (has_sure_peg && overlap.is_close) {
                Role::Suspect
            } else {
                Role::Chatter
            }
        } else if is_board || (shows_all_pegs && self.shape.is_directed) || words > 1 {
            if pegs > 1 && values <= 3 && words == 0 { Role::Suspect } else { Role::Chatter }
        } else if words == 1 {
            if pegs > 0 && overlap.missing <= 1 || values == 0 && self.form[0].is_word() {
                Role::Suspect
            } else {
                Role::Chatter
            }
        } else if has_sure_peg && !shows_all_pegs && names != PegNames::Words {
            Role::Damaged
        } else if has_sure_peg || (values > 0 && count(&self.form, &Token::is_word) == 0) {
            if names.are_numbers() || has_sure_peg { Role::SuspectAtEdge } else { Role::Suspect }
        } else {
            Role::Suspect
        }
    }
}

/// `#1: A -> C` is a move with its number, not a comment.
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
