use std::collections::HashSet;

use crate::draw::board::Board;
use crate::draw::board_layout::{Flight, Layout};
use crate::draw::palette::{Ink, Theme, hue};
use crate::draw::svg::svg;
use crate::draw::{Rect, Scene, Shape, Viewport, point};
use crate::page::figures::SLIDE;
use crate::page::views::graph::picture::{Graph, neighbours};
use crate::page::views::moment::Moment;
use crate::page::views::moves::list::{Line, List};
use crate::page::views::recursion::halt::Halt;
use crate::page::views::recursion::tree::Tree;
use crate::page::views::{binary, recursion};
use crate::puzzle::{Disk, Peg, Rules};
use crate::recursion::Run;
use crate::recursion::source::Order;
use crate::solution::{Goal, Shortest, Track};
use crate::testing::{naive, position, solution};

const PROJECTOR: Viewport = Viewport { width: 700.0, height: 420.0, em: 16.0 };
const PHONE: Viewport = Viewport { width: 340.0, height: 210.0, em: 16.0 };
const FAR: u64 = 12_345_678_901_234_567_890;

fn disk(number: u8) -> Disk {
    Disk::new(number).unwrap()
}

fn moment(disks: u8, step: u64) -> Moment {
    let solution = Shortest::of(Rules::Classic, crate::testing::disks(disks), Peg::C);
    let step = step & solution.last_step();
    Moment { solution, step, lit: None, order: Order::default(), blurred: 0 }
}

fn halt(disks: u8, step: u64) -> Halt {
    let run = Run::solving(Rules::Classic, crate::testing::disks(disks), Peg::C);
    let step = step & run.moves();
    let stop = run.stop_at(step);
    let frames = run.frames(&stop);
    Halt {
        run,
        stop,
        step,
        frames,
        picked: None,
        lit: None,
        blurred: 0,
        dialect: Default::default(),
    }
}

fn label_x(scene: &Scene, is_wanted: impl Fn(&str) -> bool) -> f64 {
    let x_if_wanted = |shape: &Shape| match shape {
        Shape::Label { text, at, .. } if is_wanted(text) => Some(at.x),
        _ => None,
    };
    scene.shapes.iter().find_map(x_if_wanted).expect("there is no such label")
}

fn overlap(a: Rect, b: Rect) -> bool {
    let apart = |a: f64, a_length: f64, b: f64, b_length: f64| {
        a + a_length <= b + 1e-6 || b + b_length <= a + 1e-6
    };
    !apart(a.x, a.width, b.x, b.width) && !apart(a.y, a.height, b.y, b.height)
}

fn assert_in_bounds(scene: &Scene) {
    for shape in &scene.shapes {
        let points = match shape {
            Shape::Box { rect, .. } => {
                vec![point(rect.x, rect.y), point(rect.x + rect.width, rect.y + rect.height)]
            }
            Shape::Segments { ends, .. } => ends.concat(),
            Shape::Triangle { corners, .. } => corners.to_vec(),
            Shape::Label { at, .. } => vec![*at],
        };
        let inside = |at: &crate::draw::Point| {
            (-0.5..=scene.width + 0.5).contains(&at.x)
                && (-0.5..=scene.height + 0.5).contains(&at.y)
        };
        assert!(points.iter().all(inside), "{shape:?} leaves {} by {}", scene.width, scene.height);
    }
}

#[test]
fn every_picture_stays_in_bounds_and_hits_agree_with_the_board() {
    for (count, viewport) in (1..=64).flat_map(|count| [(count, PROJECTOR), (count, PHONE)]) {
        for at in [0, FAR, u64::MAX].map(|step| moment(count, step)) {
            let halt = halt(count, at.step);
            let board = halt.annotate(Board::still(at.solution.position_at(at.step)), true);
            let layout = Layout::new(viewport, &board.position);
            assert_in_bounds(&board.scene(viewport));
            for (disk, rect) in board.place_disks(&layout, viewport) {
                assert_eq!(layout.disk_at(&board.position, rect.centre()), Some(disk));
            }
            for zoom in [disk(1), disk(count)] {
                assert_in_bounds(&Tree::new(&halt, zoom, viewport).scene());
                assert_in_bounds(
                    &Graph::new(&at, &at.solution.position_at(at.step), zoom, viewport).scene(
                        &[],
                        None,
                        None,
                    ),
                );
            }
            assert_in_bounds(&binary::counter::Counter::new(&at).figure());
            assert_in_bounds(&recursion::figure::debugger(&halt, disk(4)));
        }
    }
}

#[test]
fn a_flight_joins_two_steps_and_passes_through_nothing() {
    for (count, viewport) in [(1, PROJECTOR), (3, PROJECTOR), (6, PHONE), (64, PROJECTOR)] {
        let solution = solution(count, Goal::C);
        let layout = Layout::new(viewport, &solution.position_at(0));
        let places = |board: Board| {
            let mut placed = board.place_disks(&layout, viewport);
            placed.sort_by_key(|(disk, _)| *disk);
            placed.into_iter().map(|(_, rect)| rect).collect::<Vec<_>>()
        };
        let rounded = |rects: Vec<Rect>| {
            rects
                .iter()
                .map(|r| [r.x, r.y, r.height].map(|v| (v * 1000.0 + 0.123) as i64))
                .collect::<Vec<_>>()
        };
        let single_moves = (1..=solution.last_step().min(32)).map(|step| (step - 1, step));
        for (start, end) in single_moves.chain([(0, solution.last_step())]) {
            let (before, after) = (solution.position_at(start), solution.position_at(end));
            let block = before.differences(&after);
            let lowest = Disk::largest_in(block).unwrap();
            let (from, to) = (before.peg_of(lowest).unwrap(), after.peg_of(lowest).unwrap());
            let at = |progress| Board {
                flight: Some(Flight { block, from, to, progress }),
                ..Board::still(after)
            };
            assert_eq!(rounded(places(at(0.0))), rounded(places(Board::still(before))));
            assert_eq!(rounded(places(at(1.0))), rounded(places(Board::still(after))));
            for board in (0..=40).map(|part| at(f64::from(part) / 40.0)) {
                assert_in_bounds(&board.scene(viewport));
                let rects = places(board);
                for (index, rect) in rects.iter().enumerate() {
                    assert!(rects[..index].iter().all(|other| !overlap(*rect, *other)));
                    let threaded = layout
                        .pegs
                        .iter()
                        .any(|&peg| (layout.centre(peg) - rect.centre().x).abs() < 1e-6);
                    assert!(threaded || rect.y + rect.height <= layout.peg_top);
                }
            }
        }
    }
}

#[test]
fn the_blur_is_the_same_at_every_step_of_the_fast_disks() {
    let picture = |step| {
        Board { blurred: 0b11111, ..Board::still(solution(8, Goal::C).position_at(step)) }
            .scene(PROJECTOR)
    };
    assert!((97..128).all(|step| picture(step) == picture(96)));
    assert_ne!(picture(128), picture(96));
}

#[test]
fn the_tree_is_exact_at_every_zoom() {
    let halt = halt(64, FAR);
    for zoom in 2..=64 {
        let tree = Tree::new(&halt, disk(zoom), PROJECTOR);
        let length = 2_u128.pow(zoom.into());
        let middle = u128::from(FAR) / length * length + length / 2;
        let hit = tree.hit(point(300.0, 5.0)).unwrap();
        assert_eq!((hit.step, hit.disk), (middle as u64, Some(disk(zoom))));
    }
    let tree = Tree::new(&halt, disk(3), PROJECTOR);
    for slot in 0..8 {
        let step = tree.hit(point(700.0 * (slot as f64 + 0.5) / 8.0, 415.0)).unwrap().step;
        assert_eq!(step, FAR / 8 * 8 + slot);
    }
}

#[test]
fn nodes_touch_exactly_when_a_legal_move_joins_them() {
    for (count, zoom) in [(1, 1), (3, 3), (4, 4), (64, 4)] {
        let at = moment(count, FAR);
        let graph = Graph::new(&at, &at.solution.position_at(at.step), disk(zoom), PROJECTOR);
        let nodes: Vec<_> = graph.nodes().collect();
        let spacing = graph.locate(&nodes[0]).distance(graph.locate(&nodes[1]));
        assert_eq!(nodes.iter().collect::<HashSet<_>>().len(), 3_usize.pow(zoom.into()));
        for node in &nodes {
            let stacks =
                Peg::THREE.map(|peg| node.disks_on(peg).map(Disk::number).collect::<Vec<_>>());
            let pairs = (0..9).filter(|pair| naive::can_move(&stacks, pair / 3, pair % 3));
            let legal: HashSet<_> = pairs
                .map(|pair| {
                    let mut next = stacks.clone();
                    naive::apply(&mut next, pair / 3, pair % 3);
                    position(&naive::word(&next))
                })
                .collect();
            assert_eq!(
                neighbours(node, Rules::Classic).map(|(_, next)| next).collect::<HashSet<_>>(),
                legal
            );
            for other in nodes.iter().filter(|other| *other != node) {
                assert_eq!(
                    graph.locate(node).distance(graph.locate(other)) < spacing * 1.01,
                    legal.contains(other)
                );
            }
            assert_eq!(graph.hit(graph.locate(node)), Some(*node));
        }
    }
}

#[test]
fn the_trace_scrolls_through_the_lines_of_real_recursion() {
    let list = List { moment: moment(5, 0), with_calls: true, clicked_call: None };
    let trace = naive::Recursion::run(5, 2).trace;
    let lines = list.window(Line::of_move(9), 200);
    assert_eq!(lines.len(), trace.lines().count());
    for (index, (line, expected)) in lines.iter().zip(trace.lines()).enumerate() {
        assert!(expected.ends_with(list.entry(*line).0.trim_start_matches("hanoi")), "{expected}");
        assert_eq!(list.shift(*line, -(index as i32)), lines[0]);
    }
    let list = List { moment: moment(64, 0), with_calls: false, clicked_call: None };
    assert_eq!(
        list.window(Line::of_move(u64::MAX), 3),
        [u64::MAX - 2, u64::MAX - 1, u64::MAX].map(Line::of_move)
    );
}

#[test]
fn the_style_sheet_has_the_colours_of_the_canvas() {
    let css = std::fs::read_to_string("www/style/theme.css").unwrap();
    let (light, dark) = css.split_once("prefers-color-scheme: dark").unwrap();
    let roles = [
        ("paper", Ink::Paper),
        ("text", Ink::Text),
        ("muted", Ink::Muted),
        ("line", Ink::Line),
        ("wash", Ink::Wash),
        ("accent", Ink::Accent),
        ("accent-wash", Ink::AccentWash),
        ("fault", Ink::Fault),
    ];
    for (name, ink) in roles {
        assert!(light.contains(&format!("--{name}: {}", Theme::Light.colour(ink))), "{name}");
        assert!(dark.contains(&format!("--{name}: {}", Theme::Dark.colour(ink))), "{name}");
    }
    let dense: String = css.split_whitespace().collect();
    for disk in (1..=8).map(disk) {
        assert!(dense.contains(&format!(
            "[data-hue=\"{}\"]{{--disk:{}",
            hue(disk),
            Theme::Light.colour(Ink::Disk(disk))
        )));
    }
}

#[test]
fn disks_differ_in_lightness_and_their_numbers_are_legible() {
    // WCAG 2.2's relative luminance and contrast ratio.
    let luminance = |ink| {
        let channel = |at| {
            f64::from(u8::from_str_radix(&Theme::Light.colour(ink)[at..at + 2], 16).unwrap())
                / 255.0
        };
        let linear = |at| ((channel(at) + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05
    };
    let contrast = |a, b| f64::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    for number in 1..=8 {
        assert!(contrast(Ink::Disk(disk(number)), Ink::OnDisk(disk(number))) >= 4.5);
        for touching in (number + 1..number + 8).step_by(2) {
            assert!(contrast(Ink::Disk(disk(number)), Ink::Disk(disk(touching))) >= 2.5);
        }
    }
}

#[test]
fn the_board_as_svg() {
    let scene = Board::still(position("ABB")).scene(SLIDE);
    insta::assert_snapshot!(svg(&scene, "<one> & two"));
}

#[test]
fn a_thin_disk_on_a_wide_one_leaves_each_its_own_number() {
    let scene =
        Board::still(moment(64, (1 << 63) + 1).solution.position_at((1 << 63) + 1)).scene(PHONE);
    let [wide, thin, peg] = ["64", "1", "C"].map(|text| label_x(&scene, |it| it == text));
    assert!(wide < thin && peg - thin < thin - wide, "{wide} {thin} {peg}");
}

#[test]
fn a_saved_line_keeps_its_indentation_beside_its_number() {
    let scene = recursion::figure::debugger(&halt(3, 2), disk(3));
    let x_of = |start| label_x(&scene, |it| it.starts_with(start));
    assert_eq!(x_of("hanoi(n - 1, from"), x_of("if n == 1"));
}
