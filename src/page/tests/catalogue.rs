//! Every command there is. An unknown name is offered to each enum of commands in turn, and each
//! then notes its own, so the list cannot fall behind the code.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::page::App;
use crate::page::modes::TABS;

const PROBE: &str = "which.commands";

thread_local! {
    static FOUND: RefCell<BTreeSet<(&'static str, &'static str)>> = RefCell::default();
}

pub fn note(name: &str, samples: fn() -> Vec<(&'static str, Vec<&'static str>)>) {
    if name == PROBE {
        for (command, usual) in samples() {
            let values = special_texts(command).map_or(usual, |texts| [texts, &[""]].concat());
            FOUND.with_borrow_mut(|found| {
                found.extend(values.iter().map(|&value| (command, value)))
            });
        }
    }
}

/// For the commands whose text is no step, position or number of disks.
fn special_texts(command: &str) -> Option<&'static [&'static str]> {
    match command {
        "set.goal" => Some(&["judge", "B", "C", "D"]),
        "set.link" | "set.return" | "set.follow" => Some(&[
            "pos=ABCAB",
            "mode=try&n=9&m=77",
            "mode=quiz&seed=7",
            "n=64&m=2^63&view=moves",
            "m=9",
        ]),
        _ => None,
    }
}

/// Each command with each value to try it with.
pub fn all() -> Vec<(&'static str, &'static str)> {
    let mut app = App::new(String::new(), 1);
    for tab in TABS {
        assert!(app.send("set.mode", tab.name) && app.send(PROBE, ""));
    }
    FOUND.take().into_iter().collect()
}
