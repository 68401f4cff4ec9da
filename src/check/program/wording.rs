//! The sentences of a report on a program.

use super::record::{Ending, EndingKind, MOST_DISKS, NoPython, Record, Way, WayKind};
use super::trace::Trace;
use super::{Origin, SizeReport};
use crate::check::wording::joined;
use crate::check::{Report, Verdict};
use crate::prose::{Counted, Escaped, Grouped, sentence};
use crate::puzzle::DiskCount;

pub const SIZE_NOT_SET: &str = "No way was found to give this program a number of disks. Have it \
    read the number with input(), or give it a function that takes n.";
pub const NO_SIZE_TAKEN: &str = "The program would not take any of the numbers of disks that it \
    was given, or it waits for someone to play.";
pub const DECLINED: &str = "The program does not take this number.";
pub const NO_MOVES: &str = "No moves were found in what it prints or returns. Print a line such as \
    \"Move disk 1 from A to C\" for each.";
pub const NO_MOVES_HERE: &str = "It makes no move.";
pub const LISTS_NOT_MOVES: &str = "Its lists change, but not by one disk going from the top of one \
    to the top of another. Are disks taken off at the same end as they are put on?";
pub const UNNAMED_LISTS: &str = "It takes the tower to another of its lists, but lists have no \
    names, so which peg that is cannot be told.";

/// Calls of an endless recursion that are quoted.
const QUOTED_CALLS: usize = 4;

pub fn for_size(disks: DiskCount, summary: &str) -> String {
    format!("For {}: {summary}", Counted(disks.get().into(), "disk"))
}

pub fn all_optimal(sizes: &[SizeReport]) -> String {
    format!("It takes the fewest moves possible for {}.", listed(sizes, true))
}

pub fn without_main(call: &str, summary: &str) -> String {
    format!("Its own main code was not run, only the call {}. {summary}", Escaped(call))
}

pub fn unsure(summary: &str) -> String {
    format!("How to run it was a guess, which may be why it fails. {summary}")
}

pub fn extra_moves(summary: &str) -> String {
    format!(
        "Its calls are right, but it prints more lines that read as moves than it needs. Print \
         only the moves, or say how one is worded. If they are all moves: {summary}"
    )
}

pub fn other_start(mistake: &str) -> String {
    format!("{mistake} Set the start, or the pegs' names, to suit it.")
}

pub fn printed_otherwise(origin: Origin, summary: &str) -> String {
    format!("The moves {} are right, but not those read in its output. {summary}", place(origin))
}

/// A list's own summary speaks of lines, which here would be taken for the program's.
pub fn moves(report: &Report, origin: Origin) -> String {
    match (report.verdict, &report.fault) {
        (Verdict::Illegal, Some(fault)) => {
            format!("Move {} is illegal: {}.", Grouped(fault.step), fault.reason)
        }
        (Verdict::Unreadable, _) => {
            format!("The moves {} cannot be read. {}", place(origin), report.summary)
                .replace(". Line ", ". Their line ")
        }
        _ => report.summary.clone(),
    }
}

pub fn method(way: &Way, sizes: &[SizeReport], asked: DiskCount) -> String {
    let text = Escaped(&way.text);
    let how = match way.kind {
        WayKind::Input => "with the number as its input".into(),
        WayKind::Argv => "with the number on its command line".into(),
        WayKind::Literal => format!("with the number in place of {text} on line {}", way.line),
        _ => format!("by the call {text}"),
    };
    let origin = sizes.first().map_or(Origin::Printed, |size| size.origin);
    let mut sentences = vec![match sizes.iter().any(|size| size.verdict.is_some()) {
        true => format!("Run for {}, {how}.", listed(sizes, true)),
        false => format!("Run {how}."),
    }];
    if !matches!(origin, Origin::Printed | Origin::PrintedBySolver) {
        sentences.push(format!("Judged by the moves {}.", place(origin)));
    }
    if sizes.iter().any(|size| size.verdict.is_none()) {
        sentences.push(format!("It does not take {}.", listed(sizes, false)));
    }
    if asked.get() > MOST_DISKS {
        sentences.push(format!("Programs are not run for more than {MOST_DISKS} disks."));
    }
    sentences.join(" ")
}

fn place(origin: Origin) -> &'static str {
    match origin {
        Origin::Printed | Origin::PrintedBySolver => "that it prints",
        Origin::Logged => "that it logs",
        Origin::Returned => "that it returns",
        Origin::Lists => "between its lists",
    }
}

/// The sizes that were judged, or those that were not: "1 to 6 and 9 disks".
fn listed(sizes: &[SizeReport], are_judged: bool) -> String {
    let wanted = sizes.iter().filter(|size| size.verdict.is_some() == are_judged);
    let numbers: Vec<_> = wanted.map(|size| size.task.disks().get()).collect();
    let stretch = |numbers: &[u8]| match numbers {
        [first, .., last] => format!("{first} to {last}"),
        _ => numbers[0].to_string(),
    };
    let stretches: Vec<_> = numbers.chunk_by(|one, next| one + 1 == *next).map(stretch).collect();
    format!("{} {}", stretches.join(" and "), if numbers == [1] { "disk" } else { "disks" })
}

pub fn ending(ending: &Ending, record: Option<&Record>) -> String {
    use EndingKind::*;
    let at = match ending.line {
        0 => String::new(),
        line => format!(" on line {line}"),
    };
    let raised = |name: &str, message: &str| {
        let colon = if message.is_empty() { "" } else { ": " };
        sentence(&format!("{}{at}{colon}{}", Escaped(name), Escaped(message)))
    };
    match &ending.kind {
        Exception { name, message } if name == "RecursionError" => {
            joined(&[&raised(name, message), &endless_calls(record)])
        }
        Exception { name, message } => joined(&[&raised(name, message), meaning(name)]),
        DoubtfulException { name, message } => {
            raised(name, message)
                + " That may come from how it was called, and not from the program."
        }
        Time => {
            format!("It was stopped{at} after 5 seconds. Does a loop never end?")
        }
        Output => format!("It was stopped{at} after printing 10 MB."),
        Memory => format!("It was stopped{at} for needing over 512 MB of memory."),
        Died => "Python itself broke down, as it does when calls go far too deep.".into(),
        Asks => format!("It asks{at} for more input than the number of disks."),
        IgnoresSize { size } => format!(
            "It takes a number, but then{at} calls its function for {} instead.",
            Escaped(size)
        ),
        NeverStarts => format!(
            "Its main code never runs, because the test{at} is never true. Write \
             if __name__ == \"__main__\": with two underscores on each side."
        ),
        Python2 => "This is Python 2, and only Python 3 runs here. Write print(…) with \
            brackets, input for raw_input, and range for xrange."
            .into(),
        MissingModule { name } if name.is_empty() => {
            format!("It imports another file of its package{at}. Only one file is run here.")
        }
        MissingModule { name } => format!(
            "It needs the module {}{at}, which is not here. There are only Python's own modules, \
             without those for windows.",
            Escaped(name)
        ),
        NeedsTheSystem { message } => format!(
            "It needs a file, a connection or a thread{at}, and there are none here: {}",
            sentence(&Escaped(message).to_string())
        ),
        Unavailable { cause } => unavailable(*cause).into(),
        Garbled => "Python's answer made no sense. Reload the page, and see that \
            python.js is the one that came with it."
            .into(),
        Finished | Exit | OtherSize => String::new(),
    }
}

pub fn unavailable(cause: NoPython) -> &'static str {
    match cause {
        NoPython::Missing => {
            "Python is in the file python.js, which is not beside this page. Put it in the same \
             folder: it comes with each release, and from cargo xtask dist."
        }
        NoPython::Policy => {
            "This site's Content-Security-Policy does not let Python run. Its owner will find one \
             that does in docs/hosting.md. Or save the page and python.js, and open them from a disk."
        }
        NoPython::Browser => {
            "Python could not start in this browser, which may be too old for it. Try the latest \
             Chrome, Edge, Firefox or Safari."
        }
    }
}

fn meaning(exception: &str) -> &'static str {
    match exception {
        "SyntaxError" => "Python cannot read that line, so nothing was run.",
        "IndentationError" | "TabError" => "The lines of a block must all be indented alike.",
        "NameError" => "A name is used that has no value yet. Is it spelt rightly?",
        "UnboundLocalError" => {
            "A function that assigns to a name has its own, unless it declares the name global."
        }
        "TypeError" => {
            "A value is of the wrong kind, such as text for a number, or a call has the wrong \
             arguments."
        }
        "IndexError" => "An item is asked of a list that does not have it.",
        "KeyError" => "A key is asked of a dictionary that does not have it.",
        "AttributeError" => "A value is asked for a method or field that it does not have.",
        "ValueError" => "A value is of the right kind, but cannot be used there.",
        "ZeroDivisionError" => "A number is divided by zero.",
        _ => "The program did not catch it.",
    }
}

/// Quotes the first of the calls that were still in progress.
fn endless_calls(record: Option<&Record>) -> String {
    let quoted = record.and_then(|record| {
        let trace = Trace::of(record);
        let stack = trace.stack(*trace.stops.last()?);
        let name = trace.calls[stack.last()?.0].name(record);
        let calls = stack.iter().map(|&(call, _)| &trace.calls[call]);
        let calls = calls.filter(|call| call.name(record) == name).take(QUOTED_CALLS);
        Some(calls.map(|call| call.text(record)).collect::<Vec<_>>().join(", "))
    });
    match quoted {
        Some(calls) => {
            format!("The calls never stop at a base case: {} and so on.", Escaped(&calls))
        }
        None => "The calls never stop at a base case.".into(),
    }
}
