//! The whole page as one file: styles inline, and modules as `data:` URLs in an import map.

use std::fs;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::build;

const ENTRY: &str = r#"<script type="module" src="main.js"></script>"#;

/// Returns the gzipped size.
pub fn write() -> Result<usize> {
    build::page()?;
    let mut page = String::new();
    for line in fs::read_to_string("www/index.html")?.lines().map(str::trim) {
        match line
            .strip_prefix(r#"<link rel="stylesheet" href=""#)
            .and_then(|rest| rest.strip_suffix(r#"">"#))
        {
            Some(sheet) => {
                page += &format!(
                    "<style>{}</style>",
                    compact(&fs::read_to_string(format!("www/{sheet}"))?)
                )
            }
            None if line == ENTRY => page += &scripts()?,
            None => page += line,
        }
        page.push('\n');
    }
    ensure!(page.contains("importmap"), "www/index.html no longer has the line {ENTRY}");
    let size = gzip(page.as_bytes())?.len();
    fs::create_dir_all("dist")?;
    fs::write("dist/index.html", &page)?;
    println!("dist/index.html: {} bytes, {size} gzipped", page.len());
    Ok(size)
}

/// `main.js` is inline, with the wasm, since WebKit is slow to load a large `data:` URL.
fn scripts() -> Result<String> {
    let files = fs::read_dir("www")?.flatten().map(|entry| entry.file_name().display().to_string());
    let mut names: Vec<_> =
        files.filter(|name| name.ends_with(".js") && name != "main.js").collect();
    names.sort();
    names.push("pkg/hanoiscope.js".into());
    let mut imports = serde_json::Map::new();
    for name in names {
        let url = format!("data:text/javascript;charset=utf-8,{}", escape(&module(&name)?));
        imports.insert(name, url.into());
    }
    let map = serde_json::json!({ "imports": imports });
    let main = module("main.js")?;
    let (before, after) = main.split_once("init()").context("main.js no longer calls init()")?;
    Ok(format!(
        "<script type=\"importmap\">{map}</script>\n\
         <script type=\"module\">{}\n{before}init({{ module_or_path: {} }}){after}</script>",
        compact(&fs::read_to_string("scripts/unpack.js")?),
        inline_wasm()?
    ))
}

/// A data: URL has no folder, so neighbours are imported by bare names.
fn module(name: &str) -> Result<String> {
    Ok(compact(&fs::read_to_string(format!("www/{name}"))?).replace("from \"./", "from \""))
}

/// A JS expression for the wasm's bytes, packed as `scripts/unpack.js` expects.
fn inline_wasm() -> Result<String> {
    let wasm = fs::read(build::wasm_path()?)?;
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&wasm)?;
    let text = BASE64_STANDARD.encode(writer.finish()?);
    Ok(format!("unpack(fromBase64('{text}'), {})", wasm.len()))
}

/// Drops indentation and the comments that have their lines to themselves.
fn compact(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let opens =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let is_comment = in_comment || opens;
        in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Escapes only what a URL or a script element would take for its own, to keep gzip effective.
fn escape(source: &str) -> String {
    let special = |c: char| matches!(c, '%' | '#' | '?' | '<' | '\n' | '\t');
    source
        .chars()
        .map(|c| if special(c) { format!("%{:02X}", c as u8) } else { c.into() })
        .collect()
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
