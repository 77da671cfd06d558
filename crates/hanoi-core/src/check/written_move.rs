//! The moves of an answer as it wrote them, for those who ask why it is wrong.

use super::{CheckOptions, context::Context, reading};
use crate::{
    FaultKind, FirstPeg, Position, Puzzle, Result,
    model::{legality::Proposal, peg::letter},
};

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

/// An answer's moves, and what it calls the pegs.
#[doc(hidden)]
pub struct WrittenAnswer {
    pub moves: Vec<WrittenMove>,
    pub first_peg: Option<FirstPeg>,
    /// It calls the smallest disk 0.
    pub disks_from_zero: bool,
    /// One for each peg. A peg that the answer never names has its number or its letter.
    pub peg_names: Vec<String>,
    /// Why no more of it can be read, with no word of any option.
    pub obstacle: Option<String>,
    /// A pattern that may read more.
    pub pattern: Option<String>,
}

impl WrittenMove {
    /// Words the `fault` that it has in this position, with any names for the pegs.
    #[doc(hidden)]
    pub fn why_illegal(
        self,
        fault: FaultKind,
        position: &Position,
        name: impl Fn(u8) -> String,
    ) -> Option<String> {
        let (disk, source, target) =
            (self.disk, self.source.or_else(|| position.peg_of(self.disk?))?, self.target);
        let (lifted, below) = (position.top(source), position.top(target));
        // A move may also be wrong in naming the disk that it goes onto.
        let is_its_own = fault != FaultKind::WrongDisk || disk != lifted;
        Proposal { disk, source, target, lifted, below }.reason(fault, name).filter(|_| is_its_own)
    }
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
        self.written_answer(text.as_ref(), options).map(|it| (it.moves, it.first_peg))
    }

    #[doc(hidden)]
    pub fn written_answer(&self, text: &[u8], options: &CheckOptions) -> Result<WrittenAnswer> {
        let (text, context) =
            (reading::whole_text(text)?, Context::new(self.clone(), options.clone()));
        let reading = reading::options(self, options)?;
        let answer = text.answer(&reading, &|| context.goes_on());
        context.outcome()?;
        let moves = answer.moves.iter().enumerate().map(|(at, it)| WrittenMove {
            disk: it.disk.map(|disk| disk.saturating_sub(answer.disks_from_zero.into())),
            source: it.source,
            target: it.target,
            line: text.line(answer.span_of(at).start).unwrap_or(1),
        });
        let first_peg =
            answer.first_peg.map(|it| if it == 0 { FirstPeg::Zero } else { FirstPeg::One });
        let name = |peg: u8| match (&options.peg_names, text.word_for(peg, &answer, &reading)) {
            (Some(given), _) => given[usize::from(peg)].trim().to_owned(),
            (None, Some(word)) => word.to_owned(),
            (None, None) => {
                answer.first_peg.map_or(letter(peg).into(), |it| (peg + it).to_string())
            }
        };
        let peg_names = (0..self.pegs()).map(name).collect();
        let (obstacle, pattern) = answer.error.clone().map(|it| (it.cause, it.pattern)).unzip();
        let (moves, pattern, disks_from_zero) =
            (moves.collect(), pattern.flatten(), answer.disks_from_zero);
        Ok(WrittenAnswer { moves, first_peg, disks_from_zero, peg_names, obstacle, pattern })
    }
}
