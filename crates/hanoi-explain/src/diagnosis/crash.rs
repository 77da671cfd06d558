//! The message that a program's language prints when it crashes.

use super::{Cause, Mistake};
use crate::listing::BASE_CASE;

/// Of a stack overflow. Case is ignored.
const OVERFLOW_SIGNS: [&str; 12] = [
    "RecursionError",
    "maximum recursion depth",
    "nested too deeply",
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

/// Of any other crash.
const OTHER_SIGNS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

pub(super) struct Crash {
    /// The mistake behind a stack overflow.
    pub(super) mistake: Option<Mistake>,
    /// The output with the message's lines left blank. They quote calls, which read as moves.
    pub(super) rest: String,
}

impl Crash {
    pub(super) fn find(output: &[u8]) -> Option<Self> {
        // Without its zeros and its byte order mark, English in UTF-16 is UTF-8.
        let bytes: Vec<_> =
            output.iter().copied().filter(|byte| (1..0xfe).contains(byte)).collect();
        let text = String::from_utf8_lossy(&bytes);
        let lower = text.to_ascii_lowercase();
        let mut signs = OVERFLOW_SIGNS.into_iter().chain(OTHER_SIGNS);
        let (sign, at) =
            signs.find_map(|sign| Some((sign, lower.find(&sign.to_ascii_lowercase())?)))?;
        let description = format!(
            "The output says \"{sign}\", which is how a recursion ends when it does not stop by \
             itself. The base case is missing, does not return, or is never reached because a \
             call does not pass n - 1."
        );
        let mistake = OVERFLOW_SIGNS
            .contains(&sign)
            .then(|| Mistake::new(Cause::BaseCase, BASE_CASE, description));
        Some(Self { mistake, rest: without_message(&text, at) })
    }
}

/// `at` is where the sign stands.
fn without_message(text: &str, at: usize) -> String {
    let before = &text[..at];
    let signed = before.matches('\n').count();
    // Python opens with a heading. Node opens with a file, a line of code and a pointer into it.
    let opening = before.lines().enumerate().find_map(|(place, line)| match line.trim() {
        "^" => Some(place.saturating_sub(2)),
        line => line.starts_with("Traceback").then_some(place),
    });
    let kept = text.lines().enumerate().map(|(place, line)| {
        let is_frame = place > signed && line.starts_with([' ', '\t']);
        if is_frame || (opening.unwrap_or(signed)..=signed).contains(&place) { "" } else { line }
    });
    kept.flat_map(|line| [line, "\n"]).collect()
}
