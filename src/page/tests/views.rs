use super::shell::{assert_has, open};
use crate::draw::{Shape, Viewport};
use crate::puzzle::{Peg, Rules};
use crate::recursion::Run;
use crate::testing::{disks, naive};

#[test]
fn a_disk_offers_the_moves_on_either_side() {
    let run = Run::solving(Rules::Classic, disks(5), Peg::C);
    let moves = naive::Recursion::run(5, 2).moves;
    for disk in disks(5).largest_first() {
        for step in 0..32 {
            let mut own = (1..32).filter(|&at| moves[at as usize - 1].0 == disk.number());
            let expected = [own.clone().rfind(|&at| at < step), own.find(|&at| at > step)];
            assert_eq!(run.moves_around(disk, step), expected);
        }
    }
}

#[test]
fn a_flip_is_told_as_a_flip() {
    let mut shell = open("m=5&view=binary");
    shell.run("bit.flip=2");
    assert_eq!(shell.text("caption"), "Flipping bit 2 to 1 went 2 steps forwards.");
    shell.run("go.step=3 go.next");
    assert_has(
        shell.text("caption"),
        "Disk 3 moved from A to B: counting up to this step turns on bit 3",
    );
}

#[test]
fn a_tapped_node_is_forgotten_at_the_next_step_and_a_near_miss_snaps() {
    let mut shell = open("n=10&goal=C&view=graph");
    // The solution runs along the bottom, 27 pixels above the edge.
    shell.pointer("graph", "pointermove click", 300.0, 367.0);
    assert!([7, 8].contains(&shell.step()));
    shell.pointer("graph", "pointermove", 300.0, 367.0);
    shell.run("go.next");
    assert_has(shell.text("node-text"), "Now at");
}

#[test]
fn the_list_and_its_download_agree() {
    let mut shell = open("view=moves");
    shell.run("list.format=trace set.disks=4");
    assert_has(shell.text("move-list"), "hanoi(4,");
    assert_eq!(shell.get("range-format", "value"), "trace");
    assert_has(shell.export("view", "").unwrap().0, "hanoi-trace-4-disks");
}

#[test]
fn a_range_takes_its_placeholders_and_refuses_nothing_at_all() {
    let mut shell = open("m=6&view=moves");
    let mut lines = |fields| shell.export("moves", fields).map(|(_, text)| text.lines().count());
    assert_eq!(lines("count=All\nfrom=start"), Some(7));
    assert_eq!(lines("from=here\ncount="), Some(2));
    assert_eq!(lines("from=\ncount=0"), None);
    assert_eq!(shell.get("app", "invalid"), "range-count");
}

#[test]
fn a_chosen_zoom_outlasts_stepping() {
    let mut shell = open("n=8&m=1");
    shell.run("zoom.tree=out zoom.tree=out call.into call.over go.next");
    assert_eq!(shell.get("tree-zoom", "aria-valuetext"), "6 disks");
}

#[test]
fn a_clicked_call_is_the_highlighted_one() {
    let mut shell = open("m=1&goal=C");
    shell.run("call.pick=0");
    shell.pointer("tree", "click", 560.0, 90.0);
    assert_eq!((shell.step(), shell.text("stack-title")), (7, "Call stack, 3 deep".into()));
    assert_has(shell.text("call-text"), "Next, hanoi(1, A, C, B) returns");
}

#[test]
fn the_stack_names_lines_as_the_source_text_numbers_them() {
    for language in ["pseudo", "python", "java", "c", "js"] {
        let shell = open(&format!("code={language}"));
        let mut lines = shell.nodes["code"].children.iter().map(|child| child.words());
        let number = 1 + lines.position(|line| line.contains("hanoi(n - 1")).unwrap();
        assert_has(shell.text("stack"), &format!("line {number}"));
    }
}

#[test]
fn a_list_scrolled_during_play_waits_for_play_to_catch_up() {
    let mut shell = open("n=10&view=moves&speed=10&play=1");
    shell.run("list.scroll=50");
    let ahead = shell.text("move-list");
    shell.pass(20, 100.0);
    assert_eq!(shell.text("move-list"), ahead);
    shell.pass(100, 100.0);
    assert_has(shell.text("move-list"), &format!("{} disk", shell.step()));
}

#[test]
fn a_trace_opens_at_its_outermost_call() {
    assert!(open("n=40&view=moves&format=trace").text("move-list").starts_with("hanoi(40,"));
}

#[test]
fn a_phone_shows_the_letters_of_three_disks_and_a_tap_names_a_node() {
    let mut shell = open("goal=C&view=graph");
    shell.app.resize("graph", Viewport { width: 300.0, height: 288.0, em: 16.0 });
    let is_top = |shape| match shape {
        Shape::Label { text, at, .. } if text == "BBB" => Some(at),
        _ => None,
    };
    let top = shell.app.scene("graph").unwrap().shapes.into_iter().find_map(is_top).unwrap();
    shell.pointer("graph", "pointerleave click", top.x, top.y);
    assert_eq!(shell.text("node-text"), "BBB, off the thick line");
}

#[test]
fn the_plot_has_round_ticks_on_both_axes() {
    for (link, ticks) in [
        ("n=4", ["20", "80", "3"]),
        ("n=10&log=1", ["100", "10,000", "7"]),
        ("n=64", ["1.5×10¹⁹", "10¹⁹", "60"]),
    ] {
        let shapes = open(&format!("view=count&{link}")).app.scene("plot").unwrap().shapes;
        for tick in ticks {
            assert!(
                shapes.iter().any(|it| matches!(it, Shape::Label { text, .. } if text == tick)),
                "{tick}"
            );
        }
    }
}
