//! The packed part of the page, which `scripts/unpack/payload.js` reads.
//!
//! It is two words of base64. One is the decoder's wasm. The other is the unpacked size, then raw
//! LZMA after its length. That unpacks to a series of parts, each after its length: the script, then
//! the streams of the wasm.

use std::io::Write;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::numbers::{leb128, with_length};
use crate::streams;

/// Chrome before 115 will not compile a larger module without waiting.
const MOST_DECODER_BYTES: usize = 4096;

pub fn pack(script: &str, wasm: &[u8], decoder: &[u8]) -> Result<String> {
    ensure!(decoder.len() <= MOST_DECODER_BYTES, "the decoder is over {MOST_DECODER_BYTES} bytes");
    let parts = [script.into()].into_iter().chain(streams::split(wasm)?);
    let parts: Vec<u8> = parts.flat_map(|part: Vec<u8>| with_length(&part)).collect();
    let packed = [leb128(parts.len()), with_length(&compress(&parts)?)].concat();
    Ok([decoder, &packed].map(|bytes| BASE64_STANDARD.encode(bytes)).join(" "))
}

fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: unlzma::CONTEXT_BITS,
        lp: 0,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(6)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_decoder_undoes_the_library() {
        let text = include_bytes!("../Cargo.lock");
        let mut out = vec![0; text.len()];
        assert_eq!(unlzma::decompress(&super::compress(text).unwrap(), &mut out), Some(()));
        assert!(out == text);
    }
}
