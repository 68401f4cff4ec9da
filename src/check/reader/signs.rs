//! What shows a line to be a title, a prompt, a comment or a drawing, under any reading.

use std::sync::LazyLock;

use regex::Regex;

use super::pattern::Pattern;
use super::tokens::{Kind, Token, has_sense};
use super::words::Sense;

pub type Sign = LazyLock<Regex>;

pub fn sign(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the signs are well formed")
}

/// Not `#1`, which numbers a move. A shell's `%` is as harmless as a comment's.
pub static COMMENT: Sign = Sign::new(|| sign("^(//|% |; |# *([^0-9 ]|$))"));
/// What was typed into a shell or an interpreter.
pub static COMMAND: Sign = Sign::new(|| {
    sign(r"^(\$ |>>> |\.[/\\]|PS>|= RESTART|(PS )?.:\\|([^ ]+ )?[^ ]+@[^ ]*( ?[:~][^ ]*) ?[$%#])")
});
/// Dots or words that stand for moves left out.
pub static OMISSION: Sign = Sign::new(|| {
    sign(
        r"(?i)^[(\[]?[.…⋮](.*[.…⋮,])?[)\]]?$|so on|more moves|omitted|truncated|continues|(^| )(etc|usw)",
    )
});

/// What a terminal, an editor or a polite program prints around a list.
pub static ROUTINE: Sign = Sign::new(|| {
    sign(concat!(
        "(?i)time|second|elapsed|process|exit|press|build|compil|run|python|java|copyright|version",
        "|done|finish|complete|success|welcome|thank|bye|name|student|author|date|output|result|none",
        "|warning|load|real|user|sys",
    ))
});
/// Says that a disk is moved, and not just where it is.
pub static MOTION: Sign = Sign::new(|| sign("(?i)mov|put|plac|goes|take|shift|transfer|carr|back"));
/// A word and then several in quotes, as in `PRINT "A to C"`.
pub static QUOTATION: Sign = Sign::new(|| sign(r#"^[^"]*[a-zA-Z]{3} ?\(?"[^"]*( [^"]* |>)[^"]*""#));

/// Whether a line speaks of the puzzle as a whole. Words that the moves have too do not count.
pub fn is_heading(tokens: &[Token], patterns: &[Pattern]) -> bool {
    use Sense::{Disks, Moves, Numero, Prompt, Title};
    let is_near_value = |at: usize| {
        let mut after = tokens[at + 1..].iter().filter(|it| !it.is_mark() && it.sense != Numero);
        after.next().is_some_and(Token::is_value) || (at > 0 && tokens[at - 1].is_value())
    };
    tokens.iter().enumerate().any(|(at, token)| {
        let is_whole_tower = token.text.eq_ignore_ascii_case("tower") && !is_near_value(at);
        let is_size = token.text.eq_ignore_ascii_case("n")
            && tokens.get(at + 1).is_some_and(|next| next.is_one_of("=:"));
        (is_whole_tower || is_size || matches!(token.sense, Disks | Moves | Prompt | Title))
            && !patterns.iter().any(|pattern| pattern.has_literal(token))
    })
}

/// "Enter n" and "Number of disks" are prompts, and "For 3 disks" is not.
pub fn is_prompt(tokens: &[Token]) -> bool {
    let names_size =
        has_sense(tokens, &[Sense::Disks]) || tokens.first().is_some_and(|it| it.text == "n");
    has_sense(tokens, &[Sense::Prompt])
        || (names_size && tokens.iter().all(|it| it.kind != Kind::Number))
}

/// A prompt shares its line with the first move when the program's input is not echoed.
pub fn after_prompt<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    const LONGEST_PROMPT: usize = 60;
    let mut ends = (0..tokens.len().min(LONGEST_PROMPT)).filter(|&at| tokens[at].is_one_of(":?="));
    ends.find(|&at| is_prompt(&tokens[..at])).map_or(tokens, |at| &tokens[at + 1..])
}

/// `go(2, A, C)`
pub fn is_call(tokens: &[Token]) -> bool {
    let opens = |two: &[Token]| {
        two[0].kind == Kind::Word && two[1].is_one_of("(") && two[0].end == two[1].start
    };
    tokens.windows(2).any(opens) && tokens.iter().any(|token| token.is_one_of(","))
}

/// A line with a rod, a disk or wide spaces, and neither a word nor an arrow.
pub fn is_drawn(text: &str) -> bool {
    let characters: Vec<char> = text.chars().take(400).collect();
    let is_word = |two: &[char]| two[0] != two[1] && two.iter().all(|it| it.is_alphabetic());
    let is_disk =
        |two: &[char]| two[0] == two[1] && !matches!(two[0], '0'..='9' | '[' | ']' | '\u{fffd}');
    let is_rod = |&character: &char| matches!(character, '|' | '*' | '\u{2500}'..='\u{25a0}');
    let has_arrow = text.contains("->") != text.contains("<-")
        || text.contains(['→', '←'])
        || text.contains(" >> ");
    !characters.windows(2).any(is_word)
        && !has_arrow
        && (characters.windows(2).any(is_disk) || characters.iter().any(is_rod))
}

/// Whether a line is an array or a chain of three moves or more, in any wording.
pub fn holds_list(tokens: &[Token]) -> bool {
    let count = |holds: fn(&Token) -> bool| tokens.iter().filter(|token| holds(token)).count();
    let joints = count(|it| it.sense.is_arrow() || it.sense == Sense::To)
        .max(count(|it| it.is_one_of(")]}")));
    let values = count(|it| it.is_value() && it.text.len() == 1);
    joints >= 3 && values >= 6 && values > count(|it| it.is_wording())
}
