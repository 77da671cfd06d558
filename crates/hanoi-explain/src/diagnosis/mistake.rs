//! What a diagnosis can find.

use std::fmt;

use hanoi_core::{Method, named};

use crate::listing::Line;

named! {
    /// The kind of a mistake. It displays as its [name](Self::name).
    Cause, "cause" {
        /// Nothing is wrong.
        None = "none",
        /// The tower ends, or starts, on another peg.
        WrongPeg = "wrong_peg",
        /// The moves are right for another number of disks, or a call changes that number.
        WrongSize = "wrong_size",
        /// A call or the move has the wrong pegs.
        SwappedRoles = "swapped_roles",
        /// The two calls and the move come in the wrong order.
        WrongOrder = "wrong_order",
        /// A call is left out.
        MissingCall = "missing_call",
        /// The base case is missing, comes too early or too late, or makes the wrong move.
        BaseCase = "base_case",
        /// The pegs are right, but the disks have other numbers.
        DiskNumbering = "disk_numbering",
        /// The program does not build, or ends with an error other than a stack overflow.
        Crash = "crash",
        /// The program does not end within its time, or does not stop printing.
        Timeout = "timeout",
        /// The program prints nothing, or only a prompt.
        NoOutput = "no_output",
        /// Something is wrong, but no known mistake gives these moves.
        Unknown = "unknown",
    }
}

/// A mistake, before the language and the names of the pegs are put in.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Finding {
    pub(super) cause: Cause,
    pub(super) line: Option<(Method, Line)>,
    pub(super) description: String,
}

impl Finding {
    /// In a line of the recursive listing.
    pub(super) fn new(cause: Cause, line: Line, description: impl Into<String>) -> Self {
        Self { cause, line: Some((Method::Recursive, line)), description: description.into() }
    }

    /// In the line of a loop that picks the direction.
    pub(super) fn in_loop(cause: Cause, method: Method, description: &str) -> Self {
        Self { cause, line: Some((method, Line::Parity)), description: description.into() }
    }

    pub(super) fn without_line(cause: Cause, description: &str) -> Self {
        Self { cause, line: None, description: description.into() }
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
