//! Plays listed moves on a board, up to the first that cannot be made.

use super::Fault;
use super::course::{Course, Stretch};
use super::numbering::Numbering;
use super::reader::{HUGE_DISK, ListedMove};
use crate::puzzle::{Disk, Peg, Position, Task};

/// Moves are played this many at a time. The first of these stretches is the sample.
pub const STRETCH: usize = 1000;

/// Recording the lines of more moves would take much memory, for a text that nobody looks through.
const MOST_LINES_KEPT: usize = 1 << 20;

const MOST_SPANS_KEPT: usize = 5000;

/// A move and its line.
pub type Entry = (u64, ListedMove);

#[derive(Clone)]
pub struct Referee {
    pub task: Task,
    pub position: Position,
    /// The legal moves made, and the moves in the list.
    pub moves: u64,
    pub listed: u64,
    /// The lines of the first and the last move in the list.
    pub first_line: u64,
    pub last_line: u64,
    pub fault: Option<Fault>,
    /// The move is legal but for its number, and most numbers do not fit their disks.
    pub fault_is_only_a_number: bool,
    pub numbering: Numbering,
    /// The first moves of the list, legal or not.
    pub sample: Vec<ListedMove>,
    pub recorded: Option<Vec<(Peg, Peg)>>,
    /// The lines of the recorded moves, and of the illegal one.
    pub move_lines: Vec<u64>,
    /// If moves are recorded, the first and last line of each block of them, legal or not.
    pub move_spans: Vec<(u64, u64)>,
    /// One for each end that the task allows.
    pub courses: Vec<Course>,
    /// Plays the same list with the tower where its first move starts, if that is another peg.
    pub elsewhere: Option<Box<Referee>>,
    waiting: Vec<Entry>,
}

impl Referee {
    pub fn new(task: Task) -> Referee {
        Referee::on(task, task.ends().into_iter().map(|end| Course::new(&task, end)).collect())
    }

    /// A referee for another run of the same task.
    pub fn afresh(&self) -> Referee {
        let courses = self.courses.iter().map(Course::afresh).collect();
        let recorded = self.recorded.as_ref().map(|_| Vec::new());
        Referee { recorded, ..Referee::on(self.task, courses) }
    }

    /// A referee that has played these moves instead, only to see how far they get.
    pub fn trial_of(&self, moves: &[ListedMove]) -> Referee {
        let mut trial = self.afresh();
        trial.numbering = Numbering::of(&moves[..moves.len().min(STRETCH)], &self.task);
        let entries: Vec<Entry> = moves.iter().map(|&listed| (0, listed)).collect();
        if let Some(&entry) = entries.get(trial.make_legal_moves(&entries)) {
            trial.refuse(entry);
        }
        trial
    }

    /// Whether the illegal move is only the start of the same solution, printed again.
    pub fn repeats_its_solution(&self) -> bool {
        let first = self.sample.first().map(|first| (first.from, first.to));
        self.moves > 1
            && self.listed.is_multiple_of(self.moves)
            && self.courses.iter().any(|course| course.end == self.position)
            && self.fault.as_ref().is_some_and(|fault| fault.pegs == first)
    }

    fn on(task: Task, courses: Vec<Course>) -> Referee {
        Referee {
            task,
            position: task.start,
            moves: 0,
            listed: 0,
            first_line: 0,
            last_line: 0,
            fault: None,
            fault_is_only_a_number: false,
            numbering: Numbering::USUAL,
            sample: Vec::new(),
            recorded: None,
            move_lines: Vec::new(),
            move_spans: Vec::new(),
            courses,
            elsewhere: None,
            waiting: Vec::new(),
        }
    }

    /// The move is played later. Call `catch_up` before looking at the result.
    #[inline]
    pub fn take(&mut self, entry: Entry) {
        self.waiting.push(entry);
        if self.waiting.len() == STRETCH {
            self.catch_up();
        }
    }

    #[inline(never)]
    pub fn catch_up(&mut self) {
        let mut entries = std::mem::take(&mut self.waiting);
        self.play(&entries);
        entries.clear();
        self.waiting = entries;
    }

    /// The moves taken, played or not.
    pub fn taken(&self) -> u64 {
        self.listed + self.waiting.len() as u64
    }

    pub fn has_solved(&self) -> bool {
        self.fault.is_none() && self.courses.iter().any(|course| course.end == self.position)
    }

    /// Whether the list has just as many moves as a shortest solution.
    pub fn has_fewest_moves(&self) -> bool {
        self.courses.iter().any(|course| course.fewest == Some(self.listed))
    }

    fn play(&mut self, entries: &[Entry]) {
        let Some(&(last_line, _)) = entries.last() else { return };
        if self.listed == 0 {
            self.begin(entries);
        }
        self.listed += entries.len() as u64;
        self.last_line = last_line;
        if self.recorded.is_some() {
            entries.iter().for_each(|&(line, _)| self.note_line(line));
        }
        if let Some(elsewhere) = &mut self.elsewhere {
            elsewhere.play(entries);
        }
        if self.fault.is_some() {
            return;
        }
        let (earlier, before) = (self.moves, self.position);
        let legal = self.make_legal_moves(entries);
        if let Some(&entry) = entries.get(legal) {
            self.refuse(entry);
        }
        if let Some(recorded) = &mut self.recorded {
            recorded.extend(entries[..legal].iter().map(|(_, listed)| (listed.from, listed.to)));
            let room = MOST_LINES_KEPT - self.move_lines.len();
            self.move_lines.extend(entries.iter().take(room.min(legal + 1)).map(|entry| entry.0));
        }
        let entries = entries.get(..=legal).unwrap_or(entries);
        let after = self.fault.is_none().then_some(self.position);
        for course in &mut self.courses {
            course.follow(&self.task, &Stretch { earlier, before, entries, after });
        }
    }

    fn note_line(&mut self, line: u64) {
        let has_room = self.move_spans.len() < MOST_SPANS_KEPT;
        match self.move_spans.last_mut() {
            Some((_, last)) if line <= *last + 1 => *last = line,
            _ if has_room => self.move_spans.push((line, line)),
            _ => {}
        }
    }

    fn begin(&mut self, entries: &[Entry]) {
        let (line, first) = entries[0];
        self.first_line = line;
        self.sample = entries.iter().map(|&(_, listed)| listed).collect();
        self.numbering = Numbering::of(&self.sample, &self.task);
        if self.position.tower_peg().is_some_and(|peg| peg != first.from) {
            let start = self.task.rules.tower(self.position.disks(), first.from);
            self.elsewhere =
                Some(Box::new(Referee::new(Task { rules: self.task.rules, start, goal: None })));
        }
    }

    /// Returns how many of the first moves could be made.
    fn make_legal_moves(&mut self, entries: &[Entry]) -> usize {
        let is_made = |(_, listed): &&Entry| {
            let top = self.position.top(listed.from);
            top.is_none_or(|top| self.numbering.agrees(listed.disk, top))
                && self.task.rules.play(&mut self.position, listed.from, listed.to).is_ok()
        };
        let legal = entries.iter().take_while(is_made).count();
        self.moves += legal as u64;
        legal
    }

    fn refuse(&mut self, (line, listed): Entry) {
        let top = self.position.top(listed.from);
        let misnamed =
            listed.disk.zip(top).filter(|&(_, top)| !self.numbering.agrees(listed.disk, top));
        let outcome = self.task.rules.play(&mut { self.position }, listed.from, listed.to);
        let reason = match (outcome, misnamed) {
            (Ok(_), None) => return,
            (Ok(_), Some((named, top))) => {
                self.fault_is_only_a_number = !self.numbering.fits;
                self.wrong_disk(listed.from, named, top)
            }
            // The rule alone would speak of a disk that the line does not name.
            (Err(rule), Some((named, top))) if self.numbering.fits || self.moves > 0 => {
                format!("{}, and {rule}", self.wrong_disk(listed.from, named, top))
            }
            (Err(rule), _) => rule.to_string(),
        };
        let pegs = Some((listed.from, listed.to));
        self.fault = Some(Fault { step: self.moves + 1, line, reason, pegs });
    }

    fn wrong_disk(&self, from: Peg, named: i16, top: Disk) -> String {
        let top = self.numbering.number(top);
        let named = match named {
            HUGE_DISK => "the huge number given".into(),
            ..0 => format!("disk {named}"),
            _ => named.to_string(),
        };
        format!("the top of {from} is disk {top}, not {named}")
    }
}
