//! Cuts a function's instructions into what recurs, their forms, and what varies, their operands.

use anyhow::{Result, ensure};
use wasmparser::{FunctionBody, Operator};

use crate::numbers::{leb128, with_length};

/// The linker puts the stack first, so the module's data starts here.
const DATA_START: i32 = 1 << 20;
const DATA_END: i32 = DATA_START + (1 << 17);

/// How an operand is stored. `scripts/unpack/streams.js` has the same list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Storage {
    Nothing,
    Number,
    /// A number that goes hand in hand with the instructions around it, and stays among them.
    Inline,
    /// Any bytes, after their length.
    Counted,
    /// A local's place in [`RecentLocals`].
    Local,
}

/// Sets apart operands of one instruction whose usual values differ. The page need not know it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    FramePointer,
    LatestLocal,
    PlaceInFrame,
    ArithmeticWith { opcode: u8 },
    Zero,
    Other,
    DataAddress,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    /// The opcode, with any bytes after it that take few values.
    pub start: Vec<u8>,
    pub storage: Storage,
    purpose: Purpose,
}

pub struct Instruction {
    pub form: Form,
    pub operand: Vec<u8>,
}

pub struct Function {
    /// Its declaration of its locals, then which of them is the frame pointer.
    pub preamble: Vec<u8>,
    pub instructions: Vec<Instruction>,
}

/// A function's locals: the frame pointer, then the rest with the latest used first. Like code has
/// like places in this list, whatever numbers the compiler gave to the locals.
struct RecentLocals(Vec<u32>);

impl RecentLocals {
    fn touch(&mut self, local: u32) -> usize {
        while !self.0[1..].contains(&local) {
            self.0.push(self.0.len() as u32 - 1);
        }
        let place = self.0.iter().position(|&known| known == local).expect("it was just added");
        if place > 1 {
            self.0[1..=place].rotate_right(1);
        }
        place
    }
}

pub fn cut(wasm: &[u8], body: &FunctionBody) -> Result<Function> {
    let mut reader = body.get_operators_reader()?;
    let mut preamble = with_length(&wasm[body.range().start..reader.original_position()]);
    let mut operators = Vec::new();
    while !reader.eof() {
        let (operator, start) = reader.read_with_offset()?;
        operators.push((operator, &wasm[start..reader.original_position()]));
    }

    // A function with a stack frame starts by keeping its address. Any other guess only packs worse.
    let frame_pointer = operators.iter().find_map(|(operator, _)| match operator {
        Operator::LocalTee { local_index } => Some(*local_index),
        _ => None,
    });
    let frame_pointer = frame_pointer.unwrap_or(0);
    preamble.extend(leb128(frame_pointer as usize));

    let mut locals = RecentLocals(vec![frame_pointer]);
    let mut instructions: Vec<Instruction> = Vec::new();
    for (index, (operator, bytes)) in operators.iter().enumerate() {
        let neighbours = Neighbours {
            previous: instructions.last().map(|previous| previous.form.purpose),
            next_opcode: operators.get(index + 1).map(|(_, bytes)| bytes[0]),
        };
        instructions.push(instruction(operator, bytes, neighbours, &mut locals)?);
    }
    Ok(Function { preamble, instructions })
}

struct Neighbours {
    previous: Option<Purpose>,
    next_opcode: Option<u8>,
}

fn instruction(
    operator: &Operator,
    bytes: &[u8],
    neighbours: Neighbours,
    locals: &mut RecentLocals,
) -> Result<Instruction> {
    use Operator::*;
    let with = |start: &[u8], storage, purpose, operand| Instruction {
        form: Form { start: start.into(), storage, purpose },
        operand,
    };
    let (opcode, rest) = bytes.split_at(1);
    Ok(match *operator {
        LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } => {
            ensure!(rest == leb128(local_index as usize), "the index of {operator:?} is padded");
            let place = locals.touch(local_index);
            let purpose = match place {
                0 => Purpose::FramePointer,
                1 => Purpose::LatestLocal,
                _ => Purpose::Other,
            };
            with(opcode, Storage::Local, purpose, leb128(place))
        }
        I32Const { value } => {
            with(opcode, Storage::Number, purpose_of_constant(value, neighbours), rest.into())
        }
        I64Const { .. } | Br { .. } | BrIf { .. } => {
            let purpose = if rest == [0] { Purpose::Zero } else { Purpose::Other };
            with(opcode, Storage::Number, purpose, rest.into())
        }
        Call { .. } => with(opcode, Storage::Inline, Purpose::Other, rest.into()),
        _ if is_load_or_store(bytes) => {
            let (opcode_and_alignment, offset) = bytes.split_at(2);
            with(opcode_and_alignment, Storage::Number, Purpose::Other, offset.into())
        }
        _ if bytes.len() <= 2 => with(bytes, Storage::Nothing, Purpose::Other, Vec::new()),
        _ => with(opcode, Storage::Counted, Purpose::Other, with_length(rest)),
    })
}

/// An alignment of 64 or more would be followed by a second number, the index of a memory.
fn is_load_or_store(bytes: &[u8]) -> bool {
    matches!(bytes, [0x28..=0x3e, 0..64, ..])
}

fn purpose_of_constant(value: i32, neighbours: Neighbours) -> Purpose {
    const I32_ADD: u8 = 0x6a;
    match (neighbours.previous, neighbours.next_opcode) {
        _ if (DATA_START..DATA_END).contains(&value) => Purpose::DataAddress,
        (Some(Purpose::FramePointer), Some(I32_ADD)) => Purpose::PlaceInFrame,
        (_, Some(opcode @ 0x46..=0x78)) => Purpose::ArithmeticWith { opcode },
        _ if value == 0 => Purpose::Zero,
        _ => Purpose::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::RecentLocals;

    #[test]
    fn a_local_moves_up_to_just_behind_the_frame_pointer() {
        let mut locals = RecentLocals(vec![2]);
        assert_eq!([4, 4, 2, 0, 4].map(|local| locals.touch(local)), [5, 1, 0, 2, 2]);
    }
}
