//! Gathers the messages of one job.

use super::record::{Ending, EndingKind, Message, Record, Way};
use crate::puzzle::{DiskCount, Task};

pub struct Run {
    pub task: Task,
    /// One for each size of the job.
    pub(super) tasks: Vec<Task>,
    pub(super) way: Option<Way>,
    /// What ended it before any size was run.
    pub(super) failure: Option<Ending>,
    /// From the smallest size up. There are none after a size that reached a limit.
    pub records: Vec<Record>,
    /// Calls that the user might choose in place of the driver's own way.
    pub calls: Vec<String>,
    pub progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Loading,
    Starting,
    /// For the way to call the program.
    Searching,
    Running(DiskCount),
    Finished,
}

impl Run {
    /// The task is the one that the job was made for.
    pub fn new(task: Task) -> Run {
        Run {
            task,
            tasks: super::tasks_to_run(task),
            way: None,
            failure: None,
            records: Vec::new(),
            calls: Vec::new(),
            progress: Progress::Searching,
        }
    }

    pub fn take(&mut self, message: &str) {
        if self.is_finished() {
            return;
        }
        match serde_json::from_str(message) {
            Ok(Message::Loading) => self.progress = Progress::Loading,
            Ok(Message::Starting) => self.progress = Progress::Starting,
            Ok(Message::Trying) => {
                let next = self.next_size().filter(|_| self.way.is_some());
                self.progress = next.map_or(Progress::Searching, Progress::Running);
            }
            Ok(Message::NotCompiled { ending }) => self.failure = Some(ending),
            Ok(Message::Calling { way, calls }) => (self.way, self.calls) = (way, calls),
            Ok(Message::Record(record))
                if self.next_size().is_some_and(|disks| disks.get() == record.disks) =>
            {
                self.records.push(*record);
            }
            Ok(Message::End { ending }) => self.end(ending),
            Ok(Message::Record(_)) | Err(_) => {
                self.end(Some(Ending { kind: EndingKind::Garbled, line: 0 }))
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.progress == Progress::Finished
    }

    /// Why there is no Python, and how to get it, if that is what ended the run.
    pub fn why_unavailable(&self) -> Option<&'static str> {
        match self.failure.as_ref()?.kind {
            EndingKind::Unavailable { cause } => Some(super::wording::unavailable(cause)),
            _ => None,
        }
    }

    fn next_size(&self) -> Option<DiskCount> {
        self.tasks.get(self.records.len()).map(Task::disks)
    }

    fn end(&mut self, ending: Option<Ending>) {
        self.progress = Progress::Finished;
        let Some(ending) = ending else { return };
        match self.next_size().filter(|_| self.way.is_some()) {
            Some(disks) => {
                self.records.push(Record { disks: disks.get(), ending, ..Record::default() });
            }
            None => self.failure = Some(ending),
        }
    }
}
