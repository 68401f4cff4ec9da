//! What leaves the page is what it showed.

use super::shell::{Shell, assert_has, open};
use crate::draw::{Scene, Setting, Shape, code_width, text_width};
use crate::page::markup::{Child, Node};

fn words(node: &Node) -> Vec<String> {
    let of_child = |child: &Child| match child {
        Child::Text(text) => text.split([' ', '(', ',']).map(String::from).collect(),
        Child::Element(node) => words(node),
    };
    node.children.iter().flat_map(of_child).collect()
}

/// Each label with its left and right ends and its height on the page.
fn labels(scene: &Scene) -> Vec<(&str, [f64; 2], f64)> {
    let labels = scene.shapes.iter().filter_map(|shape| {
        let Shape::Label { at, setting, text, size, .. } = shape else { return None };
        let ends = match setting {
            Setting::Centred => [-0.5, 0.5].map(|side| at.x + side * text_width(text, *size)),
            Setting::Code => [at.x, at.x + code_width(text.chars().count(), *size)],
        };
        Some((&text[..], ends, at.y))
    });
    labels.collect()
}

#[test]
fn a_saved_view_holds_the_words_on_screen_and_cuts_none_off() {
    let views = [
        ("recursion&code=java", &["stack-title", "stack", "code", "call-text", "tree-text"][..]),
        ("binary", &["bit-sum", "bit-text", "bit-reading"]),
        ("graph", &["graph-text", "node-text"]),
        ("moves&format=trace&order=spare-to", &["move-list"]),
        ("count", &["recurrence", "count-sum", "closed-form", "count-table", "count-times"]),
    ];
    for rules in ["classic", "adjacent", "cyclic", "four-pegs"] {
        for (place, (view, ids)) in
            ["n=5&m=11", "n=40&m=last"].iter().flat_map(|it| views.map(|view| (it, view)))
        {
            let (mut shell, link) = (open(""), format!("rules={rules}&{place}&goal=B&view={view}"));
            if !shell.send("set.link", &link) {
                continue;
            }
            let (scene, name) = shell.app.begin_picture("view", "").unwrap();
            assert_has(name, if rules == "classic" { "-disks-to-B-step" } else { rules });
            let labels = labels(&scene);
            for (text, [left, right], _) in &labels {
                assert!(*left >= 0.0 && *right <= scene.width, "{link}: {text} is cut off");
            }
            let saved =
                labels.iter().map(|label| label.0).collect::<Vec<_>>().join(" ").replace(',', "");
            assert_has(&saved, &format!("from A to B step {}", shell.step()));
            for word in ids.iter().flat_map(|id| words(&shell.nodes[*id])) {
                assert!(saved.contains(&word), "{link}: {word} is not saved");
            }
        }
    }
    assert_has(open("view=count&log=1").export("view", "").unwrap().1, "log scale");
}

#[test]
fn a_failing_line_is_saved_in_red() {
    let mut shell = open("mode=code&fn=if1-move-ft.call-m1-fst.move-ft.call-m1-fst&pane=debug");
    let red = crate::draw::palette::Theme::Light.colour(crate::draw::Ink::Fault);
    shell.run("go.first");
    assert!(!shell.export("view", "").unwrap().1.contains(red));
    shell.run("go.last");
    assert_has(shell.export("view", "").unwrap().1, red);
}

#[test]
fn a_trace_is_saved_in_the_order_shown() {
    let mut shell = open("goal=C&view=moves&format=trace&order=spare-to");
    assert!(shell.export("moves", "format=trace").unwrap().1.starts_with("hanoi(3, A, B, C)"));
}

#[test]
fn the_captions_of_a_sheet_keep_apart() {
    let (scene, _) = open("n=64&m=9223372036854775813").app.begin_picture("sheet", "").unwrap();
    let mut captions = labels(&scene);
    captions.retain(|label| label.0.starts_with("Step"));
    assert_eq!(captions.len(), 16);
    for pair in captions.windows(2).filter(|pair| pair[0].2 == pair[1].2) {
        assert!(pair[1].1[0] - pair[0].1[1] > 40.0);
    }
}

#[test]
fn a_series_is_the_whole_solution_wherever_that_fits_and_counts_moves() {
    for (link, fields, steps) in [
        ("n=5&m=last", "", "0 to 31"),
        ("n=5&m=7", "count=31", "0 to 31"),
        ("n=5&m=7", "from=Start\ncount=all", "0 to 31"),
        ("n=5&m=7", "from=here\ncount=2", "7 to 9"),
        ("n=10&m=100", "", "100 to 115"),
        ("n=10&m=last", "", "1008 to 1023"),
    ] {
        assert_has(open(link).export("sheet", fields).unwrap().1, &format!("Steps {steps} of"));
    }
    let mut shell = open("n=8");
    assert_eq!(
        [shell.text("sheet-usual"), shell.text("film-usual")],
        ["the next 15 moves", "the whole solution"]
    );
    assert_eq!(shell.export("sheet", "count=all"), None);
    assert_has(shell.text("problem"), "a sheet holds up to 64 moves");
}

#[test]
fn an_embed_keeps_the_open_view_unless_the_board_alone_is_chosen() {
    let is_compact = |shell: &Shell| shell.get("share-embed", "value").contains("embed=1");
    assert!(is_compact(&open("view=none")));
    let mut shell = open("view=graph");
    assert!(!is_compact(&shell));
    shell.run("share.compact=true");
    assert!(is_compact(&shell));
}

#[test]
fn a_shared_link_plays_if_the_page_does_or_if_that_is_chosen() {
    let mut shell = open("n=5&play=1");
    assert!(shell.get("share-link", "value").ends_with("&play=1"));
    shell.run("go.play");
    assert!(!shell.get("share-link", "value").contains("play="));
    shell.run("share.start=loop");
    assert_has(shell.get("share-embed", "value"), "play=1&amp;loop=1");
}

#[test]
fn a_loop_goes_on_after_the_page_is_left_and_come_back_to() {
    let mut shell = open("n=5&play=1&loop=1&embed=1");
    shell.pass(20, 100.0);
    shell.run("sense.leave");
    assert!(shell.pass(10, 100.0) && shell.reopened("set.return").pass(10, 100.0));
    shell.run("go.play");
    assert!(!shell.reopened("set.return").pass(10, 100.0));
}
