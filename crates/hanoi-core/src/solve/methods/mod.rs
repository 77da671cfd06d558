//! The three classic algorithms for a tower on three pegs. They give the same moves as the fast
//! path, and stand beside it to be read and to check it.

mod binary;
mod iterative;
mod recursive;

use crate::{Error, Move, Puzzle, Result, model::position::tower_peg, named};

named! {
    /// A classic algorithm, for [`Puzzle::solve_with`].
    Method, "method" {
        /// n − 1 disks to the helper peg, the largest to the target, n − 1 onto it.
        Recursive = "recursive",
        /// The smallest disk circles on odd moves; even moves are the only other legal ones.
        Iterative = "iterative",
        /// Move k is read off the bits of k.
        Binary = "binary",
    }
}

pub(crate) type MethodMoves = Box<dyn Iterator<Item = Move> + Send + Sync>;

impl Method {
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
