//! The whole page as one file: styles inline, and modules as `data:` URLs in an import map.

use std::fs;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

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

fn scripts() -> Result<String> {
    let shell = fs::read_dir("www")?
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = shell.filter(|name| name.ends_with(".js")).collect();
    names.sort();
    names.push("pkg/hanoiscope.js".into());
    let mut imports = serde_json::Map::new();
    for name in names {
        // A data: URL has no folder, so neighbours are imported by bare names.
        let mut source =
            compact(&fs::read_to_string(format!("www/{name}"))?).replace("from \"./", "from \"");
        if name == "main.js" {
            let (before, after) =
                source.split_once("init()").context("main.js no longer calls init()")?;
            source = format!("{before}init({{ module_or_path: {} }}){after}", inline_wasm()?);
        }
        imports
            .insert(name, format!("data:text/javascript;charset=utf-8,{}", escape(&source)).into());
    }
    let map = serde_json::json!({ "imports": imports });
    Ok(format!(
        "<script type=\"importmap\">{map}</script>\n<script type=\"module\">import \"main.js\"</script>"
    ))
}

/// A JS expression for the wasm's bytes. Base64 of raw wasm would gzip a third worse.
fn inline_wasm() -> Result<String> {
    let mut packed = Vec::new();
    let options = zopfli::Options { iteration_count: 3.try_into()?, ..Default::default() };
    zopfli::compress(
        options,
        zopfli::Format::Gzip,
        &fs::read(build::wasm_path()?)?[..],
        &mut packed,
    )?;
    let bytes = format!(
        "Uint8Array.from(atob('{}'), (c) => c.charCodeAt(0))",
        BASE64_STANDARD.encode(packed)
    );
    Ok(format!(
        "new Response(new Response({bytes}).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()"
    ))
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
