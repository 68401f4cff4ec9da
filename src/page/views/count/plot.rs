//! Moves against disks, under every set of rules.

use std::rc::Rc;

use crate::draw::{Ink, Scene, Viewport, point, text_width};
use crate::prose::Grouped;
use crate::puzzle::{Disk, DiskCount, Peg, Rules, Task};
use crate::solution::lengths;

/// The moves for 1, 2, … disks under one set of rules.
pub struct Series {
    pub rules: Rules,
    pub goal: Peg,
    pub moves: Rc<Vec<u64>>,
}

/// Every set of rules, the one with most moves first. The task's own rules go to its goal, and the
/// others to their last peg.
pub fn all_series(task: Task) -> Vec<Series> {
    let series = |&rules: &Rules| {
        let goal = if rules == task.rules { task.destination() } else { rules.last_peg() };
        Series { rules, goal, moves: lengths(rules, goal) }
    };
    let mut all: Vec<_> = Rules::ALL.iter().map(series).collect();
    let plotted = disks_plotted(task.disks());
    let compared = all.iter().map(|series| series.moves.len()).fold(plotted, usize::min);
    all.sort_by_key(|series| std::cmp::Reverse(series.moves[compared - 1]));
    all
}

/// With fewer than four disks the lines have yet to part.
fn disks_plotted(disks: DiskCount) -> usize {
    disks.get().max(4).into()
}

/// Round numbers from the first above 0 to at most `most`, and no more than `room` of them.
fn round_numbers(most: u64, room: u64) -> impl Iterator<Item = u64> {
    let strides = (0..19).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
    let stride = strides.into_iter().find(|stride| most / stride <= room).unwrap_or(most);
    (1..=most / stride).map(move |count| count * stride)
}

fn move_ticks(most: u64, is_log: bool, room: u64) -> Vec<u64> {
    if !is_log {
        return [0].into_iter().chain(round_numbers(most, room)).collect();
    }
    let stride = u64::from(most.ilog10()).div_ceil(room).max(1);
    (0..=most.ilog10()).step_by(stride as usize).map(|power| 10_u64.pow(power)).collect()
}

/// "20,000", "10⁹" or "1.5×10¹⁹". A tick has at most two digits that are not 0.
fn tick_label(moves: u64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if moves < 1_000_000 {
        return Grouped(moves).to_string();
    }
    let power = moves.ilog10();
    let raised: String =
        power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    match moves / 10_u64.pow(power - 1) {
        10 => format!("10{raised}"),
        tenths => format!("{}×10{raised}", tenths as f64 / 10.0),
    }
}

/// Each line is named at its end, and that of the task's rules is heavier.
pub fn plot(task: Task, is_log: bool, viewport: Viewport) -> Scene {
    let all = all_series(task);
    let Viewport { width, height, em } = viewport;
    let (size, chosen, disks) = (em * 0.72, task.rules, disks_plotted(task.disks()));
    let most =
        all.iter().flat_map(|series| series.moves.iter().take(disks)).copied().max().unwrap_or(1);
    let (top, bottom) = (em * 1.6, height - em * 2.1);
    let ticks = move_ticks(most, is_log, (((bottom - top) / (em * 1.3)) as u64).clamp(2, 6));
    let widest_tick = ticks.iter().map(|&it| text_width(&tick_label(it), size)).fold(0.0, f64::max);
    let (left, right) = (widest_tick + em, width - text_width("Four pegs", size) - em * 1.2);
    let scale = |moves: u64| if is_log { (moves as f64).log2() } else { moves as f64 };
    let place = |index: usize, moves: u64| {
        let across = index as f64 / (disks - 1) as f64;
        let up = scale(moves) / scale(most).max(1.0);
        point(left + (right - left) * across, bottom - (bottom - top) * up)
    };

    let mut scene = Scene::new(viewport);
    let corner = point(left, bottom);
    let (mut axes, mut grid) =
        (vec![[point(left, top), corner], [corner, point(right, bottom)]], Vec::new());
    for moves in ticks {
        let (at, text) = (place(0, moves), tick_label(moves));
        axes.push([point(left - em * 0.25, at.y), at]);
        grid.push([at, point(right, at.y)]);
        let x = left - em * 0.5 - text_width(&text, size) / 2.0;
        scene.label(point(x, at.y), &text, size, Ink::Muted);
    }
    for count in round_numbers(disks as u64, (((right - left) / (em * 2.0)) as u64).clamp(2, 10)) {
        let x = place(count as usize - 1, 1).x;
        axes.push([point(x, bottom), point(x, bottom + em * 0.25)]);
        scene.label(point(x, bottom + em * 0.8), count, size, Ink::Muted);
    }
    scene.segments(grid, Ink::Wash, 1.0);
    scene.segments(axes, Ink::Line, 1.0);
    let upright = if is_log { "moves (log scale)" } else { "moves" };
    let x = em * 0.3 + text_width(upright, size) / 2.0;
    scene.label(point(x, em * 0.6), upright, size, Ink::Muted);
    scene.label(point((left + right) / 2.0, bottom + em * 1.6), "disks", size, Ink::Muted);

    // The series come steepest first, so each name goes no higher than the one before.
    let mut highest = top;
    for (series, place_in_order) in all.iter().zip(0..) {
        let plotted = series.moves.iter().take(disks);
        let points: Vec<_> = plotted.enumerate().map(|(index, &it)| place(index, it)).collect();
        let Some(&end) = points.last() else { continue };
        let ink = Disk::new(2 * place_in_order + 2).map_or(Ink::Line, Ink::Disk);
        let stroke = if series.rules == chosen { 3.5 } else { 1.5 };
        scene.line(&points, ink, stroke);
        scene.dot(end, 3.5, ink);

        let title = series.rules.title();
        let reach = text_width(title, size) / 2.0 + em * 0.5;
        let mut at = point(end.x + reach, end.y);
        if points.len() == disks {
            let lines_below = all.len() as f64 - f64::from(place_in_order) - 1.0;
            at.y = end.y.min(bottom - size * (0.5 + 1.2 * lines_below)).max(highest);
            highest = at.y + size * 1.2;
        } else if place_in_order == 0 {
            // It is cut short by its limit, and the next line passes close on its right.
            at.x = end.x - reach;
        } else {
            at = point(end.x, end.y - size);
        }
        scene.label(at, title, size, if series.rules == chosen { Ink::Text } else { Ink::Muted });
    }
    scene
}
