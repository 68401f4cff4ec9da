//! Views that are real HTML, described as data. The shell makes every string a text node, so
//! users' input cannot become markup.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

use crate::draw::palette::hue;
use crate::puzzle::Disk;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: BTreeMap<&'static str, String>,
    pub children: Vec<Child>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Child {
    Text(String),
    Element(Node),
}

impl Child {
    pub fn words(&self) -> String {
        match self {
            Child::Text(text) => text.clone(),
            Child::Element(node) => node.words(),
        }
    }
}

/// An element such as `span` or `span.muted`.
pub fn el(selector: &'static str) -> Node {
    let (tag, class) = selector.split_once('.').unwrap_or((selector, ""));
    let node = Node { tag, attributes: BTreeMap::new(), children: Vec::new() };
    if class.is_empty() { node } else { node.attr("class", class) }
}

/// A button that sends a command.
pub fn button(selector: &'static str, command: &str, value: impl Display) -> Node {
    el(selector).attr("type", "button").attr("data-do", command).attr("value", value)
}

/// A button that goes to a step.
pub fn jump(selector: &'static str, step: u64) -> Node {
    button(selector, "go.step", step)
}

#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Fair,
    Bad,
}

/// A box for a verdict, with its heading.
pub fn card(tone: Tone, heading: &str) -> Node {
    let tone = match tone {
        Tone::Good => "good",
        Tone::Fair => "fair",
        Tone::Bad => "bad",
    };
    el("div.verdict").attr("data-tone", tone).with("h2", heading)
}

/// A disk's number on its colour.
pub fn chip(disk: Disk) -> Node {
    el("span.chip").attr("data-hue", hue(disk)).text(disk)
}

impl Node {
    pub fn attr(mut self, name: &'static str, value: impl Display) -> Node {
        self.attributes.insert(name, value.to_string());
        self
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub fn flag(self, name: &'static str, on: bool) -> Node {
        if on { self.attr(name, "true") } else { self }
    }

    /// In a list, Tab stops at one item and the arrow keys reach the rest.
    pub fn tab_stop(self, is_the_one: bool) -> Node {
        self.attr("tabindex", if is_the_one { "0" } else { "-1" })
    }

    /// Ties the element to a disk, so that each lights up the other.
    pub fn about(self, disk: Disk, lit: Option<Disk>) -> Node {
        self.attr("data-disk", disk).flag("data-lit", lit == Some(disk))
    }

    pub fn text(mut self, text: impl Display) -> Node {
        self.children.push(Child::Text(text.to_string()));
        self
    }

    /// Text in which no call, such as `hanoi(2, A, C, B)`, is broken across lines.
    pub fn prose(mut self, mut text: &str) -> Node {
        while let Some((before, rest)) = text.split_once("hanoi(")
            && let Some((arguments, after)) = rest.split_once(')')
        {
            self = self.text(before).with("span.call", format_args!("hanoi({arguments})"));
            text = after;
        }
        self.text(text)
    }

    pub fn child(mut self, child: Node) -> Node {
        self.add(child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Node>) -> Node {
        children.into_iter().fold(self, Node::child)
    }

    pub fn add(&mut self, child: Node) {
        self.children.push(Child::Element(child));
    }

    /// All the text inside it.
    pub fn words(&self) -> String {
        self.children.iter().map(Child::words).collect()
    }

    pub fn elements(&self) -> impl Iterator<Item = &Node> {
        self.children.iter().filter_map(|child| match child {
            Child::Text(_) => None,
            Child::Element(node) => Some(node),
        })
    }

    /// Adds a child that holds only text, unless the text is empty.
    pub fn with(self, selector: &'static str, text: impl Display) -> Node {
        let text = text.to_string();
        if text.is_empty() { self } else { self.child(el(selector).text(&text)) }
    }
}
