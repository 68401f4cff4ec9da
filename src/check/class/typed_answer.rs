//! An answer that was typed into the course system, which hands it on as HTML.
//!
//! Only its tokens are read. Building the tree of a deeply nested page could take minutes.

use std::io;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::notation::decode::{file_to_text, to_text};

/// It is read whole, unlike a plain file.
pub const MOST_BYTES: usize = 4_000_000;

const BLOCKS: &str = "br p div li tr pre hr h1 h2 h3 h4 h5 h6 blockquote table dd";
const UNSEEN: [&str; 3] = ["title", "style", "script"];

pub fn is_typed_answer(path: &str) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default();
    ["html", "htm"].iter().any(|it| it.eq_ignore_ascii_case(extension))
}

/// The text as the student saw it, and then each link to Code, which may hide behind other words.
pub fn text_of(html: &[u8]) -> io::Result<String> {
    if html.len() > MOST_BYTES {
        return Err(io::Error::other("the typed answer is over the limit of 4 MB"));
    }
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (html, mut page) = (file_to_text(html), Page::default());
    for Ok(token) in Tokenizer::new_with_emitter(&*html, emitter) {
        match token {
            Token::StartTag(tag) => {
                page.take_tag(&to_text(&tag.name), true);
                let target = tag.attributes.get(&b"href"[..]).map(|target| to_text(target));
                page.links
                    .extend(target.filter(|it| it.contains("fn=")).map(|it| format!("\n{it}")));
            }
            Token::EndTag(tag) => page.take_tag(&to_text(&tag.name), false),
            Token::String(text) => page.take_text(&to_text(&text)),
            _ => {}
        }
    }
    // Editors keep an indent as no-break spaces.
    Ok(page.text.replace('\u{a0}', " ") + &page.links)
}

#[derive(Default)]
struct Page {
    text: String,
    links: String,
    is_unseen: bool,
    is_preformatted: bool,
}

impl Page {
    fn take_tag(&mut self, name: &str, opens: bool) {
        self.is_unseen = opens && UNSEEN.contains(&name);
        if name == "pre" {
            self.is_preformatted = opens;
        }
        if BLOCKS.split(' ').any(|block| block == name) && !self.is_at_line_start() {
            self.text.push('\n');
        } else if matches!(name, "td" | "th") && opens && !self.is_at_line_start() {
            self.text.push('\t');
        }
    }

    /// Outside `pre`, a line end in the source is only a space, and none starts a line.
    fn take_text(&mut self, text: &str) {
        if self.is_unseen {
            return;
        }
        if self.is_preformatted {
            self.text += text;
        } else {
            let text = if self.is_at_line_start() { text.trim_ascii_start() } else { text };
            self.text += &text.replace('\n', " ");
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }
}
