//! The one error type, and the ways in which a move or an answer can be wrong.

use std::fmt;

use crate::named;

/// The result of a call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is malformed, or disagrees with another.
    InvalidInput,
    /// A move breaks the rules in the position where it was tried.
    IllegalMove,
    /// An index lies past the end of a solution.
    OutOfRange,
    /// The rules leave no path to the goal.
    Unreachable,
    /// A limit on size, memory or effort was reached.
    Limit,
    /// The caller stopped the work.
    Cancelled,
}

named! {
    /// Why a move is illegal, or an answer unreadable. A move is tested in this order.
    FaultKind, "fault" {
        /// The move names a peg that the puzzle does not have.
        NoSuchPeg = "no_such_peg",
        /// The move starts and ends on one peg.
        SamePeg = "same_peg",
        /// The move starts on a peg without disks.
        EmptyPeg = "empty_peg",
        /// The disk that the move names is not on top of its source peg.
        WrongDisk = "wrong_disk",
        /// The rules allow no move between these pegs.
        ForbiddenMove = "forbidden_move",
        /// The move puts a disk on a smaller one.
        LargerOnSmaller = "larger_on_smaller",
        /// The answer holds no moves.
        NoMoves = "no_moves",
        /// The text has two readings, as where its pegs may count from 0 or from 1.
        Ambiguous = "ambiguous",
        /// Something in the answer looks like a move but cannot be read.
        Syntax = "syntax",
        /// In a list of positions, two neighbours are not one move apart.
        NotOneMove = "not_one_move",
    }
}

/// A kind, and a message that names the cause. The wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    fault: Option<FaultKind>,
    message: String,
}

impl Error {
    /// An error of the given kind, for code that builds on this crate.
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, fault: None, message: message.into() }
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Which rule an [illegal move](ErrorKind::IllegalMove) breaks.
    pub fn fault(&self) -> Option<FaultKind> {
        self.fault
    }

    pub(crate) fn illegal_move(fault: FaultKind, message: String) -> Self {
        Self { kind: ErrorKind::IllegalMove, fault: Some(fault), message }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn unreachable() -> Self {
        Self::new(ErrorKind::Unreachable, "the goal is unreachable under these rules")
    }

    /// Says which argument the message is about.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The user's text as a message may show it: short, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
