//! Files and standard streams, read and written in chunks.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::Abort;
use crate::notation::reports::{FileReader, ReportingSink};
use crate::prose::Escaped;

pub struct Input {
    /// Safe to print.
    pub name: String,
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// None while somebody is typing the input.
    progress: Option<Progress>,
}

impl Input {
    /// Standard input stands in for no path and for `-`.
    pub fn open(path: Option<&Path>) -> Result<Input, Abort> {
        let buffer = vec![0; 64 * 1024];
        let Some(path) = path.filter(|path| !is_standard_input(Some(path))) else {
            let progress = (!io::stdin().is_terminal()).then(|| Progress::new(None));
            let (name, source) = ("standard input".into(), Box::new(io::stdin()));
            return Ok(Input { name, source, buffer, progress });
        };
        let name = Escaped(&path.to_string_lossy()).to_string();
        let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Input { name, source: Box::new(file), buffer, progress: Some(Progress::new(length)) })
    }

    /// Whatever is ready, which at a terminal is one line. `None` at the end.
    pub fn next_chunk(&mut self) -> Result<Option<&[u8]>, Abort> {
        loop {
            match self.source.read(&mut self.buffer) {
                Ok(0) => return Ok(None),
                Ok(length) => {
                    if let Some(progress) = &mut self.progress {
                        progress.advance(length as u64);
                    }
                    return Ok(Some(&self.buffer[..length]));
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(cannot_read(&self.name, &error)),
            }
        }
    }

    /// Gives a reader the next chunk, and prints its new messages. Returns whether to go on.
    pub fn feed(&mut self, reader: &mut FileReader<impl ReportingSink>) -> Result<bool, Abort> {
        let goes_on = reader.read(self.next_chunk()?);
        for message in reader.found.reports().messages.drain(..) {
            warn(&format!("{}: {message}", self.name));
        }
        Ok(goes_on)
    }
}

pub fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

fn cannot_read(name: &str, error: &io::Error) -> Abort {
    Abort::Failed(format!("cannot read {name}: {error}"))
}

/// Writes to standard output at once.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Abort> {
    let mut out = io::stdout().lock();
    let is_terminal = out.is_terminal();
    let mut write = || out.write_all(text.as_ref()).and_then(|()| out.flush());
    if is_terminal { BARS.suspend(write) } else { write() }.map_err(cannot_write)
}

pub fn cannot_write(error: io::Error) -> Abort {
    match error.kind() {
        ErrorKind::BrokenPipe => Abort::PipeClosed,
        _ => Abort::Failed(format!("cannot write the output: {error}")),
    }
}

pub fn warn(message: &str) {
    // A failure to write to standard error cannot be reported anywhere.
    _ = BARS.suspend(|| writeln!(io::stderr(), "hanoi: {message}"));
}

/// The bars on show. They must make way for any other text on the terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar on standard error, if that is a terminal, once the work has taken a second.
pub struct Progress {
    bar: ProgressBar,
    /// When it is to appear, unless it has.
    due: Option<Instant>,
}

impl Progress {
    /// Without a length, the work is counted in bytes.
    pub fn new(length: Option<u64>) -> Progress {
        let template = match length {
            Some(_) => "{wide_bar} {percent}%, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
            .with_finish(ProgressFinish::AndClear);
        Progress {
            bar,
            due: io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1)),
        }
    }

    pub fn advance(&mut self, amount: u64) {
        if self.due.take_if(|due| Instant::now() >= *due).is_some() {
            // Another hanoi in the pipeline may have a bar here, so overwrite this line.
            _ = write!(io::stderr(), "\r");
            BARS.add(self.bar.clone());
        }
        self.bar.inc(amount);
    }
}
