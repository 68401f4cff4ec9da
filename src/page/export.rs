//! Everything that can be copied or saved, handed to the shell piece by piece.

use crate::draw::Scene;

/// A file that is made as it is handed over.
pub struct Export {
    pub file_name: String,
    /// The next bytes, and the share of the file that is done with them, from 0 to 1.
    pub pieces: Box<dyn Iterator<Item = (Vec<u8>, f64)>>,
}

impl Export {
    pub fn of_text(file_name: String, text: String) -> Export {
        Export { file_name, pieces: Box::new(std::iter::once((text.into_bytes(), 1.0))) }
    }
}

/// A picture for saving.
pub struct Figure {
    /// A word for the file's name.
    pub kind: &'static str,
    pub scene: Scene,
    /// What it shows, for those who cannot see it.
    pub title: String,
}

/// The values of a form, one a line, as `name=value`.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    /// The values with these names; `None` where a field is empty.
    pub fn named<const N: usize>(self, names: [&str; N]) -> [Option<&'a str>; N] {
        names.map(|name| {
            let value = self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
            value.map(str::trim).filter(|value| !value.is_empty())
        })
    }
}
