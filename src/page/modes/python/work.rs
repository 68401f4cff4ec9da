//! A program, with the task that it is judged against and how it is to be called and read.

use crate::check::Hints;
use crate::check::program::MOST_SOURCE_BYTES;
use crate::notation::decode::file_to_text;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::files::{File, Files};
use crate::page::messages::{Outcome, Refusal};
use crate::page::task;
use crate::page::versions::Versions;
use crate::page::work::{WorkReader, WorkWriter};
use crate::puzzle::Task;

const SKELETON: &str = r#"def hanoi(n, source, target, spare):
    # Print the moves that take n disks
    # from source to target, each like this:
    print("Move disk", n, "from", source, "to", target)
"#;

/// It is kept, undone and stored as one.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub task: Task,
    pub hints: Hints,
    pub program: Files,
    /// Empty unless the user has chosen one.
    pub call: String,
}

impl Default for Work {
    fn default() -> Work {
        let (task, hints, call) = Default::default();
        Work { task, hints, program: Files::typed(SKELETON), call }
    }
}

impl Work {
    pub fn is_blank(&self) -> bool {
        *self == Work { task: self.task.plain(), ..Work::default() }
    }

    pub fn source(&self) -> String {
        file_to_text(self.program.first().map_or(&[], File::bytes)).into_owned()
    }

    pub fn check_source(&self) -> Outcome {
        if self.program.size() > MOST_SOURCE_BYTES {
            Err(Refusal::because("a program may have up to 1 MB of source"))
        } else if self.source().contains('\0') {
            Err(Refusal::because("that file is not plain text; open the program's .py file"))
        } else {
            Ok(())
        }
    }
}

pub fn store(versions: &Versions<Work>, stored: &mut WorkWriter) {
    if !versions.can_undo() && *versions.current() == Work::default() {
        return;
    }
    for (undos_away, Work { task, hints, program, call }) in versions.undoable() {
        let mut settings = Pairs::default();
        settings.add("task", &task::word(*task));
        settings.add("call", call);
        hints.write_link(&mut settings);
        stored.add("python-settings", settings);
        stored.add_files("python-program", program, undos_away);
    }
}

pub fn restore(stored: &WorkReader) -> Option<Versions<Work>> {
    let work = |(settings, program): (&String, Files)| {
        let settings = &mut PairReader::new(settings);
        let Task { rules, start, goal } = task::parse_word(settings.all("task").first()?)?;
        let (task, call) = (Task::new(rules, start, goal).ok()?, settings.all("call").concat());
        Some(Work { task, hints: Hints::from_link(settings), program, call })
    };
    let settings = stored.all("python-settings");
    let all = settings.iter().zip(stored.all_files("python-program")).map(work);
    Versions::at_last(all.collect::<Option<_>>()?)
}
