//! A whole program around the procedures. It prints a list that `hanoi check` reads.

use super::function::{Writer, splits_its_tower};
use super::{Language, Order, listing, quoted_call};
use crate::puzzle::DiskCount;
use crate::recursion::{Invocation, Pegs, Program};

const PYTHON: &str = r#"def move(disk, from_, to):
    print(f"Move disk {disk} from {from_} to {to}")

PROCEDURES
CALL
"#;

const JAVA: &str = r#"public class Hanoi {
  static void move(int disk, char from, char to) {
    System.out.println("Move disk " + disk + " from " + from + " to " + to);
  }

PROCEDURES
  public static void main(String[] args) {
    CALL;
  }
}
"#;

const C: &str = r#"#include <stdio.h>

void move(int disk, char from, char to) {
  printf("Move disk %d from %c to %c\n", disk, from, to);
}

PROCEDURES
int main(void) {
  CALL;
  return 0;
}
"#;

const JAVASCRIPT: &str = "function move(disk, from, to) {
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}

PROCEDURES
CALL;
";

/// Defines Frame–Stewart's `split`.
fn splitter(language: Language) -> &'static str {
    match language {
        Language::Pseudocode => "split(n):\n  return n + 1 - round(sqrt(2 * n + 1))",
        Language::Python => "def split(n):\n    return n + 1 - round((2 * n + 1) ** 0.5)",
        Language::Java => {
            "static int split(int n) {\n  return n + 1 - (int) Math.round(Math.sqrt(2 * n + 1));\n}"
        }
        // A square root would need another library on the command line.
        Language::C => {
            "int split(int n) {\n  int rows = 0;\n  \
             while ((rows + 1) * (rows + 2) / 2 <= n) rows++;\n  return n - rows;\n}"
        }
        Language::JavaScript => {
            "function split(n) {\n  return n + 1 - Math.round(Math.sqrt(2 * n + 1));\n}"
        }
    }
}

/// The text of a file. Java's must be named `Hanoi.java`.
pub fn whole_program(
    program: &Program,
    language: Language,
    order: Order,
    disks: DiskCount,
    pegs: Pegs,
) -> String {
    let (template, quote, indent) = match language {
        Language::Pseudocode => ("PROCEDURES\nCALL\n", "", ""),
        Language::Python => (PYTHON, "\"", ""),
        Language::Java => (JAVA, "'", "  "),
        Language::C => (C, "'", ""),
        Language::JavaScript => (JAVASCRIPT, "\"", ""),
    };
    let mut procedures = String::new();
    if program.procedures.iter().any(splits_its_tower) {
        procedures += &format!("{}\n\n", splitter(language));
    }
    if language == Language::C {
        // C must be told of the second procedure before the first calls it.
        for index in 1..program.procedures.len() {
            let [numbers, pegs] = Writer::new(program, index, language, order).signature();
            procedures += &format!("{numbers} {pegs};\n\n");
        }
    }
    procedures.extend(listing(program, language, order).into_iter().map(|line| line.text + "\n"));
    let indented = |line: &str| format!("{indent}{line}").trim_end().to_owned() + "\n";
    let procedures: String = procedures.lines().map(indented).collect();
    let call = quoted_call(program, &Invocation::outermost(disks, pegs), order, quote);
    template.replace("PROCEDURES", &procedures).replace("CALL", &call)
}
