//! Time: a whole step plus a separate fraction, so that no step ever passes through a float.

use crate::notation::prose::{duration, roughly};
use crate::puzzle::AnyMove;
use crate::view::board_layout::Flight;

/// Speeds are in thousandths of a move a second, and time in microseconds.
const ONE_MOVE: u128 = 1_000_000_000;

/// A stop on the speed slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(u8);

impl Default for Speed {
    fn default() -> Speed {
        Speed(3)
    }
}

impl Speed {
    pub const ONE_A_SECOND: Speed = Speed(2);
    /// 10^18 moves a second, at which 64 disks take 18 seconds.
    pub const FASTEST: Speed = Speed(26);

    pub fn at_stop(stop: u64) -> Speed {
        Speed(stop.min(Speed::FASTEST.0.into()) as u8)
    }

    pub fn stop(self) -> u64 {
        self.0.into()
    }

    fn thousandths(self) -> u128 {
        const GENTLE: [u32; 11] =
            [250, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000, 100_000, 300_000];
        GENTLE
            .get(usize::from(self.0))
            .map_or_else(|| 10_u128.pow(u32::from(self.0) - 5), |&rate| rate.into())
    }

    pub fn describe(self) -> String {
        match self.thousandths() {
            slow @ ..1000 => format!("1 move every {} s", (1000 / slow) as u64),
            1000 => "1 move a second".into(),
            fast => format!("{} moves a second", roughly((fast / 1000) as u64)),
        }
    }

    pub fn time_for(self, moves: u64) -> String {
        duration((u128::from(moves) * 1000).div_ceil(self.thousandths()))
    }

    /// Above 30 moves a second, the disks that leave the rest at most three changes a second,
    /// which is the WCAG limit for flashes.
    pub fn blurred(self) -> u8 {
        match self.thousandths() {
            ..=30_000 => 0,
            fast => (fast / 3000).ilog2() as u8 + 1,
        }
    }

    /// Whether a screen reader can say one move before the next is made.
    pub fn is_speakable(self) -> bool {
        self.thousandths() <= 250
    }

    fn seconds_a_move(self) -> f64 {
        1000.0 / f64::from(self.thousandths().min(1_000_000) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

#[derive(Clone, Copy, Default)]
pub struct Playback {
    pub step: u64,
    /// `None` while paused.
    pub direction: Option<Direction>,
    /// Progress towards the next move, in parts of `ONE_MOVE`.
    owed: u128,
}

impl Playback {
    pub fn paused_at(step: u64) -> Playback {
        Playback { step, ..Playback::default() }
    }

    /// Starts with a move at once. At the far end, it starts over after a move's pause.
    pub fn play(&mut self, direction: Direction, last: u64) {
        (self.direction, self.owed) = (Some(direction), ONE_MOVE);
        if self.moves_left(last) == 0 {
            (self.step, self.owed) = (last - self.step, 0);
        }
    }

    pub fn moves_left(&self, last: u64) -> u64 {
        if self.direction == Some(Direction::Backwards) { self.step } else { last - self.step }
    }

    pub fn advance(&mut self, microseconds: u32, speed: Speed, last: u64) {
        let Some(direction) = self.direction else { return };
        self.owed += speed.thousandths() * u128::from(microseconds);
        let moves = (self.owed / ONE_MOVE).min(self.moves_left(last).into()) as u64;
        self.owed %= ONE_MOVE;
        self.step =
            if direction == Direction::Forwards { self.step + moves } else { self.step - moves };
        if self.moves_left(last) == 0 {
            self.direction = None;
        }
    }
}

/// The drawing catching up with a move that has already been made.
#[derive(Clone, Copy)]
pub struct Glide {
    pub flight: Flight,
    seconds: f64,
}

impl Glide {
    pub fn by_hand(made: impl Into<AnyMove>) -> Glide {
        let made = made.into();
        Glide::of_block(made.disk.bit(), made)
    }

    pub fn of_block(block: u64, AnyMove { from, to, .. }: AnyMove) -> Glide {
        let seconds = if block.is_power_of_two() { 0.4 } else { 0.9 };
        Glide { flight: Flight { block, from, to, progress: 0.0 }, seconds }
    }

    /// Lands a little before the next move starts.
    pub fn in_playback(made: AnyMove, speed: Speed) -> Glide {
        Glide { seconds: (speed.seconds_a_move() * 0.85).min(1.6), ..Glide::by_hand(made) }
    }

    pub fn hurry(&mut self) {
        self.seconds = self.seconds.min(0.4);
    }

    /// `None` once it has landed.
    pub fn after(mut self, microseconds: u32) -> Option<Glide> {
        self.flight.progress += f64::from(microseconds) / 1e6 / self.seconds;
        (self.flight.progress < 1.0).then_some(self)
    }
}
