//! The one way in for files: any usual encoding and line ending becomes UTF-8 with LF.

use std::borrow::Cow;

use super::ReadError;

const CTRL_Z: u8 = 0x1a;

/// Receives decoded text, in pieces cut anywhere.
pub type TextSink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), ReadError>;

/// Decodes a file that arrives in chunks. Bytes that are not UTF-8 are passed on unchanged.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that mean nothing until more arrive: part of a BOM or of a UTF-16 character.
    undecided: Vec<u8>,
    line_ends: LineEnds,
    /// The first bytes of the file, which tell what it is if it is not text.
    signature: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Decoder {
    pub fn feed(&mut self, chunk: &[u8], sink: TextSink) -> Result<(), ReadError> {
        self.signature.extend(chunk.iter().take(4 - self.signature.len()));
        self.decode(chunk, sink).map_err(|error| match self.signature[..] {
            [b'P', b'K', 3, 4] | [b'P', b'K', 5, 6] => ReadError(ZIP.into()),
            _ => error,
        })
    }

    fn decode(&mut self, chunk: &[u8], sink: TextSink) -> Result<(), ReadError> {
        if let Some(Encoding::Utf8) = self.encoding {
            return self.line_ends.feed(chunk, sink);
        }
        let mut bytes = std::mem::take(&mut self.undecided);
        bytes.extend_from_slice(chunk);
        let mut start = 0;
        if self.encoding.is_none()
            && let Some((encoding, bom)) = sniff(&bytes)
        {
            (self.encoding, start) = (Some(encoding), bom);
        }
        let bytes = &bytes[start..];
        let (text, used) = match self.encoding {
            None => (Cow::default(), 0),
            Some(Encoding::Utf8) => (Cow::Borrowed(bytes), bytes.len()),
            Some(Encoding::Utf16 { big_endian }) => {
                let (text, used) = from_utf16(bytes, big_endian);
                (Cow::Owned(text.into_bytes()), used)
            }
        };
        self.undecided = bytes[used..].to_vec();
        self.line_ends.feed(&text, sink)
    }

    pub fn finish(&mut self, sink: TextSink) -> Result<(), ReadError> {
        let rest = std::mem::take(&mut self.undecided);
        match (self.encoding, &rest[..]) {
            (_, [] | [CTRL_Z]) => Ok(()),
            (None, _) => self.line_ends.feed(&rest, sink),
            _ => Err(ReadError("the file ends in the middle of a UTF-16 character".into())),
        }
    }
}

/// The encoding and the length of its BOM, or `None` while too few bytes have come.
fn sniff(start: &[u8]) -> Option<(Encoding, usize)> {
    Some(match start {
        [] | [_] | [0xef, 0xbb] => return None,
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
        [0xff, 0xfe, ..] => (Encoding::Utf16 { big_endian: false }, 2),
        [0xfe, 0xff, ..] => (Encoding::Utf16 { big_endian: true }, 2),
        _ => (Encoding::Utf8, 0),
    })
}

/// The text of the whole characters, and how many bytes they took.
fn from_utf16(bytes: &[u8], big_endian: bool) -> (String, usize) {
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut pairs = bytes.as_chunks().0;
    if let [before @ .., last] = pairs
        && (0xd800..0xdc00).contains(&unit(*last))
    {
        pairs = before;
    }
    let characters = char::decode_utf16(pairs.iter().map(|pair| unit(*pair)));
    (characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(), 2 * pairs.len())
}

/// Turns CR and CRLF into LF, drops a final Ctrl-Z and stops at the first sign of a binary file.
#[derive(Default)]
struct LineEnds {
    after_cr: bool,
    after_ctrl_z: bool,
    converted: Vec<u8>,
}

impl LineEnds {
    fn feed(&mut self, mut text: &[u8], sink: TextSink) -> Result<(), ReadError> {
        if text.is_empty() {
            return Ok(());
        }
        if std::mem::take(&mut self.after_ctrl_z) {
            sink(&[CTRL_Z])?;
        }
        if std::mem::take(&mut self.after_cr) {
            text = text.strip_prefix(b"\n").unwrap_or(text);
        }
        match text {
            [before @ .., CTRL_Z] => (text, self.after_ctrl_z) = (before, true),
            [.., b'\r'] => self.after_cr = true,
            _ => {}
        }
        self.converted.clear();
        while let Some(at) = memchr::memchr2(b'\r', 0, text) {
            self.converted.extend_from_slice(&text[..at]);
            if text[at] == 0 {
                sink(&self.converted)?;
                return Err(ReadError(NOT_TEXT.into()));
            }
            text = &text[at + 1..];
            if !text.starts_with(b"\n") {
                self.converted.push(b'\n');
            }
        }
        if self.converted.is_empty() {
            return sink(text);
        }
        self.converted.extend_from_slice(text);
        sink(&self.converted)
    }
}

const NOT_TEXT: &str =
    "this is not a text file (it holds a NUL byte); save it as plain text or CSV, in UTF-8";

const ZIP: &str = "this is not a text file but a zip archive; unpack it first, or if it is a Word \
    or Excel file, save it as plain text or CSV";

/// A line as text. The one stray byte that matters is the no-break space of Windows code pages.
pub fn to_text(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(line) {
        return Cow::Borrowed(text);
    }
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        text.push_str(chunk.valid());
        match chunk.invalid() {
            [] => {}
            [0xa0] => text.push(' '),
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
    Cow::Owned(text)
}

/// Trims text and undoes what word processors and input methods do to plain characters.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && byte != CTRL_Z) {
        return Cow::Borrowed(text.trim());
    }
    let plain = text.chars().filter_map(|character| match character {
        '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {
            None
        }
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        _ if character.is_whitespace() && !character.is_ascii() => Some(' '),
        _ => Some(character),
    });
    Cow::Owned(plain.collect::<String>().trim().to_owned())
}
