//! Packs the built `www/` into `dist/index.html`. `cargo xtask dist` runs it in the checkout.
//!
//! The markup and styles stay as text, so that the start-up message shows whatever else fails. The
//! wasm and the shell's script travel packed, and `scripts/unpack/` restores them in the browser.

mod bundle;
mod forms;
mod minify;
mod numbers;
mod page;
mod payload;
mod streams;

use std::fs;
use std::io::Write;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

/// Takes the paths of the page's wasm and the decoder's, and prints the size of the page once gzipped.
fn main() -> Result<()> {
    let path = |index| std::env::args_os().nth(index).context("usage: pack WASM DECODER");
    let page = page::assemble(&fs::read(path(1)?)?, &fs::read(path(2)?)?)?;
    fs::create_dir_all("dist")?;
    fs::write("dist/index.html", &page)?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(page.as_bytes())?;
    println!("{}", gzip.finish()?.len());
    Ok(())
}
