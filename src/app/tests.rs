use super::{App, Screen, Surface};
use crate::exercise::quiz::{Kind, questions};
use crate::notation::link::Mode;
use crate::scene::{Viewport, point};
use crate::testing::naive;

fn open(link: &str) -> App {
    let mut app = App::new(1);
    for surface in [Surface::Towers, Surface::Tree, Surface::Graph, Surface::MoveList] {
        app.resize(surface, Viewport { width: 600.0, height: 400.0, em: 16.0 });
    }
    assert!(app.send("set.link", link), "{}", app.problem);
    app
}

/// Sends commands such as `go.step=5`, and returns the position word after them.
fn run(app: &mut App, commands: &str) -> String {
    for command in commands.split_whitespace() {
        let (command, value) = command.split_once('=').unwrap_or((command, ""));
        app.send(command, value);
    }
    app.position().to_string()
}

fn pass(app: &mut App, frames: u32, milliseconds: f64) -> bool {
    (0..frames).fold(true, |_, _| app.tick(milliseconds))
}

fn hand_in(app: &mut App, source: &str, text: &str) {
    assert!(app.begin_reading(source, text.len() as f64));
    app.read(text.as_bytes());
    app.finish_reading();
}

#[test]
fn playback_follows_the_clock_not_the_frame_rate() {
    for (frames, milliseconds) in [(204, 25.0), (51, 100.0), (1020, 5.0)] {
        let mut app = open("n=10");
        run(&mut app, "go.play");
        pass(&mut app, frames, milliseconds);
        assert_eq!(app.watch.step, 11);
    }
}

#[test]
fn a_hidden_tab_does_not_leap() {
    let mut app = open("n=10");
    run(&mut app, "go.play");
    app.tick(600_000.0);
    assert_eq!(app.watch.step, 1);
}

#[test]
fn top_speed_plays_64_disks_each_way_within_a_minute_and_then_rests() {
    let mut app = open("n=64");
    run(&mut app, "go.speed=99 go.play");
    assert!(!pass(&mut app, 3600, 16.6));
    assert_eq!(app.watch.step, u64::MAX);
    run(&mut app, "go.rewind");
    assert!(!pass(&mut app, 3600, 16.6));
    assert_eq!(app.watch.step, 0);
}

#[test]
fn the_timeline_hits_both_ends() {
    let mut app = open("n=64&goal=B");
    assert_eq!(run(&mut app, "go.scrub=10000"), "B".repeat(64));
    assert_eq!(run(&mut app, "go.scrub=0"), "A".repeat(64));
}

#[test]
fn a_disk_offers_the_moves_on_either_side() {
    let (app, moves) = (open("n=5&goal=C"), naive::Recursion::run(5, 2).moves);
    for (disk, step) in
        app.disks.largest_first().flat_map(|disk| (0..32).map(move |step| (disk, step)))
    {
        let mut own = (1..32).filter(|&at| moves[at as usize - 1].0 == disk.number());
        let expected = [own.clone().rfind(|&at| at < step), own.find(|&at| at > step)];
        assert_eq!(app.solution().moves_around(disk, step), expected);
    }
}

#[test]
fn the_debugger_shows_a_call_as_three_steps_and_opens_one() {
    let mut app = open("n=4&goal=C");
    let three = ["call.over"; 3].map(|command| run(&mut app, command));
    assert_eq!(three, ["ABBB", "CBBB", "CCCC"]);
    assert_eq!(app.glide.unwrap().flight.block, 0b111);
    assert_eq!(run(&mut app, "go.first call.into"), "AACC");
    assert_eq!(run(&mut app, "call.over"), "ABCC");
    assert_eq!(run(&mut app, "call.out"), "ABBB");
    assert_eq!(run(&mut app, "call.out call.over call.into"), "CCCC");
    assert_eq!(
        run(&mut open("n=64&goal=C"), "call.over call.over call.over call.over"),
        "C".repeat(64)
    );
}

#[test]
fn a_game_refuses_illegal_moves_and_undoes_everything() {
    let mut app = open("mode=try&goal=C");
    assert_eq!(run(&mut app, "try.peg=B"), "AAA");
    assert!(app.problem.contains("Peg B is empty"));
    assert_eq!(run(&mut app, "try.peg=A try.peg=B try.peg=A try.peg=B"), "AAB");
    assert!(app.problem.contains("larger disk never lies on a smaller"));
    assert_eq!(run(&mut app, "try.paste=CBACB"), "CBACB");
    assert_eq!((run(&mut app, "try.undo"), app.disks.get()), ("AAB".into(), 3));
    assert_eq!(run(&mut app, "try.undo try.undo try.redo"), "AAB");
    run(&mut app, "try.finish");
    pass(&mut app, 100, 100.0);
    assert_eq!((run(&mut app, ""), app.game.turn(0).moves), ("CCC".into(), 8));
}

#[test]
fn a_disk_dropped_beside_the_pegs_goes_back() {
    let mut app = open("mode=try");
    for (to, expected) in [(point(900.0, 200.0), "AAA"), (point(500.0, 200.0), "AAC")] {
        app.pointer(Surface::Towers, "pointerdown", point(100.0, 200.0));
        app.pointer(Surface::Towers, "pointermove", to);
        app.pointer(Surface::Towers, "pointerup", to);
        assert_eq!(run(&mut app, ""), expected);
    }
}

#[test]
fn a_long_list_replays_from_any_step() {
    let moves = naive::Recursion::run(10, 1).moves;
    let mut app = open("n=10&mode=check");
    hand_in(
        &mut app,
        "check-input",
        &moves
            .iter()
            .map(|&(_, from, to)| format!("{} -> {}\n", naive::letter(from), naive::letter(to)))
            .collect::<String>(),
    );
    for step in [0, 255, 256, 257, 700, 1023] {
        assert_eq!(
            run(&mut app, &format!("go.step={step}")),
            naive::word(&naive::by_halving(10, step, 1))
        );
    }
}

#[test]
fn files_past_the_limit_are_refused_and_the_old_result_stays() {
    let mut app = open("mode=batch");
    hand_in(&mut app, "batch-input", "5 19\n");
    assert!(!app.begin_reading("batch-input", 65e6));
    assert!(app.problem.contains("64 MB"));
    assert_eq!((app.batch.cases.len(), app.watch.step), (1, 19));
}

#[test]
fn a_seed_keeps_its_questions() {
    let listing = |seed| {
        questions(seed)
            .iter()
            .map(|q| format!("{} {}\n", q.prompt(), q.answer()))
            .collect::<String>()
    };
    insta::assert_snapshot!(
        [1, 2026, u64::MAX].map(|seed| format!("seed {seed}\n{}", listing(seed))).join("\n")
    );
}

#[test]
fn no_question_shows_the_answer_to_another() {
    for quiz in (0..500).map(questions) {
        for (one, other) in (0..8)
            .flat_map(|one| (0..one).map(move |other| (one, other)))
            .map(|(one, other)| (quiz[one], quiz[other]))
        {
            assert!(one.solution != other.solution || one.step.abs_diff(other.step) > 1);
        }
    }
}

#[test]
fn undo_stops_at_the_position_of_the_link() {
    assert_eq!(run(&mut open("mode=try&pos=ABCAB"), "try.undo"), "ABCAB");
    assert_eq!(run(&mut open("mode=try&n=4"), "try.undo"), "AAAA");
    assert_eq!(run(&mut open("n=4&m=1"), "set.mode=try try.undo set.mode=watch"), "AAAB");
}

#[test]
fn quiz_answers_are_those_of_real_recursion() {
    for question in (0..200).flat_map(questions) {
        let (disks, step) = (question.solution.disks().get(), question.step as usize);
        let goal = question.solution.destination().index();
        let run = naive::Recursion::run(disks, goal);
        let (right, wrong) = match question.kind {
            Kind::NextMove => {
                let [from, to] = [run.moves[step].1, run.moves[step].2].map(naive::letter);
                (format!("from {from} to {to}"), format!("{to}{from}"))
            }
            Kind::PositionAt => (
                naive::word(&naive::by_halving(disks, question.step, goal)),
                "A".repeat(disks.into()),
            ),
            Kind::StepOf => (step.to_string(), (step + 1).to_string()),
            Kind::NextCall => (
                format!("hanoi{}", run.stacks[step][run.stacks[step - 1].len()].0),
                "9 a b c".into(),
            ),
        };
        assert_eq!(
            (question.mark(&right), question.mark(&wrong)),
            (Ok(true), Ok(false)),
            "{question:?}"
        );
        assert!(question.mark("?").is_err());
    }
}

#[test]
fn no_order_of_commands_panics_or_garbles_the_page() {
    let commands: Vec<_> = "go.next go.previous go.first go.last go.play go.play go.rewind go.speed=26 go.speed=3 go.speed=11 \
        go.step=5 go.scrub=9000 set.disks=1 set.disks=3 set.disks=7 set.disks=64 set.goal=B set.goal=C set.mode=watch set.mode=watch \
        set.mode=try set.mode=try set.mode=quiz set.mode=check set.mode=batch set.view=graph set.view=moves set.view=binary \
        set.view=recursion set.link=pos=ABCAB set.link=mode=try&n=9&m=77 call.over call.into call.out call.follow=3 bit.flip=7 \
        disk.select=larger sense.disk=6 zoom.tree=out zoom.tree=1 zoom.graph=in zoom.graph=1 list.kind=trace list.scroll=-9 \
        list.scrub=10000 try.peg=A try.peg=B try.peg=C try.undo try.redo try.hint try.finish try.random try.watched try.paste=CA \
        quiz.answer=AB quiz.continue quiz.new check.goal=B batch.case=1 batch.later batch.difference example.halfway example.legend"
        .split_whitespace()
        .collect();
    let files = [
        ("batch-input", "5 19\n64 7\n"),
        ("compare-input", "A: 1\nB:\nC:\n"),
        ("check-input", "A C\nA B\nA B\n"),
    ];
    let (mut app, mut screen, mut random) =
        (open(""), Screen::default(), crate::exercise::random::Random(5));
    for _ in 0..12_000 {
        let surface = [Surface::Towers, Surface::Tree, Surface::Graph][random.below(3) as usize];
        let at = point(random.below(700) as f64 - 50.0, random.below(500) as f64 - 50.0);
        match random.below(24) as usize {
            event @ ..4 => app.pointer(
                surface,
                ["pointerdown", "pointermove", "pointerup", "click"][event],
                at,
            ),
            4 => drop(
                files
                    .get(random.below(3) as usize)
                    .map(|(source, text)| hand_in(&mut app, source, text)),
            ),
            _ => drop(run(&mut app, commands[random.below(commands.len() as u64) as usize])),
        }
        app.tick(120.0);
        app.show(&mut screen, "");
        app.scene(surface);
        assert!(
            serde_json::from_str::<serde_json::Value>(&screen.take_changes()).unwrap().is_array()
        );
        assert!(app.mode == Mode::Quiz || app.position().disks() == app.disks);
        assert!(app.playback().step <= app.last_step());
    }
}
