//! Reads a stop of the debugger, as a link holds it. A `Stop` prints itself in the same form.

use super::{ReadError, within_field_limit};
use crate::recursion::{Run, Stop};

/// One digit for each open call, outermost first, counting its finished lines; or `end`.
pub fn parse_stop(text: &str, run: &Run) -> Result<Stop, ReadError> {
    within_field_limit(text)?;
    let path = if text == Stop::END {
        Vec::new()
    } else if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.bytes().map(|digit| digit - b'0').collect()
    } else {
        return Err(ReadError::quoting(text, "is not a stop; give a digit for each call, or end"));
    };
    let unreached = || ReadError::quoting(text, "is not a stop that this recursion comes to");
    run.stop_along(path).ok_or_else(unreached)
}
