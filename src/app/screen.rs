//! What the page's elements should hold, sent to the shell as a list of changes.

use std::fmt::Display;

use crate::view::markup::{Node, el, json_string};

#[derive(Default)]
pub struct Screen {
    /// What each (element id, property) was last given, as JSON.
    shown: Vec<(&'static str, &'static str, String)>,
    changes: Vec<String>,
}

impl Screen {
    /// Gives an element the children of `node`.
    pub fn fill(&mut self, id: &'static str, node: Node) {
        self.set(id, "children", node.into_json());
    }

    pub fn text(&mut self, id: &'static str, text: &dyn Display) {
        self.fill(id, el("div").text(text));
    }

    pub fn attr(&mut self, id: &'static str, name: &'static str, value: &dyn Display) {
        self.set(id, name, json_string(&value.to_string()));
    }

    /// Sets an attribute to `true`, or removes it.
    pub fn flag(&mut self, id: &'static str, name: &'static str, on: bool) {
        self.set(id, name, if on { "\"true\"" } else { "null" }.into());
    }

    /// Always sent, since the user may have changed the control in the meantime.
    pub fn value(&mut self, id: &str, value: &dyn Display) {
        self.request("value", id, &value.to_string());
    }

    pub fn request(&mut self, action: &str, subject: &str, text: &str) {
        self.push(subject, action, &json_string(text));
    }

    /// The changes since the last call, as the JSON `[[id, property, value], …]`.
    pub fn take_changes(&mut self) -> String {
        format!("[{}]", std::mem::take(&mut self.changes).join(","))
    }

    fn set(&mut self, id: &'static str, property: &'static str, json: String) {
        let place = self.shown.iter().position(|slot| slot.0 == id && slot.1 == property);
        if place.is_some_and(|place| self.shown[place].2 == json) {
            return;
        }
        self.push(id, property, &json);
        match place {
            Some(place) => self.shown[place].2 = json,
            None => self.shown.push((id, property, json)),
        }
    }

    fn push(&mut self, id: &str, property: &str, json: &str) {
        self.changes.push(["[\"", id, "\",\"", property, "\",", json, "]"].concat());
    }
}
