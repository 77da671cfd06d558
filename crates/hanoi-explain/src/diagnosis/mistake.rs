//! What a diagnosis can find.

use std::fmt;

use hanoi_core::{Method, named};

named! {
    /// The kind of a mistake. It displays as its [name](Self::name).
    Cause, "cause" {
        /// Nothing is wrong.
        None = "none",
        /// The tower ends, or starts, on another peg.
        WrongPeg = "wrong_peg",
        /// The moves are right for another number of disks.
        WrongSize = "wrong_size",
        /// A call or the move has the wrong pegs.
        SwappedRoles = "swapped_roles",
        /// The two calls and the move come in the wrong order.
        WrongOrder = "wrong_order",
        /// A call is left out.
        MissingCall = "missing_call",
        /// The base case is missing, comes too early or too late, or makes the wrong move.
        BaseCase = "base_case",
        /// Disk 1 is the largest.
        DiskNumbering = "disk_numbering",
        /// Something is wrong, but no known mistake gives these moves.
        Unknown = "unknown",
    }
}

/// A mistake that would give a program's output. It displays as its description.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub(super) cause: Cause,
    pub(super) line: Option<(Method, u32)>,
    pub(super) description: String,
}

impl Mistake {
    /// A mistake in a line of the recursive listing.
    pub(super) fn new(cause: Cause, line: u32, description: impl Into<String>) -> Self {
        Self { cause, line: Some((Method::Recursive, line)), description: description.into() }
    }

    /// What kind of mistake it is.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The [`listing`](crate::listing()) to look at and its line, from 1, if one is to blame.
    pub fn line(&self) -> Option<(Method, u32)> {
        self.line
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}
