//! Measures `hanoi check` on a class, unpacked and as a zip.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::program::Bench;
use super::table::{milliseconds, print_header, print_row};
use crate::shell::output;

const ROUNDS: usize = 7;

pub fn measure(bench: &Bench) -> Result<()> {
    let right = bench.output_of(&bench.hanoi("moves 4"))?;
    print_header(&["Students, each with an output and a README", "A folder", "Its zip"]);
    for (title, students) in [("300", 300), ("3,000", 3000)] {
        let class = bench.folder.join(format!("class-{students}"));
        write_class(&class, students, &right)?;
        let zip = class.with_extension("zip");
        output(Command::new("python3").args(["-m", "zipfile", "-c"]).arg(&zip).arg(&class))?;
        let cell = |path: &Path| {
            let job = bench.hanoi("check 4 --csv").on(path);
            let csv = bench.output_of(&job)?;
            ensure!(csv.matches(",optimal,").count() == students / 3 * 2, "the marks are wrong");
            let mut times = (0..ROUNDS).map(|_| job.cpu()).collect::<Result<Vec<_>>>()?;
            times.sort_by(f64::total_cmp);
            Ok(format!("{}, {:.1} MB", milliseconds(times[ROUNDS / 2]), job.peak_megabytes()?))
        };
        print_row(&[title, &cell(&class)?, &cell(&zip)?]);
    }
    Ok(())
}

/// In Moodle's layout. A third of the students stop short, so that their mistake is looked for.
fn write_class(class: &Path, students: usize, right: &str) -> Result<()> {
    let short: String = right.split_inclusive('\n').take(9).collect();
    for number in 0..students {
        let own = class.join(format!("Student {number}_{number}_assignsubmission_file"));
        fs::create_dir_all(&own)?;
        fs::write(own.join("output.txt"), if number % 3 == 0 { &short } else { right })?;
        fs::write(own.join("README.md"), "Run it with 4 disks.\n")?;
    }
    Ok(())
}
