//! What the page's elements should hold, sent to the shell as a list of changes.

use std::collections::HashMap;
use std::fmt::Display;

use serde::Serialize;

use super::markup::{Node, button, el};
use crate::check::program::Job;

/// A change of the DOM. `www/dom.js` applies it.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// Gives an element the children of this node.
    Children { id: String, node: Node },
    /// With no value, the attribute is removed.
    Attribute { id: String, name: &'static str, value: Option<String> },
    /// Shows the elements whose `data-part` holds one of these names, and hides the rest.
    Parts { names: Vec<&'static str> },
}

/// Something for the shell to do once the DOM is up to date.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    SetValue {
        id: String,
        value: String,
    },
    SetTextBox {
        id: String,
        text: String,
    },
    /// An excerpt takes the place of the box's text, and starts at `first_line`.
    MarkLine {
        id: String,
        line: u64,
        excerpt: Option<String>,
        first_line: usize,
    },
    /// Marks one field as refused, or none.
    MarkInvalid {
        id: Option<&'static str>,
    },
    Focus {
        id: String,
    },
    /// Scrolls a list to the row that has `data-reveal`.
    RevealRow {
        id: String,
    },
    /// Scrolls the page, if need be, so that an element is in sight.
    ScrollTo {
        id: String,
    },
    Print,
    FullScreen {
        is_on: bool,
    },
    /// Follows a link within the page, as a click on it would.
    OpenLink {
        fragment: String,
    },
    SetAddress {
        fragment: String,
    },
    /// Stores an entry for the tab or, with no text, removes it.
    Keep {
        name: String,
        text: Option<String>,
    },
    /// There is reading to do, so `Page.readOn` should be called until it returns false.
    ReadOn,
    /// `www/runner.js` says what comes of these two.
    RunPython {
        id: u32,
        job: Job,
        is_fresh: bool,
    },
    StopPython {
        id: u32,
    },
    /// Gives Python's editor its text.
    SetProgram {
        text: String,
    },
    /// Replaces the marks on its lines, and scrolls to the first.
    MarkProgram {
        marks: Vec<Mark>,
    },
}

/// A line of a program that stands out. Line 0 is none.
#[derive(Clone, Debug, PartialEq, Hash, Serialize)]
pub struct Mark {
    pub line: u32,
    pub kind: MarkKind,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum MarkKind {
    Current,
    Fault,
    /// The call that led to the fault.
    Caller,
}

/// What has changed since the last update was taken.
#[derive(Default, Serialize)]
pub struct Update {
    pub changes: Vec<Change>,
    pub requests: Vec<Request>,
}

#[derive(Default)]
pub struct Screen {
    /// The last change of each (id, property), so that no change is sent twice.
    shown: HashMap<(String, &'static str), Change>,
    /// For content that is costly to make: by id, a number that changes whenever it does.
    revisions: HashMap<String, u64>,
    update: Update,
}

impl Screen {
    /// Gives an element the children of `node`.
    pub fn fill(&mut self, id: &str, node: Node) {
        self.change(id, "children", Change::Children { id: id.into(), node });
    }

    /// Makes a request only if the revision is not the one that this id last had.
    pub fn request_once(&mut self, id: &str, revision: u64, request: impl FnOnce() -> Request) {
        if self.is_new(id, revision) {
            self.request(request());
        }
    }

    pub fn text(&mut self, id: &str, text: impl Display) {
        self.fill(id, el("div").text(text));
    }

    /// Text that may name calls. It is one child, so that a grid does not take it apart.
    pub fn prose(&mut self, id: &str, text: &str) {
        self.fill(id, el("div").child(el("span").prose(text)));
    }

    pub fn attr(&mut self, id: &str, name: &'static str, value: impl Display) {
        let value = Some(value.to_string());
        self.change(id, name, Change::Attribute { id: id.into(), name, value });
    }

    /// Sets an attribute to `true`, or removes it.
    pub fn flag(&mut self, id: &str, name: &'static str, on: bool) {
        let value = on.then(|| "true".into());
        self.change(id, name, Change::Attribute { id: id.into(), name, value });
    }

    /// Always sent, since the user may have changed the control in the meantime.
    pub fn value(&mut self, id: &str, value: impl Display) {
        self.request(Request::SetValue { id: id.into(), value: value.to_string() });
    }

    pub fn parts(&mut self, names: Vec<&'static str>) {
        self.change("", "parts", Change::Parts { names });
    }

    /// Fills an element with a button for each (name, label). Their ids are `prefix-name`.
    /// One with no label is hidden.
    pub fn tabs(
        &mut self,
        id: &str,
        prefix: &str,
        command: &str,
        tabs: &[(&str, Option<&str>)],
        open: usize,
    ) {
        let tab = |(index, &(name, label)): (usize, &(&str, Option<&str>))| {
            button("button", command, name)
                .attr("id", format_args!("{prefix}-{name}"))
                .attr("aria-pressed", index == open)
                .flag("hidden", label.is_none())
                .text(label.unwrap_or_default())
        };
        self.fill(id, el("div").children(tabs.iter().enumerate().map(tab)));
    }

    pub fn request(&mut self, request: Request) {
        self.update.requests.push(request);
    }

    /// Takes back the values given to fields in which the user's own text must stay.
    pub fn leave_values_alone(&mut self, is_typed_in: impl Fn(&str) -> bool) {
        let requests = &mut self.update.requests;
        requests.retain(|it| !matches!(it, Request::SetValue { id, .. } if is_typed_in(id)));
    }

    pub fn take_update(&mut self) -> Update {
        std::mem::take(&mut self.update)
    }

    fn change(&mut self, id: &str, property: &'static str, change: Change) {
        let key = (id.into(), property);
        if self.shown.get(&key) != Some(&change) {
            self.shown.insert(key, change.clone());
            self.update.changes.push(change);
        }
    }

    /// Whether this is another revision than the last that was given for the id.
    pub fn is_new(&mut self, id: &str, revision: u64) -> bool {
        self.revisions.insert(id.into(), revision) != Some(revision)
    }
}
