//! The whole page as one file. The work is done by `pack/`, whose crates `serve` need not compile.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::build::{self, TARGET};
use crate::shell::{command, output, run, target_dir};

/// Returns the gzipped size.
pub fn write() -> Result<usize> {
    build::page()?;
    run(decoder("rustc")?.args(["--release", "--crate-type", "cdylib"]))?;
    let decoder = target_dir()?.join("pack").join(TARGET).join("release/unlzma.wasm");
    let wasms = [build::wasm_path()?, decoder];
    let size = output(packer("run")?.args(wasms).stderr(Stdio::inherit()))?.parse()?;
    println!("dist/index.html: {} bytes, {size} gzipped", fs::metadata("dist/index.html")?.len());
    Ok(size)
}

/// A Cargo command, such as `test`, for `pack/`.
pub fn packer(action: &str) -> Result<Command> {
    let mut cargo = command(&format!("cargo {action} --locked --manifest-path pack/Cargo.toml"));
    cargo.arg("--target-dir").arg(target_dir()?.join("pack"));
    Ok(cargo)
}

/// The same for `pack/unlzma`, as wasm.
pub fn decoder(action: &str) -> Result<Command> {
    packer(&format!("{action} --package unlzma --target {TARGET}"))
}
