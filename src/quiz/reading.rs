//! Reads a typed reply whole, or refuses it. It never guesses, since a guess could cost a mark.

use super::tokens::{Token, tokens};
use super::{Answer, Question};
use crate::notation::decode::tidy;
use crate::notation::number::parse_number;
use crate::notation::positions::parse_position;
use crate::notation::{ReadError, within_field_limit};
use crate::puzzle::{Disk, DiskCount, Move, Peg, Position, Rules};
use crate::recursion::Role;
use crate::recursion::source::Order;

impl Question {
    /// The reply as an answer of the kind that is expected.
    pub fn read(&self, reply: &str) -> Result<Answer, ReadError> {
        within_field_limit(reply)?;
        let text = tidy(reply).to_ascii_lowercase();
        if matches!(self.expected, Answer::Count(..)) && may_be_binary(&text) {
            return Err(ReadError::quoting(&text, "looks like binary. Give the number in decimal"));
        }
        self.understand(&text).ok_or_else(|| {
            let form = self.how_to_answer().to_ascii_lowercase();
            let cause = format!("was not understood. Give {form}");
            ReadError::quoting(reply.trim(), &cause)
        })
    }

    fn understand(&self, text: &str) -> Option<Answer> {
        let disks = self.solution.disks();
        Some(match self.expected {
            Answer::Count(_, noun) => Answer::Count(count(text, noun)?, noun),
            Answer::Line(_) => Answer::Line(count(text, "line").filter(|it| (1..=3).contains(it))?),
            Answer::Move(right) => {
                let (number, [from, to, None]) = labelled(&tokens(text)?, &Role::THREE)? else {
                    return None;
                };
                // The disk need not be named, but one that is named is part of the answer.
                let disk = number.map_or(Some(right.disk), |number| disk_among(disks, number))?;
                // A named disk can come only from where it is.
                let its_peg = number.and(self.solution.position_at(self.given_step).peg_of(disk));
                Answer::Move(Move { disk, from: from.or(its_peg)?, to: to? })
            }
            Answer::Position(_) => Answer::Position(position(text, disks)?),
            Answer::Call(..) => {
                let (size, [from, to, spare]) = labelled(&tokens(text)?, self.order.roles(3))?;
                Answer::Call(size?, [from?, to?, spare?])
            }
            Answer::Arguments(_) => Answer::Arguments(arguments(&tokens(text)?, self.order)?),
        })
    }
}

/// "0111", which would otherwise be marked as a hundred and eleven.
fn may_be_binary(text: &str) -> bool {
    text.len() > 2 && text.starts_with('0') && text.bytes().all(|digit| b"01".contains(&digit))
}

/// "5", "2^5 - 1", "2*511 + 1", "after 5 moves", "line 2", "n == 0".
fn count(mut text: &str, noun: &str) -> Option<u64> {
    for opening in ["after", "step", noun, "n", "=", "="] {
        text = text.strip_prefix(opening).unwrap_or(text).trim();
    }
    for ending in [".", "times", "steps", &format!("{noun}s"), noun] {
        text = text.strip_suffix(ending).unwrap_or(text).trim();
    }
    parse_number(text).ok().or_else(|| sum_of_products(text))
}

/// The explanations work their answers out like this. A bare "5-3" may be a range, and is refused.
fn sum_of_products(text: &str) -> Option<u64> {
    const TIMES: [char; 3] = ['*', '×', '·'];
    let text = text.replace("**", "^");
    if !text.contains('+') && !text.contains(TIMES) {
        return None;
    }
    let product = |term: &str| {
        term.split(TIMES)
            .try_fold(1_u64, |so_far, factor| so_far.checked_mul(parse_number(factor).ok()?))
    };
    let mut total = 0_i128;
    for (sign, term) in
        ["+"].into_iter().chain(text.matches(['+', '-'])).zip(text.split(['+', '-']))
    {
        let value = i128::from(product(term)?);
        total += if sign == "+" { value } else { -value };
    }
    total.try_into().ok()
}

/// At most one number, and a peg for each role. A peg plays the role that is named before it,
/// as in "to A from C", or else the one that `usual` has in its place.
fn labelled(mut tokens: &[Token], usual: &[Role]) -> Option<(Option<u64>, [Option<Peg>; 3])> {
    let (mut number, mut pegs) = (None, [None; 3]);
    let mut usual = usual.iter().copied();
    loop {
        let (role, peg, rest) = match *tokens {
            [] => return Some((number, pegs)),
            [Token::Peg(peg), ref rest @ ..] => (None, peg, rest),
            [Token::Role(role), Token::Peg(peg), ref rest @ ..] => (Some(role), peg, rest),
            [Token::Dash, Token::Peg(peg), ref rest @ ..] => (Some(Role::To), peg, rest),
            [Token::Number(given), ref rest @ ..] if number.is_none() => {
                number = Some(given);
                tokens = rest;
                continue;
            }
            // "Move 3: A to C" may be the third move, or a move of disk 3.
            [Token::Move, Token::Number(_), Token::Peg(_), ..] => return None,
            [Token::Move, ..]
            | [Token::Dash, Token::Dash, ..]
            | [Token::Size, Token::Number(_), ..] => {
                tokens = &tokens[1..];
                continue;
            }
            _ => return None,
        };
        let role = role.unwrap_or(usual.next()?);
        if pegs[role.index()].replace(peg).is_some() {
            return None;
        }
        tokens = rest;
    }
}

/// "from, spare, to", alone or in its whole call.
fn arguments(tokens: &[Token], order: Order) -> Option<[Role; 3]> {
    let pegs = tokens.strip_prefix(&[Token::Size, Token::Dash, Token::Number(1)]).unwrap_or(tokens);
    let [Token::Role(first), Token::Role(second), Token::Role(third)] = *pegs else { return None };
    Some(match order {
        Order::ToSpare => [first, second, third],
        Order::SpareTo => [first, third, second],
    })
}

/// A position word, the judge's lines, or disks paired with their pegs either way round.
fn position(text: &str, disks: DiskCount) -> Option<Position> {
    let mut tokens = tokens(text)?;
    tokens.retain(|&token| token != Token::Dash && token != Token::Role(Role::To));
    if !matches!(tokens.first()?, Token::Peg(_)) {
        return placed(&tokens, disks);
    }
    tokens.reverse();
    placed(&tokens, disks)
        .or_else(|| parse_position(text, Rules::Classic).ok().filter(|it| it.disks() == disks))
}

/// Groups of disks, each followed by its peg. Every disk is named once.
fn placed(tokens: &[Token], disks: DiskCount) -> Option<Position> {
    let mut position = Position::tower(disks, Peg::A);
    let (mut named, mut group) = (0, 0);
    let mut tokens = tokens.iter().copied();
    while let Some(token) = tokens.next() {
        match token {
            Token::Empty if group == 0 && matches!(tokens.next(), Some(Token::Peg(_))) => {}
            Token::Number(number) => {
                let disk = disk_among(disks, number).filter(|disk| named & disk.bit() == 0)?;
                named |= disk.bit();
                group |= disk.bit();
            }
            Token::Peg(peg) if group != 0 => {
                position = position.with(std::mem::take(&mut group), peg)
            }
            _ => return None,
        }
    }
    (group == 0 && named == disks.last_step()).then_some(position)
}

fn disk_among(disks: DiskCount, number: u64) -> Option<Disk> {
    Disk::new(number.try_into().ok()?).filter(|disk| disk.tower() <= disks)
}
