//! Steps of the solution played as on the page, with a piece of a GIF for each frame.

use std::ops::RangeInclusive;

use super::figures;
use super::playback::{Glide, Speed};
use super::playhead::Playhead;
use crate::draw::board_layout::Flight;
use crate::draw::gif::{Gif, Rasteriser};
use crate::draw::{Scene, Viewport};
use crate::puzzle::Task;
use crate::solution::Track;

const SIZE: Viewport = Viewport { width: 1280.0, height: 720.0, em: 26.0 };

/// Google Slides refuses a GIF with more.
const MOST_FRAMES: u64 = 1000;

/// Times are in hundredths of a second, as in a GIF.
const SHORTEST_FRAME: u16 = 4;
const FIRST_REST: u16 = 100;
const LAST_REST: u16 = 200;

#[derive(Clone, Copy)]
struct Frame {
    step: u64,
    /// How far the move that leads to the step has got, while its disk is in the air.
    progress: Option<f64>,
    time: u16,
}

impl Frame {
    fn scene(self, task: Task) -> Scene {
        let at = Playhead { task, step: self.step };
        let mut board = at.board();
        if let (Some(made), Some(progress)) = (at.solution().move_at(at.step), self.progress) {
            board.flight = Some(Flight { progress, ..Glide::by_hand(made).flight });
            board.named = Some(made.disk);
        }
        figures::boards(&[(figures::step_caption(at), board)], 1, SIZE)
    }
}

/// The pieces of an `Export`.
pub fn pieces(
    task: Task,
    steps: RangeInclusive<u64>,
    speed: Speed,
    mut rasteriser: Rasteriser,
) -> impl Iterator<Item = (Vec<u8>, f64)> {
    let (frames, mut gif) = (frames(steps, speed), Gif::new(SIZE));
    let count = frames.len() as f64;
    let pieces = frames.into_iter().zip(1..).map(move |(frame, done)| {
        let pixels = rasteriser(frame.scene(task));
        (gif.add_frame(pixels, frame.time), f64::from(done) / count)
    });
    pieces.chain([(Gif::END.into(), 1.0)])
}

/// Each move is a flight and a rest. In a long film a flight has fewer frames, and takes as long.
fn frames(steps: RangeInclusive<u64>, speed: Speed) -> Vec<Frame> {
    let (first, last) = steps.into_inner();
    let move_time = (speed.seconds_a_move() * 100.0) as u16;
    let flight_time = ((speed.seconds_a_flight() * 100.0) as u16).min(move_time - SHORTEST_FRAME);
    let room = ((MOST_FRAMES - 1) / (last - first).max(1)) as u16 - 1;
    let in_flight = (flight_time / SHORTEST_FRAME).min(room);
    let time = flight_time / in_flight;

    let mut frames = vec![Frame { step: first, progress: None, time: FIRST_REST }];
    for step in (first..last).map(|before| before + 1) {
        let progress = |index| Some(f64::from(index) / f64::from(in_flight + 1));
        frames.extend((1..=in_flight).map(|index| Frame { step, progress: progress(index), time }));
        let rest = if step == last { LAST_REST } else { move_time - in_flight * time };
        frames.push(Frame { step, progress: None, time: rest });
    }
    frames
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_film_of_any_length_suits_slides_and_keeps_its_pace() {
        for (speed, time_a_move) in [("0.25", 400), ("2", 50), ("5", 20)] {
            for moves in 2..=256 {
                let frames = frames(0..=moves, speed.parse().unwrap());
                assert!(frames.len() <= 1000 && frames.iter().all(|frame| frame.time >= 4));
                let of_first_move = frames.iter().filter(|frame| frame.step == 1);
                assert_eq!(of_first_move.map(|frame| frame.time).sum::<u16>(), time_a_move);
                let at_rest = frames.iter().filter(|frame| frame.progress.is_none());
                assert!(at_rest.map(|frame| frame.step).eq(0..=moves));
            }
        }
    }
}
