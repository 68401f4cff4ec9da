//! Rewrites `www/index.html` so that it holds everything it links to.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{bundle, minify, payload};

/// It outranks whatever charset a host declares.
const BYTE_ORDER_MARK: char = '\u{feff}';
const SCRIPT_LINE: &str = r#"<script type="module" src="main.js"></script>"#;

pub fn assemble(wasm: &[u8], decoder: &[u8]) -> Result<String> {
    let index = fs::read_to_string("www/index.html")?;
    let lines = || index.lines().map(str::trim).filter(|line| !is_blank_or_comment(line));
    ensure!(lines().any(|line| line == SCRIPT_LINE), "www/index.html lacks {SCRIPT_LINE}");

    let mut page = String::from(BYTE_ORDER_MARK);
    for line in lines().filter(|line| linked_sheet(line).is_none()) {
        match line {
            SCRIPT_LINE => page += &styles(lines().filter_map(linked_sheet))?,
            // Last, so that a slow download shows the start-up message meanwhile.
            "</body>" => page += &(scripts(wasm, decoder)? + line),
            _ => page += line,
        }
        page.push('\n');
    }
    ensure!(page.contains("<script"), "www/index.html lacks a line </body>");
    Ok(page)
}

fn is_blank_or_comment(line: &str) -> bool {
    let comment = line.strip_prefix("<!--").and_then(|rest| rest.split_once("-->"));
    line.is_empty() || comment.is_some_and(|(_, after)| after.is_empty())
}

fn linked_sheet(line: &str) -> Option<&str> {
    line.strip_prefix(r#"<link rel="stylesheet" href=""#)?.strip_suffix(r#"">"#)
}

fn styles<'a>(sheets: impl Iterator<Item = &'a str>) -> Result<String> {
    let mut css = String::new();
    for sheet in sheets {
        let path = format!("www/{sheet}");
        css += &minify::css(&fs::read_to_string(&path)?).context(path)?;
    }
    Ok(format!("<style>{css}</style>"))
}

fn scripts(wasm: &[u8], decoder: &[u8]) -> Result<String> {
    let script = |entry| minify::js(&bundle::link(Path::new(entry))?);
    let packed = payload::pack(&script("www/main.js")?, wasm, decoder)?;
    let loader = script("scripts/unpack/start.js")?;
    Ok(format!(
        r#"<script type="text/plain" id="packed">{packed}</script><script type="module">{loader}</script>"#
    ))
}
