//! Timing other processes.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Job {
    program: PathBuf,
    arguments: Vec<OsString>,
    input: Option<PathBuf>,
}

/// [`Job::cpu`] or [`Job::wall`].
type Clock = fn(&Job) -> Result<f64>;

impl Job {
    pub fn new(program: impl AsRef<Path>, arguments: &str) -> Job {
        let arguments = arguments.split_whitespace().map(OsString::from).collect();
        Job { program: program.as_ref().into(), arguments, input: None }
    }

    /// Adds a path, which may hold spaces, to the arguments.
    pub fn on(mut self, path: &Path) -> Job {
        self.arguments.push(path.into());
        self
    }

    pub fn reading(self, input: &Path) -> Job {
        Job { input: Some(input.into()), ..self }
    }

    pub fn save(&self, path: PathBuf) -> Result<PathBuf> {
        self.run(File::create(&path)?.into())?;
        Ok(path)
    }

    /// Seconds of the processor, with the output thrown away.
    pub fn cpu(&self) -> Result<f64> {
        self.run(Stdio::null())
    }

    /// Seconds until all of the output has come through a pipe.
    pub fn wall(&self) -> Result<f64> {
        let started = Instant::now();
        self.run(Stdio::piped())?;
        Ok(started.elapsed().as_secs_f64())
    }

    /// Asks GNU time, since the peak of our own child starts at the size of this process.
    pub fn peak_megabytes(&self) -> Result<f64> {
        let mut command = Command::new("time");
        command.args(["-f", "%M"]).arg(&self.program).args(&self.arguments);
        let said = command.stdin(self.stdin()?).stdout(Stdio::null()).output().ok();
        let kibibytes: Option<f64> =
            said.and_then(|said| String::from_utf8(said.stderr).ok()?.lines().last()?.parse().ok());
        Ok(1024e-6
            * kibibytes.context("peak memory needs GNU time (Debian: apt-get install time)")?)
    }

    fn stdin(&self) -> Result<Stdio> {
        Ok(self.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from))
    }

    /// Returns the seconds of the processor that it took.
    fn run(&self, output: Stdio) -> Result<f64> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("LC_ALL", "C").stdin(self.stdin()?).stdout(output);
        let mut buffer = vec![0; 128 * 1024];
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", self.program.display()))?;
        if let Some(mut pipe) = child.stdout.take() {
            while pipe.read(&mut buffer)? > 0 {}
        }
        let used = child.wait4()?;
        // Status 1 is a negative verdict, such as that on part of a solution.
        ensure!(
            matches!(used.status.code(), Some(0 | 1)),
            "{command:?} ended with {}",
            used.status
        );
        Ok((used.rusage.utime + used.rusage.stime).as_secs_f64())
    }
}

/// Times the jobs in pairs. Each pair runs back to back, so that a busy moment slows both.
pub fn race(rounds: usize, seconds: Clock, ours: &Job, theirs: &Job) -> Result<Vec<(f64, f64)>> {
    (0..rounds).map(|_| Ok((seconds(ours)?, seconds(theirs)?))).collect()
}
