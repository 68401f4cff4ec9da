//! Deals a wasm module out into streams, which `scripts/unpack/streams.js` rejoins.
//!
//! In wasm code, opcodes alternate with operands of many kinds. A run of opcodes recurs far more
//! often than the same run with the same operands, and each kind of operand has its own usual
//! values, so the code packs an eighth smaller with each kind in a stream of its own.

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{FunctionBody, Parser, Payload};

/// In the order in which they are packed. The JS names them as far as `Constants`.
#[derive(Clone, Copy)]
enum Stream {
    /// The module after its last function: mostly text, so it goes next to the script.
    Tail,
    /// The module before its first function.
    Head,
    /// For each opcode, the stream that holds its operand, so that the JS needs no such list.
    Routes,
    /// Each function's declaration of its locals.
    Declarations,
    /// Operands that are not just one number, each after its length.
    Irregular,
    Opcodes,
    /// Where in memory a load or store goes, from its address.
    Offsets,
    /// Constants that are added next: mostly places in a struct or a stack frame.
    Addends,
    /// Constants that other arithmetic or a comparison takes next.
    Factors,
    Constants,
    WideConstants,
    LocalsRead,
    LocalsWritten,
    Labels,
}

const STREAM_COUNT: usize = Stream::Labels as usize + 1;
/// In `Routes`. It is free to mean this, since no operand goes to the tail.
const NO_OPERAND: u8 = 0;
const I32_CONST: u8 = 0x41;
const I32_ADD: u8 = 0x6a;

/// Where an opcode's operand goes, if it has one.
fn route(opcode: u8) -> Result<Option<Stream>> {
    Ok(Some(match opcode {
        // unreachable, nop, else, end, return, drop, select, arithmetic, ref.is_null
        0x00 | 0x01 | 0x05 | 0x0b | 0x0f | 0x1a | 0x1b | 0x45..=0xc4 | 0xd1 => return Ok(None),
        // These go hand in hand with the opcodes around them: block, loop, if, call, globals,
        // tables, memory.size, memory.grow, ref.null and ref.func.
        0x02..=0x04 | 0x10 | 0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 => Stream::Opcodes,
        0x0c | 0x0d => Stream::Labels,
        0x20 => Stream::LocalsRead,
        0x21 | 0x22 => Stream::LocalsWritten,
        0x28..=0x3e => Stream::Offsets,
        I32_CONST => Stream::Constants,
        0x42 => Stream::WideConstants,
        // br_table, call_indirect, typed select, floats, and the two-byte opcodes
        0x0e | 0x11 | 0x1c | 0x43 | 0x44 | 0xfc => Stream::Irregular,
        _ => bail!("opcode {opcode:#04x} has no route in pack/src/streams.rs"),
    }))
}

fn route_of_constant(next_opcode: u8) -> Stream {
    match next_opcode {
        I32_ADD => Stream::Addends,
        0x46..=0x78 => Stream::Factors,
        _ => Stream::Constants,
    }
}

#[derive(Default)]
struct Streams([Vec<u8>; STREAM_COUNT]);

pub fn split(wasm: &[u8]) -> Result<[Vec<u8>; STREAM_COUNT]> {
    let mut streams = Streams::default();
    let mut end_of_last = None;
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CodeSectionEntry(function) = payload? else { continue };
        // A function's size is left out, for the JS to work out and write in the shortest way.
        let body = function.range();
        let size = leb128(body.len());
        let start = body.start - size.len();
        ensure!(
            wasm[start..body.start] == size && end_of_last.is_none_or(|end| end == start),
            "the size of the function at {:#x} is padded",
            body.start
        );
        if end_of_last.replace(body.end).is_none() {
            streams.put(Stream::Head, &wasm[..start]);
        }
        streams.put_function(wasm, &function)?;
    }
    streams.put(Stream::Tail, &wasm[end_of_last.context("the wasm has no code")?..]);
    for opcode in 0..=u8::MAX {
        let stream = route(opcode).ok().flatten();
        streams.put(Stream::Routes, &[stream.map_or(NO_OPERAND, |stream| stream as u8)]);
    }
    Ok(streams.0)
}

impl Streams {
    fn put(&mut self, stream: Stream, bytes: &[u8]) {
        self.0[stream as usize].extend(bytes);
    }

    fn put_number(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        let last = bytes.iter().position(|byte| byte & 0x80 == 0);
        ensure!(last.is_some_and(|last| last + 1 == bytes.len()), "{bytes:02x?} is not one number");
        self.put(stream, bytes);
        Ok(())
    }

    fn put_with_length(&mut self, stream: Stream, bytes: &[u8]) {
        self.put(stream, &leb128(bytes.len()));
        self.put(stream, bytes);
    }

    fn put_function(&mut self, wasm: &[u8], function: &FunctionBody) -> Result<()> {
        let mut reader = function.get_operators_reader()?;
        let declarations = function.range().start..reader.original_position();
        self.put_with_length(Stream::Declarations, &wasm[declarations]);
        while !reader.eof() {
            let (instruction, start) = reader.read_with_offset()?;
            let end = reader.original_position();
            self.put_instruction(wasm[start], &wasm[start + 1..end], wasm.get(end).copied())
                .with_context(|| format!("the page could not rejoin {instruction:?}"))?;
        }
        Ok(())
    }

    fn put_instruction(&mut self, opcode: u8, operands: &[u8], next: Option<u8>) -> Result<()> {
        self.put(Stream::Opcodes, &[opcode]);
        match route(opcode)? {
            None => ensure!(operands.is_empty(), "its route expects no operand"),
            Some(Stream::Irregular) => self.put_with_length(Stream::Irregular, operands),
            Some(Stream::Offsets) => {
                let (alignment, offset) = operands.split_at(1);
                self.put_number(Stream::Opcodes, alignment)?;
                self.put_number(Stream::Offsets, offset)?;
            }
            Some(Stream::Constants) => {
                self.put_number(route_of_constant(next.unwrap_or_default()), operands)?;
            }
            Some(stream) => self.put_number(stream, operands)?,
        }
        Ok(())
    }
}

/// A number as wasm writes it: seven bits a byte, with the top bit set in all but the last.
fn leb128(mut number: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module with one function, given with its size.
    fn refusal(function: &[u8]) -> String {
        let start = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a";
        let wasm = [start, &[function.len() as u8 + 1, 1][..], function].concat();
        format!("{:#}", split(&wasm).unwrap_err())
    }

    #[test]
    fn an_instruction_without_a_route_is_refused_by_name() {
        assert!(refusal(&[4, 0, 0x12, 0, 0x0b]).contains("could not rejoin ReturnCall"));
    }

    #[test]
    fn an_operand_of_another_shape_is_refused() {
        let load_from_second_memory = [6, 0, 0x28, 0x42, 1, 0, 0x0b];
        assert!(refusal(&load_from_second_memory).contains("could not rejoin I32Load"));
    }

    #[test]
    fn a_padded_size_is_refused() {
        assert!(refusal(&[0x82, 0, 0, 0x0b]).contains("padded"));
    }
}
