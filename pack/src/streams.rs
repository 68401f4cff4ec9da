//! Deals a wasm module out into streams, which `scripts/unpack/streams.js` rejoins.
//!
//! A run of instructions recurs far more often than the same run with the same operands, and each
//! form of instruction has its own usual operands. So the code packs a sixth smaller as one byte an
//! instruction, with the operands of each form in a stream of their own.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use wasmparser::{Parser, Payload};

use crate::forms::{self, Form, Function, Storage};
use crate::numbers::{leb128, with_length};

/// The streams, in order:
///
/// 1. The module after its last function. It is mostly text, so it goes next to the script.
/// 2. The module before its first function.
/// 3. Each function's count of instructions, and its preamble.
/// 4. The number of each instruction's form.
/// 5. One for each form: its storage, its start, then its operands.
pub fn split(wasm: &[u8]) -> Result<Vec<Vec<u8>>> {
    let Module { head, functions, tail } = read(wasm)?;
    let instructions = || functions.iter().flat_map(|function| &function.instructions);
    let mut numbers: BTreeMap<&Form, u8> = instructions().map(|one| (&one.form, 0)).collect();
    let mut operands = Vec::new();
    for (form, number) in &mut numbers {
        *number = operands.len().try_into().context("the code has more than 256 forms")?;
        operands.push([vec![form.storage as u8], with_length(&form.start)].concat());
    }

    let mut preambles = Vec::new();
    for function in &functions {
        preambles.extend(leb128(function.instructions.len()));
        preambles.extend(&function.preamble);
    }
    let mut code = Vec::new();
    for instruction in instructions() {
        let number = numbers[&instruction.form];
        code.push(number);
        match instruction.form.storage {
            Storage::Inline => code.extend(&instruction.operand),
            _ => operands[usize::from(number)].extend(&instruction.operand),
        }
    }
    Ok([vec![tail.into(), head.into(), preambles, code], operands].concat())
}

struct Module<'a> {
    head: &'a [u8],
    functions: Vec<Function>,
    tail: &'a [u8],
}

fn read(wasm: &[u8]) -> Result<Module<'_>> {
    let mut functions = Vec::new();
    let mut code: Option<std::ops::Range<usize>> = None;
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CodeSectionEntry(function) = payload? else { continue };
        // A function's size is left out, for the JS to work out and write in the shortest way.
        let body = function.range();
        let size = leb128(body.len());
        let start = body.start - size.len();
        let code = code.get_or_insert(start..start);
        ensure!(
            wasm[start..body.start] == size && code.end == start,
            "the size of the function at {:#x} is padded",
            body.start
        );
        code.end = body.end;
        functions.push(forms::cut(wasm, &function)?);
    }
    let code = code.context("the wasm has no code")?;
    Ok(Module { head: &wasm[..code.start], functions, tail: &wasm[code.end..] })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Why a module with one function, given with its size, is refused.
    fn refusal(function: &[u8]) -> String {
        let start = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a";
        let wasm = [start, &[function.len() as u8 + 1, 1][..], function].concat();
        format!("{:#}", split(&wasm).unwrap_err())
    }

    #[test]
    fn a_padded_number_that_the_page_would_shorten_is_refused() {
        assert!(refusal(&[0x82, 0, 0, 0x0b]).contains("size of the function"));
        assert!(refusal(&[5, 0, 0x20, 0x80, 0, 0x0b]).contains("index of LocalGet"));
    }
}
