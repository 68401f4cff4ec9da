//! The packed part of the page, which `scripts/unpack/payload.js` reads.
//!
//! It is base64 of a size and raw LZMA. That unpacks to a series of parts, each after its size:
//! the script, then the streams of the wasm. A size is four bytes, lowest first.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::streams;

/// How many bits of a byte predict the next one. `scripts/unpack/lzma.js` must agree.
const CONTEXT_BITS: u32 = 2;

pub fn pack(script: &str, wasm: &[u8]) -> Result<String> {
    let mut parts = Vec::new();
    for part in [script.into()].into_iter().chain(streams::split(wasm)?) {
        parts.extend(size_of(&part)?);
        parts.extend(part);
    }
    let options = LzmaOptions {
        lc: CONTEXT_BITS,
        lp: 0,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(6)
    };
    let mut writer = LzmaWriter::new_no_header(size_of(&parts)?.to_vec(), &options, false)?;
    writer.write_all(&parts)?;
    Ok(BASE64_STANDARD.encode(writer.finish()?))
}

fn size_of(bytes: &[u8]) -> Result<[u8; 4]> {
    Ok(u32::try_from(bytes.len())?.to_le_bytes())
}
