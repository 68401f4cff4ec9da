use proptest::prelude::*;

use super::{JudgeInput, Table};
use crate::notation::lines::LineSink;
use crate::testing::seeded;

fn pairs(table: &Table) -> Vec<(u8, u64)> {
    table.cases.iter().map(|case| (case.disks.get(), case.step)).collect()
}

/// The cases, the messages and the number of faults, which must not depend on the chunks.
fn read(bytes: impl AsRef<[u8]>) -> (Vec<(u8, u64)>, String, u64) {
    let [whole, by_byte] = [usize::MAX, 1].map(|size| {
        let table = JudgeInput::read_all(bytes.as_ref().chunks(size));
        (pairs(&table), table.reports.messages.join("\n"), table.reports.faults)
    });
    assert_eq!(whole, by_byte);
    whole
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}Cases 🗼\r\n3 1\r\n40 1000000\r\n".encode_utf16().flat_map(unit).collect()
    };
    let mut files: Vec<Vec<u8>> = vec![
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"Caf\xe9\n3\xa01\n40 1000000\n".into(),
    ];
    files.extend(
        [
            "3 1\n40 1000000",
            "\u{feff}3 1\r40 1000000\r",
            "  3\t1  \r\n\r\n40\u{a0}1000000\r\n\x1a",
            "2\n3 1\n40 1000000\n",
            "# cases\n3 1\n# more\n40 1000000\n0 0\n\n",
            "Week 4;\n;\nn;m\n3;1\n;\n40;1.000.000\n",
            "\"n\",\"m\"\n\"3\",\"1\"\n40,\"1,000,000\"\n",
            "3, 1,\n40, 10^6,\n",
            "\"3 1\"\n\"40 1000000\"\n",
            "3 2^1 - 1\n40 1,000,000\n",
            "m n\n1 3\n1000000 40\n",
            "# m n\n1 3\n1000000 40\n",
            "Step (m),Disks (n)\n1,3\n1000000,40\n",
            "moves\tnumber of disks\n1\t3\n1000000\t40\n",
            "name,m,n,note\nАда Л,1,3,\nBo,1000000,40,hard\n",
            ",n,m\n0,3,1\n1,40,1000000\n",
            "\"\",\"m\",\"n\"\n\"1\",1,3\n\"2\",1000000,40\n",
            "\tn\tm\n0\t3\t1\n1\t40\t1000000\n",
            "Exported 2024-01-05 10:30\n3 1\n40 1000000\n",
            "Moves for n disks\n3 1\n40 1000000\n",
            "```\n3 1\n40 1000000\n```\n",
        ]
        .map(Vec::from),
    );
    for file in files {
        assert_eq!(
            read(&file),
            (vec![(3, 1), (40, 1_000_000)], String::new(), 0),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn a_bad_line_is_named_and_the_good_ones_are_kept() {
    for (before, cause) in [
        ("3 8\n", "line 1: \"8\" is out of range: 3 disks have steps 0 to 7"),
        ("-3 1\n", "line 1: \"-3\" is negative"),
        ("\"65\" 1\n", "line 1: \"65\" is out of range"),
        ("63 9.22337E+18\n", "rounded"),
        ("l0 5\n", "line 1: \"l0\""),
        ("20 1 100\n", "has 3 values"),
        ("20,1,100\n", "has 3 values"),
        ("0 0\n", "line 1: \"0 0\" marks the end"),
        ("n,m\nn/a,1\n", "line 2: \"n/a\" is not a number"),
        ("n,m\n#DIV/0!,1\n", "line 2: \"#DIV/0!\" is not a number"),
        ("#N/A,#N/A\n", "line 1: \"#N/A\" is not a number"),
        ("NaN;5\n", "line 1: \"NaN\" is not a number"),
        ("n=3 m=5\n", "line 1: \"n=3 m=5\" holds a case among other text"),
        ("disks: 3, step: 99\n", "holds a case among other text"),
        ("Input: 3 5\n", "holds a case among other text"),
        ("Title\n> 3 5\n", "line 2: \"> 3 5\" holds a case"),
        ("(3, 5)\n", "holds a case among other text"),
        ("#1 3 5\n", "line 1: \"#1 3 5\" holds a case among other text"),
        ("#12:,3,5\n", "holds a case among other text"),
        ("3,0;5,0\n", "has a decimal comma"),
        ("n\tm\n3\t5,00\n", "has a decimal comma"),
        ("\"3,0\",\"5,0\"\n", "has a decimal comma"),
        ("3,0 5,0\n", "has a decimal comma"),
        ("3 5 4 7\n", "holds several cases"),
        ("3,5; 4,7\n", "holds several cases"),
        ("2 3 5 4 7\n", "holds several cases"),
        ("1\n5\n", "cannot be split over two lines"),
        ("n,m\n,1\n", "line 2: \",1\" has 1 value"),
    ] {
        let (cases, messages, faults) = read(format!("{before}3 2\n"));
        assert_eq!((cases, faults), (vec![(3, 2)], 1), "{before}");
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_wrong_count_warns_and_titles_alone_are_refused() {
    assert_eq!(
        read("3\n3 1\n"),
        (vec![(3, 1)], "warning: the input announces 3 cases but has 1".into(), 0)
    );
    assert!(read("three five\n").1.starts_with("no cases were found; line 1"));
}

#[test]
fn a_row_of_totals_is_no_case() {
    let (cases, messages, _) = read("name,n,m\nAda,3,1\nBo,4,2\nTotal,7,3\n");
    assert_eq!(cases, [(3, 1), (4, 2)]);
    assert!(messages.starts_with("line 4") && messages.contains("totals"), "{messages}");
}

#[test]
fn a_guess_about_the_first_lines_comes_with_a_warning() {
    for (first, warning) in [
        ("Zug;Scheiben", "line 1: the header \"Zug;Scheiben\" is not understood"),
        ("# 3 5", "line 1: \"# 3 5\" is taken for a comment"),
        ("Input: 3 99", "is taken for a title"),
        ("ход диски", "n is taken to come first"),
        ("Week 4, sheet 2", "line 1: \"Week 4, sheet 2\" is taken for a title"),
    ] {
        let (cases, messages, faults) = read(format!("{first}\n{}", "5 3\n".repeat(9)));
        assert_eq!((cases, faults), (vec![(5, 3); 9], 0));
        assert!(messages.starts_with("warning") && messages.contains(warning), "{messages}");
    }
}

#[test]
fn every_comment_that_holds_a_case_is_named_or_counted() {
    let (cases, messages, faults) = read(format!("3 1\n{}", "#3 5\n".repeat(25)));
    assert_eq!((cases, faults, messages.lines().count()), (vec![(3, 1)], 0, 21));
    assert!(messages.ends_with("5 more such lines left out"), "{messages}");
}

#[test]
fn after_20_reports_the_rest_are_counted() {
    let (cases, messages, _) = read("3 9\n".repeat(25) + "3 7\n");
    assert_eq!((cases, messages.lines().count()), (vec![(3, 7)], 21));
    assert!(messages.ends_with("5 more bad lines, 25 in all"));
    let (cases, messages, _) = read("a novel\n".repeat(3000) + "3 7\n");
    assert_eq!(cases, [(3, 7)]);
    assert!(messages.starts_with("line 1:") && messages.ends_with("3,000 in all"), "{messages}");
}

#[test]
fn endless_lines_and_binary_files_stop_the_reading() {
    let (cases, messages, _) = read(format!("3 1\n{}\n3 2\n", "7".repeat(70_000)));
    assert_eq!((cases, &messages[..]), (vec![(3, 1)], "line 2 is longer than the limit of 64 KiB"));
    assert!(read(b"PK\x03\x04\x14\x00").1.contains("not a text file"));
}

/// The pattern is compiled once. As a bare string, it would be compiled again for every line.
fn lines_like(pattern: &str) -> impl Strategy<Value = Vec<String>> + use<> {
    prop::collection::vec(prop::string::string_regex(pattern).unwrap(), 1..12)
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// `read` compares whole chunks with single bytes, which keep off the quick path.
    #[test]
    fn bad_lines_are_counted_alike_on_the_quick_path(
        lines in lines_like("(0|3|40|65|x|-|#|)[ ,;\t]?(0|1|9|000|500|last|x|0x|0b|2\\^2|[-+ ,;.\t\"(]){0,4}"),
    ) {
        let (_, _, faults) = read("3 9\n".repeat(20) + &lines.join("\n") + "\n");
        prop_assert!(faults >= 20);
    }

    #[test]
    fn the_quick_path_agrees_with_the_general_one(
        lines in lines_like("(6[0-5]|[0-9]{1,2})[ ,;\t](1844674407370955161[4-7]|0{0,6}[0-9]{0,21})[ x:/]{0,1}"),
    ) {
        let mut general = Table::default();
        general.line(1, "1 0");
        (2..).zip(&lines).for_each(|(number, line)| general.line(number, line.trim()));
        let mut quick = JudgeInput::default();
        quick.read(Some(format!("1 0\n{}{}", lines.join("\n"), "\n".repeat(30)).as_bytes()));
        prop_assert_eq!(pairs(&quick.found), pairs(&general));
        prop_assert_eq!(quick.found.reports.messages, general.reports.messages);
    }
}
