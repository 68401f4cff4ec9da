use crate::notation::positions::{PositionReader, parse_position};
use crate::puzzle::Rules;
use crate::testing::position;

#[test]
fn words_and_judge_text_name_the_same_position() {
    for text in [
        "ABB",
        " abb ",
        "A: 3\nB: 2 1\nC: \n",
        "A:3\r\nB:2,1\r\nC:",
        "A: 3 B: 2 1 C:",
        "Step 3\nC:\nB: [2, 1]\nA: [3]",
    ] {
        assert_eq!(parse_position(text, Rules::Classic), Ok(position("ABB")), "{text}");
    }
}

#[test]
fn an_impossible_position_names_the_disk() {
    for (text, cause) in [
        ("A: 3\nB: 1\nC:", "disk 2 is missing"),
        ("A: 3 1\nB: 2 1\nC:", "disk 1 appears twice"),
        ("A: 1 2\nB:\nC:", "disk 2 lies on the smaller disk 1"),
        ("A: 65\nB:\nC:", "\"65\" is not a disk"),
        ("A: 2 1\nB:", "no line for peg C"),
        ("ADB", "disk 2 is not A, B or C"),
        (&"A".repeat(65), "65 letters"),
        ("AAB\nABB", "give one position"),
    ] {
        let message = parse_position(text, Rules::Classic).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_may_set_the_pegs_of_a_word_apart() {
    let file = b"A B B\nA,B,B\n\"a\";\"b\";\"b\"\n1.0,2.0,2.0\n1\t2\t2\n0 1 1\nA B X\nA,,B\n";
    let found = PositionReader::read_all([&file[..]]);
    assert_eq!((found.positions, found.reports.faults), (vec![position("ABB"); 5], 3));
}

#[test]
fn an_empty_cell_is_reported_and_makes_no_smaller_tower() {
    for (row, disk) in [
        ("A,B,", 1),
        ("1,2,", 1),
        ("1.0;2.0; ", 1),
        ("A\tB\t", 1),
        ("\"A\",\"B\",\"\"", 1),
        ("A,,", 1),
        ("A,,B", 2),
        ("A, ,B", 2),
        (",B,B", 3),
        ("\t2\t2", 3),
    ] {
        let found = PositionReader::read_all([row.as_bytes(), b"\r\nA,B,B\r\n"]);
        assert_eq!(found.positions, [position("ABB")], "{row}");
        let message = format!("line 1: disk {disk} has no peg: its cell is empty");
        assert_eq!(found.reports.messages, [message]);
    }
}

#[test]
fn empty_cells_beside_a_whole_position_are_harmless() {
    for text in [
        "ABB,,",
        "\tABB\t",
        "A B B;",
        "\"A,B,B\",",
        "A,B,B\t",
        "[1, 2, 2],",
        "A:\t3\t\nB:\t2\t1\nC:\t\t",
    ] {
        let found = PositionReader::read_all([text.as_bytes()]);
        assert_eq!((found.positions, found.reports.faults), (vec![position("ABB")], 0), "{text}");
    }
}

#[test]
fn a_first_row_with_a_damaged_cell_is_no_title() {
    for (first, faults) in
        [("NaN,2,2", 1), ("#DIV/0!;B;B", 1), ("d3,d2,d1", 0), ("Week 4", 0), ("# A B B", 0)]
    {
        let found = PositionReader::read_all([first.as_bytes(), b"\nA,B,B\n"]);
        assert_eq!(
            (found.positions, found.reports.faults),
            (vec![position("ABB")], faults),
            "{first}"
        );
    }
}
