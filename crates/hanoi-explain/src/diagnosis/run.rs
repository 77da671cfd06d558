//! How a program's run ended, and whether that is a failure in itself.

use std::{mem::take, time::Duration};

use hanoi_core::{Error, ErrorKind, Result};

use super::{
    error_message::{ErrorMessage, quoted},
    mistake::{Cause, Finding},
};
use crate::{Language, listing::Line};

/// What is known of one run of a program.
#[doc(hidden)]
pub struct Run<'a> {
    pub output: &'a [u8],
    /// Its standard error, if that was kept apart.
    pub errors: &'a [u8],
    pub ending: Ending,
    /// Whether it got the number of disks on its standard input, and not as an argument too.
    pub lacks_argument: bool,
    /// The language of the listings to compare it with.
    pub language: Language,
}

/// How a run ended.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Only its output is known, which may hold an error message.
    Unknown,
    Success,
    /// Such as "exit status: 1".
    Failure(String),
    /// Such as "a segmentation fault", and whether the program had used up its stack.
    Signal(String, bool),
    Timeout(Duration),
    /// It was ended after printing so many bytes.
    OutputLimit(usize),
    /// The command that builds it failed.
    NotBuilt,
}

/// The moves are held in memory. This is room for 20 disks in sentences.
#[doc(hidden)]
pub const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// A run that did not end as a program should.
pub(super) struct Failure {
    pub(super) headline: String,
    pub(super) finding: Finding,
    /// Whether it counts even if the moves explain themselves. A program may mention an error,
    /// return any status from `void main`, or wait for Enter before it ends.
    pub(super) is_certain: bool,
    /// The output without an error message that it held.
    pub(super) rest: Option<String>,
}

impl Run<'_> {
    pub(super) fn failure(&self) -> Result<Option<Failure>> {
        if self.output.len() > MAX_OUTPUT_BYTES {
            let message = "the output is too long for a diagnosis: the limit is 64 MiB; try fewer \
                disks, and see that the program ends";
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let endless = |headline: String| {
            let text = "A loop or a recursion may never end, or the program may wait for more than \
                the number of disks, which is all that it is given. If it is only slow, give it \
                more time.";
            let finding = Finding::without_line(Cause::Timeout, text);
            Some(Failure { headline, finding, is_certain: true, rest: None })
        };
        let errors = decoded(self.errors);
        // mono prints a crash on standard output.
        let (apart, within) =
            (ErrorMessage::find(&errors), || ErrorMessage::find(&decoded(self.output)));
        let last_line = errors.lines().rfind(|line| !line.trim().is_empty()).map(quoted);
        Ok(match &self.ending {
            Ending::Success => None,
            Ending::Timeout(limit) => {
                endless(format!("the program did not end within {} s", limit.as_secs_f64()))
            }
            Ending::OutputLimit(bytes) => {
                endless(format!("the program was still printing after {} KiB", bytes >> 10))
            }
            Ending::NotBuilt => {
                let line = apart.or_else(within).map(|it| it.line).or(last_line);
                let headline = format!("the program does not build: {}", line.unwrap_or_default());
                let finding = Finding::without_line(Cause::Crash, "Mend that error first.");
                Some(Failure { headline, finding, is_certain: true, rest: Some(String::new()) })
            }
            Ending::Unknown => within().map(|mut message| {
                // Nothing more is known, and in this puzzle that is nearly always the stack.
                message.is_overflow |= message.is_segmentation_fault;
                let is_certain = message.has_trace || message.is_segmentation_fault;
                Failure { rest: Some(take(&mut message.rest)), ..crash(&message, is_certain) }
            }),
            Ending::Failure(how) | Ending::Signal(how, _) => {
                let mut within = apart.is_none().then(within).flatten();
                let rest = within.as_mut().map(|it| take(&mut it.rest));
                let message = apart.or(within);
                let is_certain = message.is_some() || matches!(self.ending, Ending::Signal(..));
                let mut message = message.unwrap_or_else(|| ErrorMessage {
                    line: last_line.map_or(how.clone(), |line| format!("{how}, after: {line}")),
                    ..Default::default()
                });
                message.is_overflow |= matches!(self.ending, Ending::Signal(_, true));
                Some(Failure { rest, ..crash(&message, is_certain) })
            }
        })
    }
}

fn crash(message: &ErrorMessage, is_certain: bool) -> Failure {
    let overflow = "That is how a recursion ends when it does not stop by itself. The base case is \
        missing or does not return, or it is never reached because a call does not pass n - 1. \
        For example, n-- passes n as it was, and so does --n in Python. Elsewhere --n changes n \
        for the second call too, which may then jump over the base case.";
    let end_of_input = "The program asks for more input than it was given. Have it ask only for \
        the number of disks, or give it the rest yourself and diagnose what it prints.";
    let other = "Mend that error first. Any moves after it were never printed.";
    let finding = match message {
        ErrorMessage { is_overflow: true, .. } => {
            Finding::new(Cause::BaseCase, Line::BaseCase, overflow)
        }
        ErrorMessage { is_end_of_input: true, .. } => {
            Finding::without_line(Cause::Crash, end_of_input)
        }
        _ => Finding::without_line(Cause::Crash, other),
    };
    Failure {
        headline: format!("the program crashed: {}", message.line),
        finding,
        is_certain: is_certain && !message.is_end_of_input,
        rest: None,
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as the reader takes it.
pub(super) fn decoded(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
