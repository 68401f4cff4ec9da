//! Commands arrive as a name and a value, and become enums before anything acts on them.

use super::messages::Outcome;
use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::number::parse_number;
use crate::puzzle::{Disk, DiskCount, Rules};

/// A command as the shell sent it.
#[derive(Clone, Copy)]
pub struct Sent<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl Sent<'_> {
    /// Parses the command and has it carried out. `None` if it is none of `C`'s.
    pub fn carry_out<C: Commands>(self, act: impl FnOnce(C) -> Outcome) -> Option<Outcome> {
        #[cfg(test)]
        super::tests::catalogue::note(self.name, C::samples);
        Some(C::parse(self.name, self.value)?.map_err(Into::into).and_then(act))
    }
}

/// An enum made by `commands!`.
pub trait Commands: Sized {
    fn parse(name: &str, value: &str) -> Option<Result<Self, ReadError>>;

    /// Every command's name, with values to try it with.
    #[cfg(test)]
    fn samples() -> Vec<(&'static str, Vec<&'static str>)>;
}

/// Defines an enum of commands and its parser from one table, which the tests also read. So no
/// command can exist without a name, or escape the tests.
macro_rules! commands {
    (
        $(#[$about:meta])*
        $visibility:vis enum $commands:ident {
            $($(#[$comment:meta])* $name:literal => $variant:ident $(($argument:ty))?,)*
        }
    ) => {
        $(#[$about])*
        $visibility enum $commands {
            $($(#[$comment])* $variant $(($argument))?,)*
        }

        impl $crate::page::command::Commands for $commands {
            fn parse(name: &str, _value: &str) -> Option<Result<Self, $crate::notation::ReadError>> {
                Some(Ok(match name {
                    $($name => Self::$variant $((
                        match <$argument as $crate::page::command::Argument>::read(_value) {
                            Ok(argument) => argument,
                            Err(error) => return Some(Err(error)),
                        }
                    ))?,)*
                    _ => return None,
                }))
            }

            #[cfg(test)]
            fn samples() -> Vec<(&'static str, Vec<&'static str>)> {
                vec![$(($name, [
                    $(<$argument as $crate::page::command::Argument>::samples(),)?
                    vec![""],
                ].concat()),)*]
            }
        }
    };
}
pub(super) use commands;

/// The value that a command carries.
pub trait Argument: Sized {
    fn read(text: &str) -> Result<Self, ReadError>;

    #[cfg(test)]
    fn samples() -> Vec<&'static str>;
}

impl<T: Named> Argument for T {
    fn read(text: &str) -> Result<T, ReadError> {
        T::named(text)
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        T::NAMES.iter().map(|(name, _)| *name).collect()
    }
}

impl Argument for u64 {
    fn read(text: &str) -> Result<u64, ReadError> {
        parse_number(text)
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["0", "1", "2", "3", "5", "11", "26", "9000", "2^64-1"]
    }
}

impl Argument for Disk {
    fn read(text: &str) -> Result<Disk, ReadError> {
        let disk = u8::try_from(parse_number(text)?).ok().and_then(Disk::new);
        disk.ok_or_else(|| not_a_disk(text))
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["1", "2", "3", "7", "64"]
    }
}

/// Refuses a disk that a puzzle of this size does not have.
pub fn own_disk(disk: Disk, disks: DiskCount) -> Result<Disk, ReadError> {
    if disk.tower() <= disks { Ok(disk) } else { Err(not_a_disk(&disk.to_string())) }
}

pub fn parse_own_disk(text: &str, disks: DiskCount) -> Result<Disk, ReadError> {
    own_disk(Disk::read(text)?, disks)
}

fn not_a_disk(text: &str) -> ReadError {
    ReadError::quoting(text, "is not one of the disks")
}

pub fn not_offered(name: &str, rules: Rules) -> ReadError {
    ReadError::quoting(name, &format!("has nothing to show under the {} rules", rules.name()))
}

/// Text whose meaning depends on the state, such as a step, so the command reads it itself.
impl Argument for String {
    fn read(text: &str) -> Result<String, ReadError> {
        Ok(text.into())
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["1", "3", "5", "7", "64", "65", "last", "2^40", "3 5", "AB", "CA", "ABCAB", "2 A C B"]
    }
}
