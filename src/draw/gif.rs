//! Scenes of one size as a looping GIF, made a frame at a time.

use std::ops::Range;

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::palette::{HUES, Ink, Theme};
use super::{Scene, Viewport};
use crate::puzzle::Disk;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];
type Rgb = [u8; 3];

const IN_MEMORY: &str = "writing to memory cannot fail";

/// Turns a scene into rows of pixels, one for each of its units, in the light theme. Only a browser
/// has the fonts for that.
pub type Rasteriser = Box<dyn FnMut(Scene) -> Vec<Pixel>>;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    shades: Vec<Rgb>,
    /// Indices into `shades`, remembered since a picture has few colours and many pixels.
    nearest: FxHashMap<Pixel, u8>,
    width: usize,
    /// The frame before.
    shown: Vec<Pixel>,
}

impl Gif {
    /// What follows the last frame.
    pub const END: &[u8] = b";";

    pub fn new(size: Viewport) -> Gif {
        let (shades, width, height) = (shades(), size.width as u16, size.height as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, shades.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Gif { encoder, shades, nearest: FxHashMap::default(), width: width.into(), shown: vec![] }
    }

    /// The file's next bytes. A frame holds only the rectangle that differs from the one before.
    pub fn add_frame(&mut self, picture: Vec<Pixel>, centiseconds: u16) -> Vec<u8> {
        let (columns, rows) = self.changed_area(&picture);
        let lines = picture.chunks(self.width).take(rows.end).skip(rows.start);
        let area = lines.flat_map(|line| &line[columns.clone()]);
        let frame = Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: area.map(|&pixel| self.shade_of(pixel)).collect(),
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        };
        self.shown = picture;
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        std::mem::take(self.encoder.get_mut())
    }

    /// Its columns and rows. It has one pixel if nothing has changed, since a frame needs some.
    fn changed_area(&self, picture: &[Pixel]) -> (Range<usize>, Range<usize>) {
        let mut area: Option<(Range<usize>, Range<usize>)> = None;
        for (index, pixel) in picture.iter().enumerate() {
            if self.shown.get(index) != Some(pixel) {
                let (column, row) = (index % self.width, index / self.width);
                let (columns, rows) = area.get_or_insert((column..column, row..row));
                columns.start = columns.start.min(column);
                columns.end = columns.end.max(column + 1);
                rows.end = row + 1;
            }
        }
        area.unwrap_or((0..1, 0..1))
    }

    fn shade_of(&mut self, pixel: Pixel) -> u8 {
        let distance = |&index: &usize| -> u32 {
            let channels = self.shades[index].into_iter().zip(pixel);
            channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        let search = || (0..self.shades.len()).min_by_key(distance).unwrap_or(0) as u8;
        *self.nearest.entry(pixel).or_insert_with(search)
    }
}

/// The at most 256 colours of a GIF: the light theme's inks, and the shades between them that
/// smooth edges and text. They are the same in every frame, so nothing flickers.
fn shades() -> Vec<Rgb> {
    let mut shades = Vec::from_iter(blend(Ink::Paper, Ink::Text, 24));
    for ink in [Ink::Muted, Ink::Line, Ink::Accent, Ink::Wash] {
        shades.extend(blend(ink, Ink::Paper, 8));
    }
    for disk in (1..=HUES as u8).filter_map(Disk::new) {
        shades.extend(blend(Ink::Disk(disk), Ink::OnDisk(disk), 10));
        shades.extend(blend(Ink::Disk(disk), Ink::Paper, 4));
        shades.extend(blend(Ink::Rim(disk), Ink::Paper, 5));
        shades.extend(blend(Ink::Rim(disk), Ink::Disk(disk), 3));
    }
    shades.extend(blend(Ink::Text, Ink::Wash, 8));
    shades
}

/// An ink, and even steps from it that stop one short of another.
fn blend(from: Ink, towards: Ink, steps: u32) -> impl Iterator<Item = Rgb> {
    let [from, towards] = [from, towards].map(|ink| {
        let digits = Theme::Light.colour(ink).trim_start_matches('#');
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).unwrap_or(0).to_be_bytes();
        rgb.map(u32::from)
    });
    (0..steps).map(move |step| {
        [0, 1, 2].map(|at| ((from[at] * (steps - step) + towards[at] * step) / steps) as u8)
    })
}
