//! The three classic algorithms for a tower on three pegs. They give the same moves as the fast
//! path, and stand beside it to be read and to check it.

mod binary;
mod iterative;
mod recursive;

use std::{fmt, str::FromStr};

use crate::{
    Error, Move, Puzzle, Result,
    model::{error::quoted, position::tower_peg},
};

/// A classic algorithm, for [`Puzzle::solve_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// n − 1 disks to the helper peg, the largest to the target, n − 1 onto it.
    Recursive,
    /// The smallest disk circles on odd moves; even moves are the only other legal ones.
    Iterative,
    /// Move k is read off the bits of k.
    Binary,
}

pub(crate) type MethodMoves = Box<dyn Iterator<Item = Move> + Send + Sync>;

impl Method {
    pub(crate) const ALL: [Self; 3] = [Self::Recursive, Self::Iterative, Self::Binary];

    /// Refuses a puzzle that the classic algorithms do not solve.
    pub(crate) fn check(self, puzzle: &Puzzle) -> Result<()> {
        let is_tower = |by_disk: &[u8]| by_disk.is_empty() || tower_peg(by_disk).is_some();
        let towers = is_tower(puzzle.start().by_disk()) && is_tower(puzzle.goal().by_disk());
        if towers && puzzle.rules().is_classic() {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the {self} method moves a whole tower on 3 pegs under free rules; \
             leave the method out to solve this puzzle"
        )))
    }

    /// Runs the algorithm on a puzzle that passed [`check`](Self::check).
    pub(crate) fn run(self, puzzle: &Puzzle) -> MethodMoves {
        let disks = puzzle.disks();
        match (self, puzzle.start().peg_of(1), puzzle.goal().peg_of(1)) {
            (_, None, _) | (_, _, None) => Box::new(std::iter::empty()),
            (_, source, target) if source == target => Box::new(std::iter::empty()),
            (Self::Recursive, Some(a), Some(b)) => Box::new(recursive::moves(disks, a, b)),
            (Self::Iterative, Some(a), Some(b)) => Box::new(iterative::moves(disks, a, b)),
            (Self::Binary, Some(a), Some(b)) => Box::new(binary::moves(disks, a, b)),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Recursive => "recursive",
            Self::Iterative => "iterative",
            Self::Binary => "binary",
        })
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let name = quoted(name);
                Error::invalid(format!("unknown method {name}: use recursive, iterative or binary"))
            },
        )
    }
}
