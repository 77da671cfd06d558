//! Playing: judges the moves of an answer. `crate::answer` finds and reads them.

mod deferred;
mod detour;
pub(crate) mod grade;
mod json;
mod numbering;
mod options;
mod replay;
mod report;
mod reporting;
mod setup;

use std::{fmt, sync::Arc};

pub use options::CheckOptions;
pub use report::{Fault, Note, Report, Verdict};

use crate::{
    Error, FirstPeg, Move, Puzzle, Result,
    answer::{Text, Written},
};
use deferred::Deferred;
use replay::Replay;
use setup::Setup;

impl Puzzle {
    /// Finds the answer in a text, reads its moves and plays them. The text is UTF-8, or UTF-16
    /// with a byte order mark.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let report = Puzzle::classic(2)?.check("1. A → B\n2. A → C", &CheckOptions::new())?;
    /// assert_eq!(report.verdict(), Verdict::Incomplete);
    /// assert_eq!(report.remaining(), Some(&1.into()));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check(&self, text: impl AsRef<[u8]>, options: &CheckOptions) -> Result<Report> {
        let mut checker = self.checker(options);
        checker.feed(text)?;
        checker.report()
    }

    /// A checker that takes an answer a piece at a time, as text or as moves.
    pub fn checker(&self, options: &CheckOptions) -> Checker {
        Checker {
            setup: Arc::new(Setup::new(self.clone(), options.clone())),
            input: Input::Nothing,
        }
    }
}

/// Checks one answer, a piece at a time, in memory that does not grow with its length.
///
/// It takes either text or moves, not both. Once a call has failed at a limit or been cancelled,
/// every later call fails in the same way.
pub struct Checker {
    setup: Arc<Setup>,
    input: Input,
}

enum Input {
    Nothing,
    Text(Box<Text<Deferred>>),
    Moves { replay: Box<Replay>, count: u64 },
}

impl Checker {
    /// Takes the next piece of text. Pieces may be split anywhere, even inside a character.
    pub fn feed(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.feed_bytes(text.as_ref())
    }

    fn feed_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.setup.outcome()?;
        if let Input::Nothing = self.input {
            let (Setup { puzzle, options, .. }, blank) =
                (&*self.setup, Deferred::new(self.setup.clone()));
            self.input = Input::Text(Box::new(Text::new(
                puzzle.disks(),
                puzzle.pegs(),
                options.strict,
                blank,
            )));
        }
        let Input::Text(text) = &mut self.input else { return Err(mixed()) };
        text.feed(bytes).unwrap_or_else(|error| self.setup.fail(error));
        self.setup.outcome()
    }

    /// Takes the next moves.
    pub fn feed_moves(&mut self, moves: &[Move]) -> Result<()> {
        self.play(moves.iter().map(|it| (Some(it.disk()), it.source(), it.target())))
    }

    /// Takes the next moves as their source and target pegs, without the disks.
    pub fn feed_pairs(&mut self, pairs: &[(u8, u8)]) -> Result<()> {
        self.play(pairs.iter().map(|&(source, target)| (None, source, target)))
    }

    fn play(&mut self, moves: impl Iterator<Item = (Option<u32>, u8, u8)>) -> Result<()> {
        self.setup.outcome()?;
        if let Input::Nothing = self.input {
            self.input = Input::Moves { replay: Box::new(self.new_replay()), count: 0 };
        }
        let Input::Moves { replay, count } = &mut self.input else { return Err(mixed()) };
        for (disk, source, target) in moves {
            let written =
                Written { disk, source: source.into(), target: target.into(), numbered: true };
            replay.play(&self.setup, written, None);
            *count += 1;
        }
        self.setup.outcome()
    }

    fn new_replay(&self) -> Replay {
        Replay::new(&self.setup, self.setup.options.first_peg.unwrap_or(FirstPeg::Zero))
    }

    /// The report on the answer as it stands. More may be fed afterwards.
    pub fn report(&self) -> Result<Report> {
        let report = match &self.input {
            Input::Nothing => reporting::game(&self.setup, self.new_replay(), 0),
            Input::Text(text) => reporting::text(&self.setup, text.answer()?),
            Input::Moves { replay, count } => {
                reporting::game(&self.setup, Replay::clone(replay), *count)
            }
        };
        self.setup.conclude(report.notes.contains(&Note::Unproven))?;
        Ok(report)
    }
}

fn mixed() -> Error {
    Error::invalid("a checker takes either text or moves, not both")
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker").field("puzzle", &self.setup.puzzle).finish_non_exhaustive()
    }
}
