//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The checkout. Cargo names it at run time, which stays true after the folder is moved.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).join("..")
}

/// Where Cargo puts what it builds.
pub fn target_dir() -> Result<PathBuf> {
    let metadata = output(&mut command("cargo metadata --format-version 1 --no-deps"))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("Cargo named no target directory")?.into())
}

/// A command from words that hold no spaces.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = match words.next().unwrap_or_default() {
        script @ ("npm" | "npx") if cfg!(windows) => Command::new(format!("{script}.cmd")),
        program => Command::new(program),
    };
    command.args(words);
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    eprintln!("$ {}", describe(command));
    let status =
        command.status().with_context(|| format!("cannot start `{}`", describe(command)))?;
    ensure!(status.success(), "`{}` failed", describe(command));
    Ok(())
}

pub fn output(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot start `{}`", describe(command)))?;
    ensure!(
        output.status.success(),
        "`{}` failed: {}",
        describe(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// The first of these programs that is on the PATH or, given as a full path, exists.
pub fn find(programs: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let places = |program| std::env::split_paths(&path).map(move |folder| folder.join(program));
    programs
        .iter()
        .flat_map(places)
        .flat_map(|place| [place.clone(), place.with_extension("exe")])
        .find(|place| place.is_file())
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
