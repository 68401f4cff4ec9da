//! How much of the tree or the graph is in sight, as the largest disk that moves in the window.

use super::explain;
use crate::notation::ReadError;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::Screen;
use crate::page::command::{Argument, own_disk, parse_own_disk};
use crate::puzzle::{Disk, DiskCount};

#[derive(Default)]
pub struct Zoom(Option<Setting>);

#[derive(Clone, Copy)]
struct Setting {
    largest: Disk,
    /// It holds only for the number of disks that it was made with.
    disks: DiskCount,
    /// The user's own choice stays. Any other follows the debugger.
    is_chosen: bool,
}

pub enum ZoomChange {
    In,
    Out,
    /// A stop of the slider, from the whole solution at 1 to a single disk at n.
    ToStop(Disk),
}

impl Argument for ZoomChange {
    fn read(text: &str) -> Result<ZoomChange, ReadError> {
        match text {
            "in" => Ok(ZoomChange::In),
            "out" => Ok(ZoomChange::Out),
            _ => Disk::read(text).map(ZoomChange::ToStop),
        }
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["in", "out", "1", "3", "60"]
    }
}

impl Zoom {
    pub fn get(&self, disks: DiskCount) -> Disk {
        self.setting(disks).map_or(usual(disks), |setting| setting.largest)
    }

    fn setting(&self, disks: DiskCount) -> Option<Setting> {
        self.0.filter(|setting| setting.disks == disks)
    }

    /// Unless the user has zoomed, shows a call for this disk whole, but no closer than usual.
    pub fn take_in(&mut self, disk: Disk, disks: DiskCount) {
        if !self.setting(disks).is_some_and(|setting| setting.is_chosen) {
            self.0 = Some(Setting { largest: disk.max(usual(disks)), disks, is_chosen: false });
        }
    }

    pub fn change(&mut self, change: ZoomChange, disks: DiskCount) -> Result<(), ReadError> {
        let zoom = self.get(disks);
        let next = match change {
            ZoomChange::In => zoom.smaller(),
            ZoomChange::Out => zoom.larger(),
            ZoomChange::ToStop(stop) => Disk::new(mirrored(own_disk(stop, disks)?, disks)),
        };
        let largest = next.unwrap_or(zoom).min(disks.largest());
        self.0 = Some(Setting { largest, disks, is_chosen: true });
        Ok(())
    }

    pub fn show(&self, slider: &str, disks: DiskCount, screen: &mut Screen) {
        screen.attr(slider, "max", disks);
        screen.value(slider, mirrored(self.get(disks), disks));
        screen.attr(slider, "aria-valuetext", explain::disks(self.get(disks).tower()));
    }

    pub fn read(&mut self, link: &mut PairReader, disks: DiskCount) {
        let largest = link.get("zoom", |text| parse_own_disk(text, disks));
        self.0 = largest.map(|largest| Setting { largest, disks, is_chosen: true });
    }

    pub fn write(&self, link: &mut Pairs, disks: DiskCount) {
        if self.get(disks) != usual(disks) {
            link.add("zoom", &self.get(disks));
        }
    }
}

/// The slider counts from the largest disk, so that right is in.
fn mirrored(disk: Disk, disks: DiskCount) -> u8 {
    disks.get() + 1 - disk.number()
}

/// Up to five disks fit whole.
fn usual(disks: DiskCount) -> Disk {
    if disks.get() <= 5 { disks.largest() } else { const { Disk::new(4).unwrap() } }
}
