//! Splits a reply into tokens. A reply with any unknown word or sign is refused,
//! since "not A to C" must never be read as "A to C".

use crate::notation::number::parse_number;
use crate::puzzle::{Peg, Rules};
use crate::recursion::Role;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Peg(Peg),
    Number(u64),
    Role(Role),
    /// An arrow to the right, or a piece of one.
    Dash,
    /// The word "move", after which a number could be a disk's or the move's own.
    Move,
    /// The parameter n.
    Size,
    /// What a peg with no disks holds.
    Empty,
}

const IDLE_WORDS: &str = "and are at disc discs disk disks hanoi has in is on peg the";
const IDLE_SIGNS: &str = " \t\r\n,;:.=_/|()[]'\"";

/// `text` is in lower case.
pub fn tokens(mut text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |is_alike: fn(&u8) -> bool| text.bytes().take_while(is_alike).count();
        let length = run(u8::is_ascii_digit).max(run(u8::is_ascii_lowercase));
        let (piece, rest) = text.split_at(length.max(first.len_utf8()));
        match first {
            '0'..='9' => tokens.push(Token::Number(parse_number(piece).ok()?)),
            'a' if piece == "a" && starts_with_noun(rest) => {}
            'a'..='z' => add_word(piece, &mut tokens)?,
            '-' | '>' | '→' | '⇒' | '⟶' => tokens.push(Token::Dash),
            _ if IDLE_SIGNS.contains(first) => {}
            _ => return None,
        }
        text = rest;
    }
    Some(tokens)
}

/// Before such a noun, "a" is the article and no peg. It is a peg in "on A disk 3".
fn starts_with_noun(text: &str) -> bool {
    let mut words = text.split_whitespace();
    matches!(words.next(), Some("disk" | "disc" | "move"))
        && !words.next().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn add_word(word: &str, tokens: &mut Vec<Token>) -> Option<()> {
    match word {
        "from" | "source" => tokens.push(Token::Role(Role::From)),
        "to" | "onto" | "destination" => tokens.push(Token::Role(Role::To)),
        "spare" | "via" | "using" => tokens.push(Token::Role(Role::Spare)),
        "empty" | "none" | "nothing" => tokens.push(Token::Empty),
        "n" => tokens.push(Token::Size),
        "move" | "moves" => tokens.push(Token::Move),
        // In "move disk 2" the number is plainly a disk's.
        "disk" | "disc" if tokens.last() == Some(&Token::Move) => _ = tokens.pop(),
        _ if IDLE_WORDS.split(' ').any(|idle| idle == word) => {}
        _ => {
            for letter in word.chars() {
                tokens.push(Token::Peg(Rules::Classic.peg_lettered(letter)?));
            }
        }
    }
    Some(())
}
