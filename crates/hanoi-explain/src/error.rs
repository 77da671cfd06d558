//! The errors of this crate.

use std::fmt::Display;

use hanoi_core::{Count, Error, ErrorKind, Result};

use crate::phrases::listed;

pub(crate) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidInput, message)
}

/// Refuses more than `limit` disks.
pub(crate) fn check_disks(subject: &str, disks: u32, limit: u32) -> Result<()> {
    if disks > limit { Err(too_many("disks", subject, limit.into())) } else { Ok(()) }
}

/// Refuses more than `limit` moves.
pub(crate) fn check_moves(subject: &str, moves: &Count, limit: u64) -> Result<()> {
    if *moves > limit.into() { Err(too_many("moves", subject, limit)) } else { Ok(()) }
}

fn too_many(things: &str, subject: &str, limit: u64) -> Error {
    let message = format!("too many {things} for {subject}: the limit is {limit} {things}");
    Error::new(ErrorKind::Limit, message)
}

/// The choice that displays as `name`, in either case.
pub(crate) fn choose<T: Copy + Display>(what: &str, name: &str, choices: &[T]) -> Result<T> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| {
        let name: String = name.chars().take(40).collect();
        invalid(format!("unknown {what} {name:?}: use {}", listed(choices, "or")))
    })
}
