//! Copying or saving a range of the move list.

use crate::notation::ReadError;
use crate::notation::listing::{Format, Listing};
use crate::notation::names::Named;
use crate::notation::number::{out_of_range, parse_number};
use crate::page::Screen;
use crate::page::export::{Export, Fields};
use crate::page::figures::task_in_a_name;
use crate::page::messages::{Field, Outcome};
use crate::page::playhead::Playhead;
use crate::recursion::source::Order;

const FROM: Field = Field { id: "range-from", label: "From" };
const COUNT: Field = Field { id: "range-count", label: "Count" };

/// Every step of 20 disks.
const MOST_LISTED: u64 = 1 << 20;

/// What empty From and Count fields stand for: all of a solution that fits, or else some moves.
fn defaults(at: Playhead) -> [&'static str; 2] {
    if at.last_step() < MOST_LISTED { ["start", "all"] } else { ["here", "1000"] }
}

pub fn show_defaults(at: Playhead, screen: &mut Screen) {
    let [from, count] = defaults(at);
    screen.attr(FROM.id, "placeholder", from);
    screen.attr(COUNT.id, "placeholder", count);
}

pub fn export(at: Playhead, order: Order, fields: Fields) -> Outcome<Export> {
    let [from, count, format] = fields.named(["from", "count", "format"]);
    let [usual_from, usual_count] = defaults(at);
    let (from, count) = (from.unwrap_or(usual_from), count.unwrap_or(usual_count));
    let format = format.map_or(Ok(Format::Text), Format::named)?;
    let start = parse_start(from, format, at).map_err(|error| FROM.refuses(error))?;
    let most = parse_count(count).map_err(|error| COUNT.refuses(error))?;
    let mut listing =
        Listing::new(std::rc::Rc::new(at.solution()), format, start, most).with_order(order);
    if listing.left() > MOST_LISTED.into() {
        return Err(COUNT.refuses(count_out_of_range(count)));
    }
    let ending = if format == Format::Json { "jsonl" } else { "txt" };
    let (task, length) = (task_in_a_name(at.task), listing.left() as f64);
    let file_name = format!("hanoi-{}-{task}-from-{start}.{ending}", format.name());
    let pieces = std::iter::from_fn(move || {
        Some((listing.next_piece()?.to_vec(), 1.0 - listing.left() as f64 / length))
    });
    Ok(Export { file_name, pieces: Box::new(pieces) })
}

fn parse_start(text: &str, format: Format, at: Playhead) -> Result<u64, ReadError> {
    match &text.to_ascii_lowercase()[..] {
        "start" => Ok(format.first()),
        "here" => Ok(at.step.max(format.first())),
        _ => format.parse_start(text, at.last_step()),
    }
}

/// `None` is all that there are.
fn parse_count(text: &str) -> Result<Option<u64>, ReadError> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(None);
    }
    match parse_number(text)? {
        0 => Err(count_out_of_range(text)),
        count => Ok(Some(count)),
    }
}

fn count_out_of_range(text: &str) -> ReadError {
    out_of_range(text, "the page lists 1 to 1,048,576 moves at a time; hanoi has no limit")
}
