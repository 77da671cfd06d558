//! A recursion that never ends shows in what its language prints when the stack is full.

use super::{Cause, Mistake};
use crate::listing::BASE_CASE;

/// Case is ignored.
const SIGNS: [&str; 13] = [
    "RecursionError",
    "recursion depth",
    "recursion limit",
    "infinite recursion",
    "too much recursion",
    "StackOverflow",
    "stack overflow",
    "stack-overflow",
    "overflowed its stack",
    "call stack size",
    "stack level too deep",
    "stack exhausted",
    "segmentation fault",
];

pub(super) fn mistake(output: &[u8]) -> Option<Mistake> {
    // Without its zero bytes, English in UTF-16 is ASCII.
    let ascii = output.iter().filter(|byte| (1..128).contains(*byte));
    let text: String = ascii.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    let sign = SIGNS.into_iter().find(|sign| text.contains(&sign.to_lowercase()))?;
    let description = format!(
        "The output says \"{sign}\", which is how a recursion ends when it does not stop by \
         itself. The base case is missing, does not return, or is never reached because a call \
         does not pass n - 1."
    );
    Some(Mistake::new(Cause::BaseCase, BASE_CASE, description))
}
