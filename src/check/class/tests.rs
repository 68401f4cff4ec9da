use std::io::{Cursor, Write};
use std::rc::Rc;

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;
use crate::check::Hints;
use crate::puzzle::{DiskCount, Peg, Rules, Task};

const RIGHT: &str = "A -> B\nA -> C\nB -> C\n";
const ILLEGAL: &str = "A -> B\nA -> C\nA -> B\n";
const SHORT: &str = "A -> B\nA -> C\n";
const RIGHT_LINK: &str =
    "https://x.example/#n=9&goal=B&mode=code&fn=if1-move-ft.call-m1-fst.move-ft.call-m1-stf";
const WRONG_LINK: &str =
    "file:///index.html#mode=code&n=1&fn=if1-move-ft.call-m1-fst.move-ft.call-m1-fst";

fn task() -> Task {
    Task::from_a(Rules::Classic, DiskCount::new(2).unwrap(), Some(Peg::C))
}

fn entry(path: &str, bytes: impl AsRef<[u8]>) -> Entry {
    let is_folder = path.ends_with('/');
    let content =
        if is_folder { Content::Folder } else { Content::Memory(Rc::new(bytes.as_ref().into())) };
    Entry { path: path.into(), content }
}

/// A streamed zip gives each size after the data, as Moodle's does.
fn zipped<B: AsRef<[u8]>>(files: &[(&str, B)], is_streamed: bool) -> Vec<u8> {
    fn fill<W: Write + std::io::Seek, B: AsRef<[u8]>>(
        mut zip: ZipWriter<W>,
        files: &[(&str, B)],
    ) -> W {
        for (name, bytes) in files {
            let method =
                if is_zip(name) { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
            zip.write_all(bytes.as_ref()).unwrap();
        }
        zip.finish().unwrap()
    }
    match is_streamed {
        true => fill(ZipWriter::new_stream(Vec::new()), files).into_inner(),
        false => fill(ZipWriter::new(Cursor::new(Vec::new())), files).into_inner(),
    }
}

fn marked(entries: Vec<Entry>, task: Task) -> Marking {
    let mut marking = Marking::new(entries, 0, task, Hints::default());
    while !marking.is_done() {
        marking.step();
    }
    marking
}

fn in_brief(rows: &[Row]) -> String {
    let line =
        |row: &Row| format!("{}: {}", row.student, row.decide(|_| false).mark.standing.name());
    rows.iter().map(line).collect::<Vec<_>>().join(", ")
}

fn rows_of_zip(bytes: &[u8]) -> Vec<Row> {
    roll([marked(vec![entry("class.zip", bytes)], task()).rows])
}

/// The rows of a folder, which its zip must give too.
#[track_caller]
fn table(files: &[(&str, &str)]) -> String {
    let loose =
        files.iter().map(|(path, text)| entry(&format!("class/{}", without_clutter(path)), text));
    let rows = in_brief(&roll([marked(loose.collect(), task()).rows]));
    assert_eq!(in_brief(&rows_of_zip(&zipped(files, false))), rows);
    rows
}

#[test]
fn a_folder_is_a_student_and_an_empty_one_is_too() {
    let files = [
        ("hw/README.md", RIGHT),
        ("hw/al/out.txt", RIGHT),
        ("hw/al/README.md", ILLEGAL),
        ("hw/al/src/Hanoi.java", ILLEGAL),
        ("hw/bo/expected_output.txt", RIGHT),
        ("hw/cy/", ""),
        ("hw/di/.git/HEAD", RIGHT),
        ("hw/ed/results/run.log", ILLEGAL),
        ("hw/ed/comment.txt", "Sorry that it is late."),
        ("__MACOSX/hw/._al", ""),
    ];
    assert_eq!(
        table(&files),
        "al: optimal, bo: unreadable, cy: unreadable, di: unreadable, ed: illegal"
    );
}

#[test]
fn students_in_an_unknown_layout_are_never_merged() {
    let sections = [
        ("A/al.txt", RIGHT),
        ("A/bo.txt", RIGHT),
        ("B/1001/out.txt", SHORT),
        ("B/1002/out.txt", RIGHT),
    ];
    assert_eq!(
        table(&sections),
        "A/al: optimal, A/bo: optimal, B/1001: unfinished, B/1002: optimal"
    );
    for names in [
        ["lab_2026_01_al.txt", "lab_2026_01_bo.txt"],
        ["lab_2026_1_al.txt", "lab_2026_2_bo.txt"],
        ["out1.txt", "out2.txt"],
    ] {
        assert_eq!(
            table(&names.map(|name| (name, RIGHT))).matches("optimal").count(),
            2,
            "{names:?}"
        );
    }
    assert_eq!(
        table(&[("al.txt", RIGHT), ("al.log", SHORT)]),
        "al.log: unfinished, al.txt: optimal"
    );
    assert!(marked(vec![entry("al", RIGHT), entry("bo", RIGHT)], task()).note.is_some());
}

#[test]
fn a_students_folder_may_have_names_in_any_language_and_may_come_alone() {
    let files =
        [("al/torres.py", ""), ("al/salida.txt", RIGHT), ("B/bo.java", ""), ("B/cy.java", "")];
    assert_eq!(table(&files), "al: optimal, B/bo: unreadable, B/cy: unreadable");
    let alone =
        [("late/", ""), ("late/al/", ""), ("late/al/hanoi.c", ""), ("late/al/out.txt", RIGHT)];
    assert_eq!(table(&alone), "al: optimal");
}

#[test]
fn two_names_split_a_folder_whatever_their_kinds_and_whatever_lies_beside_them() {
    let students = |names: &[&str]| {
        let paths = names.iter().map(|name| format!("A/{name}")).chain(["cy/out.txt".into()]);
        marked(paths.map(|path| entry(&path, RIGHT)).collect(), task()).rows.len() - 1
    };
    for section in [
        &["alice.txt", "bob.py"][..],
        &["alice.txt", "bob.java"],
        &["alice.py", "bob.pdf"],
        &["alice/out.txt", "bob/hanoi.py"],
        &["alice.txt", "bob.txt", "out.txt"],
        &["alice.py", "bob.py", "hanoi.py"],
    ] {
        assert_eq!(students(section), section.len(), "{section:?}");
    }
    for own in [
        &["hanoi.py", "output.txt", "README.md"][..],
        &["alice_hanoi.py", "alice_output.txt", "screenshot.png"],
        &["Hanoi.java", "Animator.java", "Referee.java", "out.txt"],
    ] {
        assert_eq!(students(own), 1, "{own:?}");
    }
}

#[test]
fn a_row_without_an_answer_says_what_there_is() {
    let files =
        [("al/README.md", RIGHT), ("bo/README.md", "Sorry."), ("cy/out.txt", "\u{feff}\r\n")];
    let rows = rows_of_zip(&zipped(&files, false));
    let said = |index: usize| rows[index].decide(|_| false).mark.mistake.clone();
    assert!(said(0).contains("if you choose") && said(0).contains("README.md"), "{}", said(0));
    assert_eq!(
        [said(1), said(2)],
        ["No answer was handed in, only README.md.", "The file is empty."]
    );
}

#[test]
fn a_programs_row_says_which_size_its_figures_are_for() {
    use crate::check::program::{ProgramReport, SizeReport};
    let mut checker = crate::check::Checker::for_task(task());
    checker.feed(ILLEGAL.as_bytes());
    let moves = checker.finish();
    let verdict = Standing::Judged(moves.verdict);
    let size = SizeReport {
        task: task(),
        verdict: Some(verdict),
        summary: String::new(),
        mistake: String::new(),
        moves,
        origin: crate::check::program::Origin::Printed,
        move_events: Vec::new(),
        has_right_calls: false,
    };
    let blank = ProgramReport::default;
    let (mistake, sizes) = ("A slip.".into(), vec![size]);
    let report = ProgramReport { verdict, mistake, sizes, deciding: Some(0), ..blank() };
    let larger = Task::from_a(Rules::Classic, DiskCount::new(3).unwrap(), Some(Peg::C));
    let mark = Mark::of_program(&report, larger);
    assert_eq!((&mark.mistake[..], mark.counted_moves()), ("For 2 disks: A slip.", Some(2)));
    let stopped = ProgramReport { verdict: Standing::Crashed, ..blank() };
    assert_eq!(Mark::of_program(&stopped, larger).counted_moves(), None);
}

#[test]
fn namesakes_keep_a_row_each() {
    let files = [
        ("Al Wu_7_assignsubmission_file/a.txt", RIGHT),
        ("Al Wu_8_assignsubmission_file_a.txt", SHORT),
    ];
    assert_eq!(table(&files), "Al Wu (7): optimal, Al Wu (8): unfinished");
    let twice = zipped(&[("al.txt", RIGHT), ("bo.txt", SHORT)], false);
    assert_eq!(rows_of_zip(&renamed(twice, b"bo.txt", b"al.txt")).len(), 2);
}

fn renamed(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = memchr::memmem::find(&zip, old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

#[test]
fn the_latest_attempt_counts_even_if_it_is_worse() {
    let blackboard = [
        ("HW_3_al_x_attempt_2026-01-02-09-00-00_out.txt", SHORT),
        ("HW_3_al_x_attempt_2026-01-01-10-00-00_out.txt", RIGHT),
        ("HW_3_bo_attempt_2026-01-01-10-00-00.txt", "Name: Bo"),
    ];
    assert_eq!(table(&blackboard), "al_x: unfinished, bo: unreadable");
    let canvas =
        [("al_1_11_out.txt", RIGHT), ("al_LATE_1_15_out-1.txt", SHORT), ("bo_2_12_out.txt", RIGHT)];
    assert_eq!(table(&canvas), "al: unfinished, bo: optimal");
}

#[test]
fn files_that_disagree_wait_for_a_choice() {
    let rows = rows_of_zip(&zipped(
        &[("al/old.txt", ILLEGAL), ("al/out.txt", RIGHT), ("bo/out.txt", RIGHT)],
        false,
    ));
    let open = rows[0].decide(|_| false);
    assert!(open.needs_a_choice() && open.file.is_none());
    assert!(open.mark.details.ends_with("old.txt is illegal, out.txt is optimal."));
    let chosen = rows[0].decide(|file| file.name == "out.txt");
    assert_eq!(chosen.mark.standing.name(), "optimal");
    assert_eq!(rows[0].other_files(chosen.file), "Also handed in: old.txt.");
}

#[test]
fn a_later_download_joins_only_those_who_are_surely_the_same() {
    let rows = |files: &[(&str, &str)]| rows_of_zip(&zipped(files, false));
    let moodle = |text| rows(&[("Al_7_assignsubmission_file/a.txt", text)]);
    assert_eq!(in_brief(&roll([moodle(RIGHT), moodle(SHORT)])), "Al: unfinished");
    let folders = |text| rows(&[("al/out.txt", text), ("bo/out.txt", RIGHT)]);
    assert_eq!(
        in_brief(&roll([folders(RIGHT), folders(SHORT)])),
        "al (1): optimal, al (2): unfinished, bo: optimal"
    );
}

#[test]
fn a_link_is_marked_against_the_teachers_task() {
    let hidden =
        format!("<p>See <a href=\"{}\">my function</a></p>", WRONG_LINK.replace('&', "&amp;"));
    let both = format!("{RIGHT_LINK}\n{WRONG_LINK}");
    let sentence = format!("Mine is ({RIGHT_LINK}).");
    let files = [
        ("al.txt", &sentence[..]),
        ("bo.html", &hidden),
        ("cy.txt", &both),
        ("di.txt", "#mode=code&fn=x"),
    ];
    assert_eq!(table(&files), "al: optimal, bo: illegal, cy: unreadable, di: unreadable");
    let wrong = &marked(vec![entry("bo", WRONG_LINK)], task()).rows[0].files[0].mark;
    assert_eq!((&wrong.group[..], wrong.moves), ("with the second call wrong", 2));
    let adjacent = Task::from_a(Rules::Adjacent, task().disks(), Some(Peg::C));
    assert_eq!(in_brief(&marked(vec![entry("al", RIGHT_LINK)], adjacent).rows), "al: illegal");
}

#[test]
fn a_typed_answer_is_read_as_it_was_seen() {
    let typed = [
        ("al.html", "<ol><li>A&nbsp;&rarr;&nbsp;B<li>A → <b>C</b><li>B → C</ol>"),
        (
            "bo.html",
            "<title>A to C</title><style>a{}</style><pre>A -&gt; B\nA -&gt; C\nB -&gt; C</pre>",
        ),
        ("cy.html", "<table><tr><td>A<td>B<tr><td>A<td>C<tr><td>B<td>C</table>"),
    ];
    assert_eq!(table(&typed), "al: optimal, bo: optimal, cy: optimal");
}

#[test]
fn a_zip_holds_a_class_or_a_students_files_one_level_down() {
    let own = zipped(&[("work/out.txt", RIGHT), ("work/hanoi.c", "int main;")], false);
    let deeper = zipped(&[("in.zip", &own)], false);
    let rows = rows_of_zip(&zipped(&[("al.zip", &own), ("bo.zip", &deeper)], false));
    assert_eq!(in_brief(&rows), "al: optimal, bo: unreadable");
    assert!(rows[1].files[0].mark.details.contains("within a zip within a zip"));
    let section = zipped(&[("al/out.txt", RIGHT), ("bo/out.txt", RIGHT)], false);
    let both = marked(vec![entry("A.zip", &section), entry("B.zip", &section)], task());
    assert_eq!(roll([both.rows]).len(), 4);
    let entries = [entry("class.zip", zipped(&[("al.zip", &own), ("bo", &own)], false))];
    let row = &marked(entries.to_vec(), task()).rows[0];
    assert_eq!(text_at(&entries, row.decide(|_| false).file.unwrap()).unwrap(), RIGHT.as_bytes());
}

#[test]
fn a_zip_cut_anywhere_keeps_its_first_rows_and_gives_no_wrong_verdict() {
    for is_streamed in [false, true] {
        let own = zipped(&[("work/out.txt", RIGHT)], is_streamed);
        let files = [("al.txt", RIGHT.as_bytes()), ("bo.zip", &own), ("cy.txt", RIGHT.as_bytes())];
        let whole = zipped(&files, is_streamed);
        let mut most = 0;
        for length in 0..whole.len() {
            let marking = marked(vec![entry("class.zip", &whole[..length])], task());
            let rows = in_brief(&marking.rows);
            let optimal = rows.matches("optimal").count();
            assert_eq!(optimal + rows.matches("unreadable").count(), marking.rows.len(), "{rows}");
            assert!(optimal >= most && !rows.contains("work"), "{length}: {rows}");
            assert!(
                !marking.problems.is_empty() || rows == "class: unreadable",
                "{length}: {rows}"
            );
            most = optimal;
        }
        assert_eq!(most, 3);
    }
}

#[test]
fn a_file_past_the_limit_spoils_only_its_row_whatever_the_zip_claims() {
    let padded = " ".repeat(50_000) + "\n";
    let huge = padded.repeat(1300) + RIGHT;
    let rows = rows_of_zip(&zipped(
        &[("al/out.txt", &huge[..]), ("al/b.txt", RIGHT), ("bo/out.txt", RIGHT)],
        true,
    ));
    assert_eq!(in_brief(&rows), "al: unreadable, bo: optimal");
    assert!(rows[0].files.iter().any(|file| file.mark.details.contains("64 MB")));
}

#[test]
fn reading_stops_at_two_gigabytes_in_all() {
    let (file, budget) = (entry("large", vec![0; 60_000_000]), super::entry::Budget::default());
    let read = || file.read(&budget, |bytes| std::io::copy(bytes, &mut std::io::sink()));
    assert_eq!((0..40).take_while(|_| read().is_ok()).count(), 33);
    assert!(read().unwrap_err().to_string().contains("2 GB"));
}

#[test]
fn a_file_that_cannot_be_unpacked_says_why() {
    // The flags and the method lie this far into a file's entry in the index.
    for (offset, value, cause) in
        [(8, 1, "encrypted"), (10, 12, "unusual method"), (16, 0, "damaged")]
    {
        let mut zip = zipped(&[("al.txt", RIGHT), ("bo.txt", RIGHT)], false);
        let index = memchr::memmem::find(&zip, b"PK\x01\x02").unwrap();
        zip[index + offset] = value;
        let rows = rows_of_zip(&zip);
        assert_eq!(in_brief(&rows), "al: unreadable, bo: optimal");
        assert!(rows[0].files[0].mark.details.contains(cause), "{cause}");
    }
}

#[test]
fn files_past_the_limit_are_left_out_with_a_word() {
    let folders = (0..=MOST_FILES).map(|index| entry(&format!("class/{index}/"), ""));
    let marking = marked(folders.collect(), task());
    assert_eq!(marking.rows.len(), MOST_FILES);
    assert!(marking.problems[0].contains("more than 50,000 files"));
}

#[test]
fn the_csv_keeps_text_as_text() {
    let cells = [
        ("Zoë, \"Z\"", "\"Zoë, \"\"Z\"\"\""),
        ("=1+1", "'=1+1"),
        (" @x", "' @x"),
        ("＝1", "'＝1"),
        ("A to ;=1+1;", "\"A to ;'=1+1;\""),
        ("a\t=1", "a\\t=1"),
        ("007", "'007"),
        ("Mar-3", "'Mar-3"),
        ("TRUE", "'TRUE"),
        ("50%", "'50%"),
        ("(12)", "'(12)"),
        ("May", "May"),
        ("student1", "student1"),
    ];
    let mark = Mark { fewest: Some(u64::MAX), ..Mark::unreadable("no") };
    let row = |(name, _): (&str, &str)| CsvRow {
        student: name.into(),
        file: name.into(),
        mark: mark.clone(),
        others: String::new(),
    };
    let csv = class_csv(cells.map(row), task(), true);
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert_eq!(rows[0], "\u{feff}name,verdict,moves,mistake,goal,fewest,line,details,student");
    let middle = "unreadable,0,No.,,'18446744073709551615,,No. Marked for 2 disks from A to C.";
    assert_eq!(rows[1..], cells.map(|(_, cell)| format!("{cell},{middle},{cell}")));
}

const PATHS: &str = "((al|bø|src|Å_7_assignsubmission_file|é_al_attempt_2026-01-01-10-00-00|è_1_2_x|_)/){0,3}\
    (|out.txt|é.py|è.py|.x|a.zip|é_1_text.html|é_è_attempt_2026-01-01-10-00-0[0é]_x|Å__assignsubmission_)";

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn in_any_layout_each_file_is_in_one_row(paths in prop::collection::btree_set(PATHS, 0..7)) {
        let entries: Vec<_> = paths.iter().filter(|it| !it.is_empty()).map(|path| entry(path, "")).collect();
        let files: Vec<_> = entries.iter().filter(|it| !it.is_folder()).map(|it| it.path.clone()).collect();
        let rows = roll([marked(entries, task()).rows]);
        let mut found: Vec<_> = rows.iter().flat_map(|row| &row.files).map(|it| it.path.clone()).collect();
        found.sort();
        prop_assert_eq!(found, files);
        let names: std::collections::HashSet<_> = rows.iter().map(|row| &row.student).collect();
        prop_assert_eq!(names.len(), rows.len());
    }
}
