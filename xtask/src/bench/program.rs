//! Measures `hanoi`. Both sides of a race must give the same answer before they are timed.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::measure::{Job, race};
use super::table::{milliseconds, print_header, print_race, print_row};
use crate::shell::{command, output, run, target_dir};

pub struct Bench {
    hanoi: PathBuf,
    plain_judge: PathBuf,
    /// Holds the inputs and outputs, which come to hundreds of megabytes.
    pub folder: PathBuf,
}

impl Bench {
    pub fn build() -> Result<Bench> {
        run(&mut command("cargo build --locked --release --bin hanoi --example plain_judge"))?;
        let target = target_dir()?;
        let folder = target.join("bench");
        fs::create_dir_all(&folder)?;
        Ok(Bench {
            hanoi: target.join("release/hanoi"),
            plain_judge: target.join("release/examples/plain_judge"),
            folder,
        })
    }

    pub fn speed(self, rivals: &[PathBuf]) -> Result<()> {
        print_header(&["Work", "Time", "Beside", "Times as fast"]);
        let cases = self.write_cases(1_000_000)?;
        self.race_judge(&self.plain_judge, &cases)?;
        for rival in rivals {
            self.race_rival(rival, &cases)?;
        }
        // Each listing has between three and five million moves. Four pegs never need that many.
        self.race_cat("moves 14 --rules adjacent")?;
        self.race_cat("moves 15 --rules cyclic")?;
        let list = self.race_cat("moves 22")?;
        self.race_check(&list)?;
        self.race_endless_check()?;
        self.race_four_peg_check()
    }

    pub fn memory(self) -> Result<()> {
        print_header(&["Cases or moves", "`judge`", "`moves`", "`check`"]);
        let cell = |job: Job| {
            anyhow::Ok(format!("{:.1} MB, {}", job.peak_megabytes()?, milliseconds(job.cpu()?)))
        };
        for (title, count) in [("1", 1), ("1,000,000", 1_000_000), ("10,000,000", 10_000_000)] {
            let judge = self.hanoi("judge").reading(&self.write_cases(count)?);
            let moves = self.hanoi(&format!("moves 24 --count {count}"));
            let check = self.hanoi("check 24").reading(&moves.save(self.folder.join("list"))?);
            print_row(&[title, &cell(judge)?, &cell(moves)?, &cell(check)?]);
        }
        Ok(())
    }

    pub fn hanoi(&self, arguments: &str) -> Job {
        Job::new(&self.hanoi, arguments)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        fs::write(self.folder.join(name), text)?;
        Ok(self.folder.join(name))
    }

    fn write_cases(&self, count: u64) -> Result<PathBuf> {
        let path = self.folder.join(format!("{count}.in"));
        let mut file = BufWriter::new(File::create(&path)?);
        let mut xorshift: u64 = 1883;
        for _ in 0..count {
            xorshift ^= xorshift << 13;
            xorshift ^= xorshift >> 7;
            xorshift ^= xorshift << 17;
            writeln!(file, "63 {}", xorshift >> 1)?;
        }
        file.flush()?;
        Ok(path)
    }

    /// `prompts` is how many bytes the rival prints before its answer.
    fn ensure_same(&self, ours: &Job, theirs: &Job, prompts: usize) -> Result<()> {
        let (ours, theirs) =
            (ours.save(self.folder.join("ours"))?, theirs.save(self.folder.join("theirs"))?);
        output(Command::new("cmp").args([ours, theirs]).args(["0", &prompts.to_string()])).map(drop)
    }

    fn race_judge(&self, rival: &Path, cases: &Path) -> Result<()> {
        let (ours, theirs) =
            (self.hanoi("judge").reading(cases), Job::new(rival, "").reading(cases));
        self.ensure_same(&ours, &theirs, 0)?;
        let pairs = race(5, Job::cpu, &ours, &theirs)?;
        print_race("`judge`, 1,000,000 cases of 63 disks, CPU", &name(rival), pairs);
        Ok(())
    }

    fn race_rival(&self, rival: &Path, cases: &Path) -> Result<()> {
        let probe = Job::new(rival, "").reading(&self.write("probe.in", "1 0\n")?);
        let answer = self.output_of(&probe)?;
        if answer.starts_with("A:") {
            return self.race_judge(rival, cases);
        }
        let wordings = [("Disk:1 moved", "colon"), ("Disk 1 moved", "text")];
        let Some((prompts, format)) =
            wordings.iter().find_map(|(start, format)| Some((answer.find(start)?, format)))
        else {
            bail!(
                "{} prints neither judge text nor moves in the text or colon format",
                rival.display()
            );
        };
        let ours = self.hanoi(&format!("moves 22 --format {format}"));
        let theirs = Job::new(rival, "").reading(&self.write("22.in", "22\n")?);
        self.ensure_same(&ours, &theirs, prompts)?;
        let pairs = race(3, Job::wall, &ours, &theirs)?;
        print_race("`moves 22` into a pipe, wall", &name(rival), pairs);
        Ok(())
    }

    /// Returns a file that holds the listing.
    fn race_cat(&self, arguments: &str) -> Result<PathBuf> {
        let moves = self.hanoi(arguments);
        let list = moves.save(self.folder.join("moves.txt"))?;
        let cat = Job::new("cat", "").reading(&list);
        self.ensure_same(&moves, &cat, 0)?;
        let pairs = race(15, Job::wall, &moves, &cat)?;
        print_race(&format!("`{arguments}` into a pipe, wall"), "`cat` of the same bytes", pairs);
        Ok(list)
    }

    fn race_check(&self, list: &Path) -> Result<()> {
        let (check, words) =
            (self.hanoi("check 22 --json").reading(list), Job::new("wc", "-w").reading(list));
        let counted = self.output_of(&words)?.trim().parse::<usize>()?
            / "Disk 1 moved from A to B".split(' ').count();
        let verdict = self.output_of(&check)?;
        ensure!(
            verdict.contains("optimal") && verdict.contains(&format!("\"{counted}\"")),
            "wc counts {counted} moves: {verdict}"
        );
        let pairs = race(15, Job::cpu, &check, &words)?;
        print_race("`check` of the 22-disk list, CPU", "`LC_ALL=C wc -w`", pairs);
        Ok(())
    }

    /// Each file has more legal moves than `check` reads.
    fn race_endless_check(&self) -> Result<()> {
        let check = |name, line: String, lines| {
            let job = self.hanoi("check 2").reading(&self.write(name, &line.repeat(lines))?);
            self.ensure_says(&job, "does not seem to end").map(|()| job)
        };
        let wide = check("wide.txt", "A->C, C->A, ".repeat(10) + "\n", 600_000)?;
        let narrow = check("narrow.txt", "A->C\nC->A\n".into(), 6_000_000)?;
        let pairs = race(5, Job::cpu, &wide, &narrow)?;
        print_race("`check` of endless input, twenty moves a line, CPU", "One move a line", pairs);
        Ok(())
    }

    /// On four pegs, the moves that are left take a search.
    fn race_four_peg_check(&self) -> Result<()> {
        let check = |arguments, line, answer| {
            let job = self.hanoi(arguments).reading(&self.write(&format!("{answer}.txt"), line)?);
            self.ensure_says(&job, answer).map(|()| job)
        };
        let four = check("check 10 --rules four-pegs", "A -> D\n", "left to D")?;
        let three = check("check 10", "A -> B\n", "left to C")?;
        let pairs = race(15, Job::cpu, &four, &three)?;
        print_race("`check` of one move, 10 disks on four pegs, CPU", "Three pegs", pairs);
        Ok(())
    }

    pub fn output_of(&self, job: &Job) -> Result<String> {
        Ok(fs::read_to_string(job.save(self.folder.join("output"))?)?)
    }

    fn ensure_says(&self, job: &Job, words: &str) -> Result<()> {
        let said = self.output_of(job)?;
        ensure!(said.contains(words), "expected {words:?} in: {said}");
        Ok(())
    }
}

impl Drop for Bench {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

fn name(program: &Path) -> String {
    format!("`{}`", program.file_name().unwrap_or_default().display())
}
