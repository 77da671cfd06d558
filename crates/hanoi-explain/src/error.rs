//! The errors of this crate.

use hanoi_core::{Count, Error, ErrorKind, Result};

pub(crate) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidInput, message)
}

/// The value, or `None` where the rules leave no path.
pub(crate) fn if_reachable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Unreachable => Ok(None),
        result => result.map(Some),
    }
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

/// Refuses a number of disks that a quiz cannot be about.
pub(crate) fn check_quiz_size(disks: u32) -> Result<()> {
    check_disks("a quiz", disks, 64)?;
    if disks < 2 {
        return Err(invalid("a quiz needs at least 2 disks"));
    }
    Ok(())
}
