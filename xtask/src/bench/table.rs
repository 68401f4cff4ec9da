//! Markdown tables, and the figures in them.

pub fn print_header(titles: &[&str]) {
    println!();
    print_row(titles);
    println!("{}|", "|---".repeat(titles.len()));
}

pub fn print_row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn milliseconds(seconds: f64) -> String {
    format!("{:.0} ms", seconds * 1e3)
}

/// Prints a row for pairs of our time and a rival's.
pub fn print_race(work: &str, rival: &str, mut pairs: Vec<(f64, f64)>) {
    let rounds = pairs.len();
    let ratio = |(ours, theirs): &(f64, f64)| theirs / ours;
    pairs.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    let [least, median, greatest] =
        [0, rounds / 2, rounds - 1].map(|index| figure(ratio(&pairs[index])));
    let time = milliseconds(pairs[rounds / 2].0);
    print_row(&[work, &time, rival, &format!("{median}× ({least}–{greatest})")]);
}

fn figure(value: f64) -> String {
    if value < 10.0 { format!("{value:.2}") } else { format!("{value:.0}") }
}
