//! The moves of an answer as it wrote them, for those who ask why it is wrong.

use super::{CheckOptions, context::Context, reading};
use crate::{FirstPeg, Puzzle, Result};

/// A move as an answer gives it, legal or not. Pegs count from 0, and may not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The number that the answer gives the disk, if it gives one.
    pub disk: Option<u32>,
    /// The peg that the disk leaves, if the answer says.
    pub source: Option<u8>,
    /// The peg that the disk reaches.
    pub target: u8,
    /// The line of the text, from 1.
    pub line: u64,
}

impl Puzzle {
    /// The moves that [`check`](Self::check) takes for the answer, past any illegal one and up to
    /// the first that cannot be made out. If they number the pegs, it also says from what.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check).
    pub fn written_moves(
        &self,
        text: impl AsRef<[u8]>,
        options: &CheckOptions,
    ) -> Result<(Vec<WrittenMove>, Option<FirstPeg>)> {
        let (text, context) =
            (reading::whole_text(text.as_ref())?, Context::new(self.clone(), options.clone()));
        let answer = text.answer(&reading::options(self, options)?, &|| context.goes_on());
        context.outcome()?;
        let moves = answer.moves.iter().enumerate().map(|(at, it)| WrittenMove {
            disk: it.disk.map(|disk| disk.saturating_sub(answer.disks_from_zero.into())),
            source: it.source,
            target: it.target,
            line: text.line(answer.span_of(at).start).unwrap_or(1),
        });
        let first_peg =
            answer.first_peg.map(|it| if it == 0 { FirstPeg::Zero } else { FirstPeg::One });
        Ok((moves.collect(), first_peg))
    }
}
