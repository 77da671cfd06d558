//! Questions about the whole graph of a puzzle, whose points are positions and whose edges are moves.

use super::three_pegs;
use crate::{Count, Error, Position, Puzzle, Result, Search, model::position::misplaced};

impl Puzzle {
    /// How many positions lie 0, 1, 2… moves from the start. The goal plays no part.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Search};
    ///
    /// assert_eq!(Puzzle::classic(2)?.census(&Search::new())?, [1, 2, 2, 4]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `Limit` if it cannot be finished within the limits, and `Cancelled` if the
    /// [progress callback](Search::on_progress) says so.
    pub fn census(&self, search: &Search) -> Result<Vec<u64>> {
        search.call(|call| call.census(self))
    }

    /// How many different shortest solutions there are. Under free rules on three pegs a formula
    /// gives that at any size, and otherwise a search does.
    ///
    /// # Errors
    ///
    /// `Unreachable` if there is no solution, and those of [`census`](Self::census).
    pub fn count_shortest(&self, search: &Search) -> Result<Count> {
        let (start, goal) = misplaced(self.start().by_disk(), self.goal().by_disk());
        if start.is_empty() {
            return Ok(1.into());
        } else if self.rules().is_classic() {
            return Ok(three_pegs::free::count_shortest(start, goal).into());
        }
        let count = search.call(|call| call.count_shortest(self.rules(), [start, goal]))?;
        if count.is_zero() { Err(Error::unreachable()) } else { Ok(Count(count)) }
    }

    /// Every legal move in every position, as the positions before and after it. They come lazily,
    /// in the order of the first one's word. The start and the goal play no part.
    pub fn edges(&self) -> impl Iterator<Item = (Position, Position)> + Send + Sync + use<> {
        // Without arcs, looking for the first edge would go through every position.
        let (puzzle, has_arcs) = (self.clone(), self.rules().arcs().next().is_some());
        let positions = Position::all(self.disks(), self.pegs()).take_while(move |_| has_arcs);
        positions.flat_map(move |from| {
            Vec::from_iter(puzzle.neighbours(&from).map(|to| (from.clone(), to)))
        })
    }
}
