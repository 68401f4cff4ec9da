//! Cuts a file that arrives in chunks into numbered lines, in flat memory.

use std::borrow::Cow;

use super::ReadError;
use super::decode::{Decoder, tidy, to_text};

/// The most bytes in a line.
pub const LINE_LIMIT: usize = 64 * 1024;

/// A reader of one kind of file.
pub trait LineSink {
    /// Takes a tidied line that holds more than separators. Lines count from 1.
    fn line(&mut self, number: u64, text: &str);

    /// Makes a line ready for `line`.
    fn tidy<'a>(&self, line: &'a str) -> Cow<'a, str> {
        tidy(line)
    }

    /// Is offered the start of a line that is over the limit, up to a comma, semicolon or space.
    /// If it takes that, the rest follows in the same way, and the last part as a `line`.
    fn part_of_line(&mut self, _number: u64, _text: &str) -> bool {
        false
    }

    /// May take clean lines straight from the start of `text`, with the effect that `line`
    /// would have had. `number` is that of the first. Returns the bytes and the lines taken.
    fn quick(&mut self, _number: u64, _text: &[u8]) -> (usize, u64) {
        (0, 0)
    }
}

#[derive(Default)]
pub struct Lines {
    decoder: Decoder,
    splitter: Splitter,
}

impl Lines {
    /// An error means that the rest of the file cannot be read.
    pub fn feed(&mut self, chunk: &[u8], sink: &mut impl LineSink) -> Result<(), ReadError> {
        self.decoder.feed(chunk, &mut |text: &[u8]| self.splitter.feed(text, sink))
    }

    pub fn finish(&mut self, sink: &mut impl LineSink) -> Result<(), ReadError> {
        self.decoder.finish(&mut |text: &[u8]| self.splitter.feed(text, sink))?;
        self.splitter.feed(b"\n", sink)
    }

    /// The lines that have ended so far, blank ones too.
    pub fn count(&self) -> u64 {
        self.splitter.lines_done
    }
}

#[derive(Default)]
struct Splitter {
    unfinished: Vec<u8>,
    lines_done: u64,
}

impl Splitter {
    fn feed(&mut self, mut text: &[u8], sink: &mut impl LineSink) -> Result<(), ReadError> {
        loop {
            if self.unfinished.is_empty() {
                let (bytes, lines) = sink.quick(self.lines_done + 1, text);
                text = &text[bytes..];
                self.lines_done += lines;
            }
            let end = memchr::memchr(b'\n', text);
            let piece = &text[..end.unwrap_or(text.len())];
            if self.unfinished.len() + piece.len() > LINE_LIMIT {
                // Filled to the limit first, so that the cut does not depend on the chunks.
                let (fitting, rest) = text.split_at(LINE_LIMIT - self.unfinished.len());
                self.unfinished.extend_from_slice(fitting);
                self.hand_over_part(sink)?;
                text = rest;
                continue;
            }
            self.unfinished.extend_from_slice(piece);
            let Some(end) = end else {
                return Ok(());
            };
            text = &text[end + 1..];
            self.lines_done += 1;
            let line = to_text(&self.unfinished);
            let line = sink.tidy(&line);
            if !is_blank(&line) {
                sink.line(self.lines_done, &line);
            }
            self.unfinished.clear();
        }
    }

    fn hand_over_part(&mut self, sink: &mut impl LineSink) -> Result<(), ReadError> {
        let number = self.lines_done + 1;
        let cut = self.unfinished.iter().rposition(|byte| b",; ".contains(byte));
        let cut = cut.filter(|&cut| cut > LINE_LIMIT / 2).ok_or_else(|| line_too_long(number))?;
        let part = tidy(&to_text(&self.unfinished[..=cut])).into_owned() + " ";
        if !sink.part_of_line(number, &part) {
            return Err(line_too_long(number));
        }
        // A space stays behind, so that the rest is not offered to `quick` as a whole line.
        self.unfinished.drain(..cut);
        self.unfinished[0] = b' ';
        Ok(())
    }
}

pub fn line_too_long(number: u64) -> ReadError {
    ReadError(format!("line {number} is longer than the limit of 64 KiB"))
}

/// Empty, a spreadsheet's empty row, or a rule drawn across the page.
pub fn is_blank(line: &str) -> bool {
    let made_of = |marks: &[u8]| line.bytes().all(|byte| marks.contains(&byte));
    // Three quotes are no empty cell, but the edge of a Python docstring.
    (made_of(b" \t,;\"") && !line.contains("\"\"\"")) || (line.len() >= 3 && made_of(b" \t,;-=_*`"))
}
