//! The tabs of the page.

mod check;
mod code;
mod game;
mod hand;
mod judge;
mod python;
mod quiz;
mod watch;

use super::mode::Tab;

/// In their order on the page. The first is the default.
pub const TABS: &[Tab] =
    &[watch::TAB, game::TAB, code::TAB, python::TAB, quiz::TAB, check::TAB, judge::TAB];
