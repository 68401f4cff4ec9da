//! Every sentence of Watch, held against a replay of the moves on plain stacks.

use super::shell::{Shell, assert_has, open};
use crate::draw::palette::Ink;
use crate::draw::{Shape, Viewport};
use crate::notation::names::Named;
use crate::prose::duration;
use crate::puzzle::Rules;
use crate::random::Random;

/// A move as its disk and the letters of its pegs.
type Made = (usize, String, String);

struct Replay {
    moves: Vec<Made>,
    /// For each step, each disk's peg, from disk 1 at index 1.
    pegs: Vec<Vec<String>>,
}

impl Replay {
    /// Plays the list that the page hands out, and refuses any illegal move in it.
    fn of(shell: &mut Shell, disks: usize) -> Replay {
        let list = shell.export("moves", "").unwrap().1;
        let mut replay = Replay { moves: Vec::new(), pegs: vec![vec!["A".into(); disks + 1]] };
        for line in list.lines() {
            let (disk, from, to) = named_move(line, "Disk _ moved from _ to _").unwrap();
            let mut pegs = replay.pegs.last().unwrap().clone();
            assert!(pegs[disk] == from && pegs[1..disk].iter().all(|it| *it != from && *it != to));
            pegs[disk] = to.clone();
            replay.pegs.push(pegs);
            replay.moves.push((disk, from, to));
        }
        replay
    }
}

/// The words that stand where the pattern has `_`, at its first match.
fn blanks(text: &str, pattern: &str) -> Option<Vec<String>> {
    let text = text.replace(',', "");
    let words: Vec<_> = text.split([' ', '.', ':']).filter(|word| !word.is_empty()).collect();
    let pattern: Vec<_> = pattern.split(' ').collect();
    let fits =
        |window: &&[&str]| window.iter().zip(&pattern).all(|(word, it)| *it == "_" || word == it);
    let found = words.windows(pattern.len()).find(fits)?.iter().zip(&pattern);
    Some(found.filter(|(_, it)| **it == "_").map(|(word, _)| word.to_string()).collect())
}

fn named_move(text: &str, pattern: &str) -> Option<Made> {
    let [disk, from, to] = blanks(text, pattern)?.try_into().unwrap();
    Some((number(&disk), from, to))
}

fn number(word: &str) -> usize {
    word.replace(',', "").parse().unwrap()
}

/// Returns the kind of sentence. A caption of no known kind fails.
fn check_caption(
    caption: &str,
    command: &str,
    [before, step]: [usize; 2],
    base: usize,
    replay: &Replay,
) -> &'static str {
    let (distance, last) = (step.abs_diff(before), replay.moves.len());
    assert!(!caption.contains("Solved!") || step == last);
    let carried = blanks(caption, "Disks _ to _ went from _ to _").or_else(|| {
        let words = blanks(caption, "Disk _ went from _ to _")?;
        Some([&words[..1], &words].concat())
    });
    if let Some(made) = named_move(caption, "Disk _ moved from _ to _") {
        assert_eq!(made, replay.moves[step - 1]);
        let way = if step < before { "back" } else { "ahead" };
        let leap = (distance > 1).then(|| vec![way.to_owned()]);
        assert_eq!(blanks(caption, "Jumped _ to this move"), leap);
        assert!(step + 1 != before, "a move was taken back");
        if let Some(digit) = blanks(caption, "turns on bit _").or(blanks(caption, "raises digit _"))
        {
            let digit_at = |step| step / base.pow(number(&digit[0]) as u32 - 1) % base;
            assert_eq!(digit_at(step), digit_at(step - 1) + 1);
        }
        assert!(!caption.contains("odd step") || (step % 2 == 1 && made.0 == 1));
        assert!(!caption.contains("even step") || (step % 2 == 0 && made.0 != 1));
        assert!(!caption.contains("base case") || caption.contains("(1,"));
        if leap.is_some() { "leap" } else { "move" }
    } else if let Some((disk, to, from)) = named_move(caption, "disk _ returned from _ to _") {
        assert_eq!((before, &(disk, from, to)), (step + 1, &replay.moves[step]));
        "taken back"
    } else if let Some([smallest, largest, from, to]) = carried.as_deref() {
        for disk in 1..replay.pegs[0].len() {
            let ends = (&replay.pegs[before][disk], &replay.pegs[step][disk]);
            let is_named = (number(smallest)..=number(largest)).contains(&disk);
            assert!(if is_named { ends == (from, to) } else { ends.0 == ends.1 });
        }
        let moves = blanks(caption, "made _").or(blanks(caption, "in _ moves")).unwrap();
        assert_eq!(number(&moves[0]), step - before);
        "block"
    } else if let Some([_, digit, value, steps, _, way]) =
        blanks(caption, "Flipping _ _ to _ went _ _ _").as_deref()
    {
        assert_eq!(command, format!("bit.flip={digit}"));
        assert_eq!(step / base.pow(number(digit) as u32 - 1) % base, number(value));
        assert!(distance > 0 && (number(steps), way == "back") == (distance, step < before));
        "flip"
    } else if let Some(words) = blanks(caption, "Raising digit _ would pass the last step _") {
        assert!(distance == 0 && number(&words[1]) == last);
        assert!(step + base.pow(number(&words[0]) as u32 - 1) > last);
        "no flip"
    } else if let Some(moves) = blanks(caption, "made _ more") {
        assert_eq!(number(&moves[0]), step - before);
        "rest of a call"
    } else if caption.contains(" called") || caption.contains(" returned") {
        assert!(distance == 0 || command == "click");
        "call"
    } else {
        assert_eq!(step, 0);
        "start"
    }
}

fn check_view(shell: &Shell, view: &str, step: usize, replay: &Replay) {
    let pegs = &replay.pegs[step];
    if let Some(words) = blanks(&shell.text("why"), "Disk _ is on _") {
        assert_eq!(pegs[number(&words[0])], words[1]);
    }
    match view {
        "recursion" => {
            let next = named_move(&shell.text("call-text"), "moves disk _ from _ to _");
            assert!(next.is_none_or(|next| next == replay.moves[step]));
        }
        "binary" => {
            let named = blanks(&shell.text("bit-text"), "a move of disk _");
            assert_eq!(
                named.map(|it| number(&it[0])),
                step.checked_sub(1).map(|it| replay.moves[it].0)
            );
            let sum = shell.text("bit-sum");
            let terms = sum.rsplit(['=', 'p']).next().unwrap().split('+');
            assert_eq!(terms.map(|term| number(term.trim())).sum::<usize>(), step);
        }
        "graph" => {
            let word: String = pegs[1..].iter().rev().cloned().collect();
            assert_eq!(shell.text("node-text"), format!("Now at {word}, step {step}"));
        }
        "moves" => {
            for row in shell.nodes["move-list"].children.iter().map(|child| child.words()) {
                let words = blanks(&row, "_ disk _ from _ to _").unwrap();
                assert_eq!(
                    Some(&replay.moves[number(&words[0]) - 1]),
                    named_move(&row, "disk _ from _ to _").as_ref()
                );
            }
        }
        _ => {
            let (last, sum) = (replay.moves.len(), shell.text("count-sum"));
            let (total, terms) = sum.split(" with").next().unwrap().split_once(" = ").unwrap();
            assert_eq!([number(total), terms.split(" + ").map(number).sum()], [last; 2]);
            assert_has(shell.text("count-table"), &format!("{}{last}", pegs.len() - 1));
            let goal = &replay.moves[last - 1].2;
            let marked =
                shell.markup("count-times").split("aria-current").nth(1).unwrap().to_owned();
            let marked = marked.split("\"tr\"").next().unwrap();
            assert_has(marked, &format!("to {goal}"));
            assert_has(marked, &duration(last as u128));
        }
    }
}

#[test]
fn every_sentence_of_watch_is_true_of_a_replay() {
    let (mut random, mut kinds) = (Random(18), std::collections::BTreeSet::new());
    let views = ["recursion", "binary", "graph", "moves", "count"];
    for (&rules, view) in Rules::ALL.iter().flat_map(|rules| views.map(|view| (rules, view))) {
        for round in 0..8 {
            let (disks, goal) = (1 + random.below(5), ["B", "C"][round % 2]);
            // An embed leaves the view out, but its keys still work.
            let (mut shell, is_hidden) = (Shell::new(), round >= 6);
            let link = format!(
                "rules={}&n={disks}&goal={goal}&view={view}&embed={is_hidden}",
                rules.name()
            );
            if !shell.send("set.link", &link) {
                break;
            }
            let replay = Replay::of(&mut shell, disks as usize);
            for _ in 0..60 {
                let (before, any_step) =
                    (shell.step(), random.below(replay.moves.len() as u64 + 1));
                let command = match (random.below(12), view) {
                    (0, _) => "go.next".into(),
                    (1, _) => "go.previous".into(),
                    (2, _) => ["go.first", "go.last"][random.below(2) as usize].into(),
                    (3, _) => format!("go.step={any_step}"),
                    (4, "recursion") if !is_hidden => "click".into(),
                    (_, "recursion") => format!(
                        "call.{}",
                        ["into", "over", "out", "back"][random.below(4) as usize]
                    ),
                    (_, "binary") => format!("bit.flip={}", 1 + random.below(disks)),
                    (_, "moves") => format!("list.row={any_step}"),
                    _ => format!("go.step={any_step}"),
                };
                let caption_before = shell.text("caption");
                if command == "click" {
                    shell.pointer(
                        "tree",
                        "click",
                        5.0 + random.below(590) as f64,
                        random.below(200) as f64,
                    );
                } else {
                    shell.run(&command);
                }
                let (caption, steps) =
                    (shell.text("caption"), [before as usize, shell.step() as usize]);
                println!("{link} {command} {steps:?}: {caption}");
                if caption != caption_before || before != shell.step() {
                    let base = rules.counter_base().unwrap_or(2) as usize;
                    kinds.insert(check_caption(&caption, &command, steps, base, &replay));
                }
                shell.run(&format!("sense.disk={}", 1 + random.below(disks)));
                if !is_hidden {
                    check_view(&shell, view, steps[1], &replay);
                }
            }
        }
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn with_four_pegs_only_the_disks_on_the_move_are_a_blur() {
    let replay = Replay::of(&mut open("n=64&rules=four-pegs"), 64);
    for start in [0, 700, 9000, 9200, 17_000] {
        let mut shell = open(&format!("n=64&m={start}&rules=four-pegs&speed=50&play=1"));
        shell.pass(1, 100.0);
        // A third of a second is 16 moves.
        let nearby = &replay.moves[shell.step() as usize / 16 * 16..][..16];
        let is_fast = |disk: &usize| nearby.iter().filter(|made| made.0 == *disk).count() > 1;
        let fast: Vec<_> = (1..=64).filter(is_fast).collect();
        let blurred =
            shell.app.scene("towers").unwrap().shapes.into_iter().filter_map(|shape| match shape {
                Shape::Box { ink: Ink::Blur(disk), .. } => Some(usize::from(disk.number())),
                _ => None,
            });
        assert!(blurred.collect::<std::collections::BTreeSet<_>>().iter().eq(&fast));
        if start == 9000 {
            let caption =
                format!("Disks {} to {} move too fast to follow.", fast[0], fast[fast.len() - 1]);
            assert_eq!(shell.text("caption"), caption);
        }
    }
}

#[test]
fn a_click_on_a_call_in_the_trace_goes_to_where_it_is_made() {
    let mut shell = open("n=5&goal=C&view=moves&format=trace");
    shell.app.resize("move-list", Viewport { width: 600.0, height: 2000.0, em: 16.0 });
    shell.draw();
    assert_has(shell.markup("move-list"), r#""value":"17 4""#);
    assert!(shell.send("list.call", "17 4"));
    assert_eq!(shell.word(), "CBBBB");
    assert_eq!(
        shell.text("caption"),
        "Here hanoi(4, B, C, A) is called, to carry 4 disks from B to C."
    );
}
