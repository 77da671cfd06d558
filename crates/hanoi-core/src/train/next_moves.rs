//! A question for only the next few moves, and which answers to it are right.

use std::collections::HashSet;

use super::{SEARCH_BYTES, search};
use crate::{
    Count, Error, ErrorKind, Position, Puzzle, Result, model::position::misplaced, search::Call,
    solve::distances::Distances,
};

/// Enough for a search through every position of a small puzzle.
const SMALL_PUZZLE_BYTES: u64 = 64 << 20;

/// A larger puzzle may take this many distances to list its right answers.
const MOST_DISTANCES: usize = 256;

/// A puzzle of which only the next moves are asked, from [`Puzzle::next_moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMoves {
    pub(super) puzzle: Puzzle,
    pub(super) asked: u64,
    /// The moves of a right answer: those asked for, or all that remain.
    pub(super) moves: u64,
    /// The distance that is left after them.
    remaining: Count,
    /// Every position that they may lead to, where a distance is not sure to be found.
    ends: Option<HashSet<Position>>,
}

impl Puzzle {
    /// Asks for only the next `count` moves. Any are right that each lie on a shortest path.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, notation::Notation};
    ///
    /// let next = Puzzle::classic(20)?.next_moves(1)?;
    /// assert!(next.prompt(Notation::Arrow).contains("only the next move"));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidInput` for 0 moves, and `Unreachable` if there is no path. `Limit` if a small, fixed
    /// search cannot tell every right answer from every wrong one, which takes four or more pegs.
    pub fn next_moves(&self, count: u64) -> Result<NextMoves> {
        if count == 0 {
            return Err(Error::invalid("the next moves must be 1 or more"));
        }
        let distances = Distances::new(self);
        let is_small = distances.is_quick(self.start());
        let bytes = if is_small { SMALL_PUZZLE_BYTES } else { SEARCH_BYTES };
        let next = search(bytes).call(|call| {
            let shortest = distances.shortest(call)?.proven(call)?;
            let moves = shortest.to_u64().map_or(count, |all| all.min(count));
            let ends = (!is_small).then(|| ends(self, &distances, &shortest, moves, call));
            let remaining = shortest.checked_sub(&moves.into()).unwrap_or_default();
            let (puzzle, ends) = (self.clone(), ends.transpose()?);
            Ok(NextMoves { puzzle, asked: count, moves, remaining, ends })
        });
        next.map_err(|error| if error.kind() == ErrorKind::Limit { unproven() } else { error })
    }
}

impl NextMoves {
    /// Whether the right number of legal moves, which end here, all lie on a shortest path.
    pub(super) fn leads_to(&self, position: &Position) -> Result<bool> {
        if let Some(ends) = &self.ends {
            return Ok(ends.contains(position));
        }
        // No shortest path moves a disk that is in place under all that are not.
        let (start, goal) = (self.puzzle.start().by_disk(), self.puzzle.goal().by_disk());
        if misplaced(position.by_disk(), goal).0.len() > misplaced(start, goal).0.len() {
            return Ok(false);
        }
        match self.puzzle.distance(position, &search(SMALL_PUZZLE_BYTES)) {
            Err(error) if error.kind() == ErrorKind::Unreachable => Ok(false),
            distance => Ok(distance? == self.remaining),
        }
    }
}

/// The positions that lie so many `moves` along any shortest path.
fn ends(
    puzzle: &Puzzle,
    distances: &Distances,
    shortest: &Count,
    moves: u64,
    call: &Call,
) -> Result<HashSet<Position>> {
    let (mut ends, mut seen) = (HashSet::from([puzzle.start().clone()]), HashSet::new());
    for played in 1..=moves {
        let wanted = &shortest.0 - played;
        for position in std::mem::take(&mut ends) {
            for after in puzzle.neighbours(&position) {
                if !seen.insert(after.clone()) {
                    continue;
                }
                match distances.from(&after, Some(played), call) {
                    _ if seen.len() > MOST_DISTANCES => return Err(unproven()),
                    Ok(bounds) if bounds.upper.as_ref() == Some(&wanted) => ends.extend([after]),
                    Ok(bounds) if bounds.lower <= wanted => return Err(unproven()),
                    Err(error) if error.kind() != ErrorKind::Unreachable => return Err(error),
                    _ => {}
                }
            }
        }
    }
    Ok(ends)
}

fn unproven() -> Error {
    Error::limit(
        "the right next moves of this puzzle cannot be proven within the reward's fixed limit: ask \
         for fewer moves, or use fewer disks",
    )
}
