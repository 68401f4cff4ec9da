//! The whole page as one file. The work is done by `pack/`, whose crates `serve` need not compile.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::build;
use crate::shell::{command, output, target_dir};

/// Returns the gzipped size.
pub fn write() -> Result<usize> {
    build::page()?;
    let size = output(packer("run")?.arg(build::wasm_path()?).stderr(Stdio::inherit()))?.parse()?;
    println!("dist/index.html: {} bytes, {size} gzipped", fs::metadata("dist/index.html")?.len());
    Ok(size)
}

/// A Cargo command, such as `test`, for `pack/`.
pub fn packer(action: &str) -> Result<Command> {
    let mut cargo = command(&format!("cargo {action} --locked --manifest-path pack/Cargo.toml"));
    cargo.arg("--target-dir").arg(target_dir()?.join("pack"));
    Ok(cargo)
}
