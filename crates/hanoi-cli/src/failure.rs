//! How a command ends: its exit status, and the message for a failure.

use std::{
    fmt::Display,
    io::{self, Write},
};

use hanoi_core::ErrorKind;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    NotSolved = 1,
    BadInput = 2,
    Limit = 3,
}

#[derive(Debug)]
pub(crate) enum Failure {
    Error(Status, String),
    /// The reader has gone, as `head` does. That is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn bad_input(message: impl Into<String>) -> Self {
        Self::Error(Status::BadInput, message.into())
    }

    /// A failure to read or write, where `action` is such as "cannot read moves.txt".
    pub(crate) fn io(action: impl Display, error: &io::Error) -> Self {
        use io::ErrorKind::{BrokenPipe, FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull};
        let message = format!("{action}: {error}");
        match error.kind() {
            BrokenPipe => Self::ClosedPipe,
            StorageFull | QuotaExceeded | FileTooLarge | OutOfMemory => {
                Self::Error(Status::Limit, message)
            }
            _ => Self::bad_input(message),
        }
    }

    pub(crate) fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Done,
            Self::Error(status, message) => {
                tell(format_args!("error: {message}"));
                status
            }
        }
    }
}

impl From<hanoi_core::Error> for Failure {
    fn from(error: hanoi_core::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unreachable => Status::NotSolved,
            ErrorKind::Limit | ErrorKind::Cancelled => Status::Limit,
            _ => Status::BadInput,
        };
        Self::Error(status, error.to_string())
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
