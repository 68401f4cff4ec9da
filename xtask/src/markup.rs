//! Puts `www/index.html` together from the frame and the files of each mode and view.
//!
//! The frame has lines such as `<!-- slot: panel -->`. A mode's or view's markup is in sections,
//! each under a line such as `<!-- into: panel -->`. Its style sheet goes into the slot `styles`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};

pub fn write_index() -> Result<()> {
    let mut slots = gather()?;
    let mut page = String::new();
    for line in fs::read_to_string("www/frame.html")?.lines() {
        match marker(line, "slot") {
            Some(slot) => page += &slots.remove(slot).unwrap_or_default(),
            None => page += &format!("{line}\n"),
        }
    }
    ensure!(slots.is_empty(), "www/frame.html has no slot for {:?}", slots.keys());
    Ok(fs::write("www/index.html", page)?)
}

/// The markup for each slot: the modes' first, then the views', each in the order of their names.
fn gather() -> Result<BTreeMap<String, String>> {
    let mut slots: BTreeMap<String, String> = BTreeMap::new();
    for path in [files_in("modes")?, files_in("views")?].concat() {
        if path.ends_with(".css") {
            *slots.entry("styles".into()).or_default() +=
                &format!("<link rel=\"stylesheet\" href=\"{path}\">\n");
        } else if path.ends_with(".html") {
            let mut slot = None;
            for line in fs::read_to_string(format!("www/{path}"))?.lines() {
                if let Some(name) = marker(line, "into") {
                    slot = Some(name);
                    continue;
                }
                let slot =
                    slot.with_context(|| format!("www/{path} must start with `<!-- into:`"))?;
                *slots.entry(slot.into()).or_default() += &format!("{line}\n");
            }
        }
    }
    Ok(slots)
}

fn files_in(folder: &str) -> Result<Vec<String>> {
    let entries = fs::read_dir(format!("www/{folder}"))?.flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| format!("{folder}/{}", entry.file_name().display())).collect();
    paths.sort();
    Ok(paths)
}

fn marker<'a>(line: &'a str, kind: &str) -> Option<&'a str> {
    let comment = line.trim().strip_prefix("<!-- ")?.strip_suffix(" -->")?;
    comment.strip_prefix(kind)?.strip_prefix(": ")
}
