//! Marks the function in a link to Code, against the teacher's task and not the link's.

use crate::check::{Checker, Report, Verdict};
use crate::notation::pairs::PairReader;
use crate::puzzle::{DiskCount, Peg, Rules, Task};
use crate::recursion::Program;
use crate::recursion::building::Exercise;
use crate::recursion::building::assessment::{Grade, Outcome};
use crate::recursion::building::sketch::Sketch;
use crate::recursion::printing::Printout;

/// Enough of a faulty function's moves to name its mistake.
const MOVES_TO_DIAGNOSE: usize = 200;

/// The `fn` of each link in a text, without repeats.
pub fn functions_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "\"'<>()[]".contains(c));
    let fragments = words.filter_map(|word| Some(word.split_once('#')?.1));
    let mut functions: Vec<_> = fragments
        .filter_map(|link| {
            PairReader::new(link.trim_end_matches(['.', ',', ';', '!'])).all("fn").pop()
        })
        .collect();
    functions.sort();
    functions.dedup();
    functions
}

pub fn report(function: &str, task: Task) -> Report {
    judge(function, task).unwrap_or_else(|cause| Report::unreadable(cause, &task))
}

fn judge(function: &str, task: Task) -> Result<Report, String> {
    let sketch: Sketch =
        function.parse().map_err(|cause| format!("the link is damaged: {cause}"))?;
    let program = sketch.program().or(Err("the function in the link still has blanks"))?;
    let exercise = exercise(task).ok_or("a function from Code cannot be set this task")?;
    let assessment = exercise.assess(&program);
    // As in Code, a function must be right for every size. The task's own is named if it can be.
    let own = assessment.outcome(task.disks());
    let disks = match assessment.grade() {
        Grade::Wrong(disks) if own.is_none_or(Outcome::is_right) => disks,
        Grade::Longer(disks) if matches!(own, Some(Outcome::Shortest { .. })) => disks,
        _ => task.disks(),
    };
    let mut report = Report::unreadable(String::new(), &task);
    report.verdict = match assessment.outcome(disks) {
        Some(Outcome::Shortest { .. }) => Verdict::Optimal,
        Some(Outcome::Longer { .. }) => Verdict::Solved,
        Some(Outcome::Illegal { .. }) => Verdict::Illegal,
        _ => Verdict::Unfinished,
    };
    report.fault = None;
    report.moves = exercise.run(program.clone(), disks).moves();
    report.reading = "Read as a link to a function in Code.".into();
    report.summary = match report.verdict {
        Verdict::Optimal => assessment.sentences(),
        _ => assessment.sentence_for(disks),
    };
    if matches!(report.verdict, Verdict::Illegal | Verdict::Unfinished) {
        let printed = printed(&program, &exercise, task.rules);
        (report.mistake, report.mistake_name) = (printed.mistake, printed.mistake_name);
        report.culprits = printed.culprits;
    }
    Ok(report)
}

/// In Code the tower starts on A. Under the classic rules, any two pegs make the same exercise.
fn exercise(task: Task) -> Option<Exercise> {
    let (start, goal) = (task.start.tower_peg()?, task.ends().last()?.tower_peg()?);
    let is_alike = task.rules == Rules::Classic && start != Peg::A;
    let (start, goal) = if is_alike { (Peg::A, Peg::C) } else { (start, goal) };
    Exercise::new(task.rules, start, goal)
}

/// The report on what the function would print, so that a mistake has one name in links and lists.
fn printed(program: &Program, exercise: &Exercise, rules: Rules) -> Report {
    let disks = const { DiskCount::new(4).unwrap() };
    let outermost = exercise.run(program.clone(), disks).outermost().call();
    let mut checker = Checker::for_task(Task::from_a(rules, disks, Some(exercise.goal)));
    for made in
        Printout::new(program, outermost).deeper_by(MOVES_TO_DIAGNOSE).take(MOVES_TO_DIAGNOSE)
    {
        checker.feed(
            format!("Move disk {} from {} to {}\n", made.disk, made.from, made.to).as_bytes(),
        );
    }
    checker.finish()
}
