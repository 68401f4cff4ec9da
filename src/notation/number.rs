//! Whole numbers as people type them. Nothing is clamped, rounded or wrapped.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::decode::tidy;
use super::setup::parse_disks;
use super::{ReadError, within_field_limit};
use crate::puzzle::{DiskCount, Rules};

/// Reads a step of the solution for `disks`.
///
/// It takes grouped digits, powers with an offset, binary, hexadecimal and `last`.
///
/// ```
/// use hanoiscope::notation::parse_step;
///
/// let disks = "64".parse().unwrap();
/// assert_eq!(parse_step("1,000,000", disks), Ok(1_000_000));
/// assert_eq!(parse_step("2^64 - 1", disks), parse_step("last", disks));
/// assert!(parse_step("9.22337E+18", disks).is_err());
/// ```
pub fn parse_step(text: &str, disks: DiskCount) -> Result<u64, ReadError> {
    parse_up_to(text, disks.last_step(), &step_range(disks))
}

/// "3 disks have steps 0 to 7"
pub(crate) fn step_range(disks: DiskCount) -> String {
    steps_up_to(disks, disks.last_step())
}

/// The same for a solution of any length.
pub(crate) fn steps_up_to(disks: DiskCount, last_step: u64) -> String {
    let have = if disks.get() == 1 { "disk has" } else { "disks have" };
    format!("{disks} {have} steps 0 to {last_step}")
}

/// Reads a number from 0 to `last`, for which the word `last` may stand. `range` words the limits.
pub(crate) fn parse_up_to(text: &str, last: u64, range: &str) -> Result<u64, ReadError> {
    parse_within(text, 0..=last, range)
}

/// The same, for numbers that do not start at 0.
pub(crate) fn parse_within(
    text: &str,
    limits: RangeInclusive<u64>,
    range: &str,
) -> Result<u64, ReadError> {
    let number = parse(text, Some(*limits.end()), range)?;
    if limits.contains(&number) { Ok(number) } else { Err(out_of_range(text, range)) }
}

/// Reads any number that fits 64 bits.
pub(crate) fn parse_number(text: &str) -> Result<u64, ReadError> {
    parse(text, None, "numbers go from 0 to 2^64 - 1")
}

pub(crate) fn out_of_range(text: &str, range: &str) -> ReadError {
    ReadError::quoting(text.trim(), &format!("is out of range: {range}"))
}

impl FromStr for DiskCount {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<DiskCount, ReadError> {
        parse_disks(text, Rules::Classic)
    }
}

enum BadNumber {
    NotANumber,
    Negative,
    Fraction,
    Ambiguous,
    Grouping,
    Scientific,
    TooLarge,
}

/// `last` is what the word `last` stands for, if anything. `range` words the limits.
pub(super) fn parse(text: &str, last: Option<u64>, range: &str) -> Result<u64, ReadError> {
    within_field_limit(text)?;
    let mut plain = tidy(text).into_owned();
    plain.make_ascii_lowercase();
    if plain.is_empty() {
        return Err(ReadError(format!("a number is needed: {range}")));
    }
    let value =
        evaluate(&plain, last).and_then(|value| value.try_into().or(Err(BadNumber::TooLarge)));
    value.map_err(|flaw| {
        let cause = match flaw {
            BadNumber::TooLarge => return out_of_range(text, range),
            BadNumber::Negative => &format!("is negative: {range}"),
            BadNumber::NotANumber => "is not a number; write digits, or a power such as 2^5 - 1",
            BadNumber::Fraction => "is not a whole number",
            BadNumber::Ambiguous => {
                "is ambiguous: the point may mark decimals or thousands; leave it out"
            }
            BadNumber::Grouping => "is not a whole number with its digits in groups of three",
            BadNumber::Scientific => {
                "is in scientific form, which is usually a rounded number; \
                 give all the digits, or a power such as 10^18"
            }
        };
        ReadError::quoting(text.trim(), cause)
    })
}

/// A plain number, or a power or `last` followed by offsets. `5-3` is more likely a range or
/// a date than a sum, so it is refused.
fn evaluate(text: &str, last: Option<u64>) -> Result<u128, BadNumber> {
    if let Some(magnitude) = text.strip_prefix('-') {
        let is_number = magnitude.trim_start().starts_with(|c: char| c.is_ascii_digit());
        return Err(if is_number { BadNumber::Negative } else { BadNumber::NotANumber });
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    if is_scientific(text) {
        return Err(BadNumber::Scientific);
    }
    let text = text.replace("**", "^");
    let mut terms = text.split(['+', '-']).map(str::trim);
    let signs = text.bytes().filter(|byte| matches!(byte, b'+' | b'-'));
    let first = terms.next().unwrap_or_default();
    let mut added = match last {
        Some(last) if first == "last" => u128::from(last),
        _ if first.contains('^') => power(first)?,
        _ => return literal(&text),
    };
    let mut taken = 0;
    for (sign, term) in signs.zip(terms) {
        let total = if sign == b'+' { &mut added } else { &mut taken };
        *total = total.checked_add(power(term)?).ok_or(BadNumber::TooLarge)?;
    }
    added.checked_sub(taken).ok_or(BadNumber::Negative)
}

fn is_scientific(text: &str) -> bool {
    let made_of = |part: &str, marks: &str| {
        part.bytes().any(|byte| byte.is_ascii_digit())
            && part.chars().all(|c| c.is_ascii_digit() || marks.contains(c))
    };
    text.split_once('e').is_some_and(|(left, right)| made_of(left, ".,") && made_of(right, "+-"))
}

fn power(text: &str) -> Result<u128, BadNumber> {
    let Some((base, exponent)) = text.split_once('^') else {
        return literal(text);
    };
    let exponent = u32::try_from(literal(exponent.trim())?).or(Err(BadNumber::TooLarge))?;
    literal(base.trim())?.checked_pow(exponent).ok_or(BadNumber::TooLarge)
}

fn literal(text: &str) -> Result<u128, BadNumber> {
    for (prefix, radix) in [("0b", 2), ("0x", 16)] {
        if let Some(rest) = text.strip_prefix(prefix) {
            return digits(rest, radix, &['_', ' ']);
        }
    }
    const MARKS: [char; 5] = [',', '.', ' ', '_', '\''];
    if let Err(BadNumber::NotANumber) = digits(text, 10, &MARKS) {
        return Err(BadNumber::NotANumber);
    }
    let whole = without_decimals(text)?;
    match whole.chars().find(|c| MARKS.contains(c)) {
        Some(mark) if !is_grouped(whole, mark) => Err(BadNumber::Grouping),
        _ => digits(whole, 10, &MARKS),
    }
}

/// Drops a decimal part that is all zeros.
fn without_decimals(text: &str) -> Result<&str, BadNumber> {
    let points = text.bytes().filter(|&byte| byte == b'.').count();
    let parts = match text.split_once(',') {
        Some((whole, decimals)) if whole.contains('.') => Some((whole, decimals)),
        _ if points != 1 => None,
        _ if is_grouped(text, '.') => return Err(BadNumber::Ambiguous),
        _ => text.split_once('.'),
    };
    match parts {
        None => Ok(text),
        Some((_, "")) => Err(BadNumber::NotANumber),
        Some((whole, decimals)) if decimals.bytes().all(|byte| byte == b'0') => Ok(whole),
        Some(_) => Err(BadNumber::Fraction),
    }
}

fn is_grouped(text: &str, mark: char) -> bool {
    let all_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = text.split(mark);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && all_digits(first)
        && groups.all(|group| group.len() == 3 && all_digits(group))
}

fn digits(text: &str, radix: u32, ignored: &[char]) -> Result<u128, BadNumber> {
    let mut total = Err(BadNumber::NotANumber);
    for character in text.chars().filter(|c| !ignored.contains(c)) {
        let digit = u128::from(character.to_digit(radix).ok_or(BadNumber::NotANumber)?);
        total = match total {
            Ok(total) => u128::checked_mul(total, radix.into())
                .and_then(|shifted| shifted.checked_add(digit))
                .ok_or(BadNumber::TooLarge),
            Err(BadNumber::NotANumber) => Ok(digit),
            too_large => too_large,
        };
    }
    total
}
