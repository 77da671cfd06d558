//! The distance from any position to a puzzle's goal: the one source for `distance`, `best_moves`,
//! checks and rewards.
//!
//! A search can take seconds, so two facts are tried first. The rest of a shortest solution is
//! shortest too, so the distance is known all along one. And a move gains at most one, so after k
//! moves at least the shortest length less k remain.

use std::{cell::LazyCell, sync::OnceLock};

use super::{Effort, bounds::Bounds};
use crate::{
    Count, ErrorKind, Move, Position, Puzzle, Result, Search, Solution,
    model::{limits::MAX_PEGS, position::misplaced},
    search::{Call, WorkBudget},
};

/// A search among this many positions, 10 disks on four pegs, is about as quick as a construction.
const QUICK_POSITIONS: u64 = 1 << 20;

/// What is known of one puzzle. Each part is worked out when it is first of use.
pub(crate) struct Distances {
    puzzle: Puzzle,
    shortest: OnceLock<Result<Bounds>>,
    by_formula: OnceLock<Result<Option<Solution>>>,
    by_search: OnceLock<Result<Option<Solution>>>,
}

impl Distances {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let (shortest, by_formula, by_search) = Default::default();
        Self { puzzle: puzzle.clone(), shortest, by_formula, by_search }
    }

    /// Bounds on the distance from the start. If work is counted, this has a budget of its own, so
    /// that it is the same whatever else is asked.
    pub(crate) fn shortest(&self, call: &Call) -> Result<Bounds> {
        let search = || self.puzzle.bounds(Effort::Length, &call.paid_from(&WorkBudget::default()));
        self.shortest.get_or_init(search).clone()
    }

    /// Bounds on the distance from `position`. If it is known to be `played` moves from the start,
    /// the puzzle's shortest length is found too wherever that may save a search.
    pub(crate) fn from(
        &self,
        position: &Position,
        played: Option<u64>,
        call: &Call,
    ) -> Result<Bounds> {
        if position == self.puzzle.start() {
            return self.shortest(call);
        } else if position == self.puzzle.goal() {
            return Ok(Bounds::exactly(0u8.into()));
        }
        let known = LazyCell::new(|| self.without_search(position, played, call));
        if !self.is_quick(position) && known.clone()?.meet() {
            return known.clone();
        }
        let mut bounds = self.puzzle.starting_at(position).bounds(Effort::Length, call)?;
        if !bounds.meet() {
            bounds = bounds.and(known.clone()?);
        }
        // This repeats the search for the shortest length, so it is the last thing to try.
        if !bounds.meet() && played.is_some() && self.shortest(call)?.meet() {
            let budget = WorkBudget::for_listing_moves();
            let shortest =
                self.solution(&self.by_search, Effort::Shortest, &call.paid_from(&budget))?;
            bounds = bounds.and(along(shortest.as_ref(), position, played));
        }
        Ok(bounds)
    }

    /// What is known of that distance without a search from `position`.
    pub(crate) fn without_search(
        &self,
        position: &Position,
        played: Option<u64>,
        call: &Call,
    ) -> Result<Bounds> {
        let solution = self.solution(&self.by_formula, Effort::Formula, call)?;
        let shortest = played.map(|_| self.shortest(call)).transpose()?.filter(Bounds::meet);
        let Some((Bounds { lower: shortest, .. }, moves)) = shortest.zip(played) else {
            return Ok(along(solution.as_ref(), position, played));
        };
        let solution = solution.map(|it| it.with_lower_bound(shortest.clone()));
        let bounds = along(solution.as_ref(), position, played);
        if bounds.meet() {
            return Ok(bounds);
        }
        let Count(lower) = Count(shortest).checked_sub(&moves.into()).unwrap_or_default();
        let constructed = self.puzzle.starting_at(position).bounds(Effort::Formula, call)?;
        Ok(bounds.and(constructed).and(Bounds { lower, upper: None }))
    }

    /// Whether the distance from `position` costs too little to be worth avoiding.
    pub(crate) fn is_quick(&self, position: &Position) -> bool {
        let pegs = u64::from(self.puzzle.pegs());
        let disks = || misplaced(position.by_disk(), self.puzzle.goal().by_disk()).0.len() as u32;
        pegs == 3 || pegs.saturating_pow(disks()) <= QUICK_POSITIONS
    }

    fn solution(
        &self,
        kept: &OnceLock<Result<Option<Solution>>>,
        effort: Effort,
        call: &Call,
    ) -> Result<Option<Solution>> {
        kept.get_or_init(|| self.puzzle.solution_if_found(effort, call)).clone()
    }
}

/// What the rest of a solution shows about the distance from a position on it.
fn along(solution: Option<&Solution>, position: &Position, played: Option<u64>) -> Bounds {
    let rest = solution.and_then(|solution| {
        let keeps_pace = |moves: &Count| {
            let there = solution.position_after(moves);
            there.is_ok_and(|there| are_alike(solution.puzzle(), &there, position))
        };
        let played = played.map(Count::from).filter(|it| solution.proven() && keeps_pace(it));
        solution.slice(played.or_else(|| solution.index_of(position).ok()?)?..).ok()
    });
    Bounds::of(rest.as_ref())
}

/// Whether two positions are as far from the goal because they differ only in the choice of spare
/// pegs: under free rules, those that the goal leaves empty can swap names.
fn are_alike(puzzle: &Puzzle, one: &Position, other: &Position) -> bool {
    if !puzzle.rules().is_free() {
        return one == other;
    }
    let goal = puzzle.goal().by_disk();
    let mut pairs = goal.iter().zip(goal).chain(one.by_disk().iter().zip(other.by_disk()));
    let [mut forth, mut back] = [[None; MAX_PEGS as usize]; 2];
    pairs.all(|(&a, &b)| {
        *forth[usize::from(a)].get_or_insert(b) == b && *back[usize::from(b)].get_or_insert(a) == a
    })
}

impl Puzzle {
    /// The fewest moves from `position` to the goal.
    ///
    /// # Errors
    ///
    /// [`Limit`](ErrorKind::Limit) if that cannot be proven within the limits,
    /// [`Unreachable`](ErrorKind::Unreachable) if there is no path, and
    /// [`InvalidInput`](ErrorKind::InvalidInput) for a position of another size.
    pub fn distance(&self, position: &Position, search: &Search) -> Result<Count> {
        self.check_position(position)?;
        search.call(|call| Distances::new(self).from(position, None, call)?.proven(call))
    }

    /// Every move that begins a shortest path from `position` to the goal.
    ///
    /// # Errors
    ///
    /// As [`distance`](Self::distance), from `position` or after any of its moves.
    pub fn best_moves(&self, position: &Position, search: &Search) -> Result<Vec<Move>> {
        let (candidates, distances) = (self.allowed_moves(position)?, Distances::new(self));
        search.call(|call| {
            let distance = |position: &Position| distances.from(position, None, call)?.proven(call);
            let (before, mut best) = (distance(position)?, Vec::new());
            for candidate in candidates {
                match distance(&self.apply(position, candidate)?) {
                    Ok(after) if after < before => best.push(candidate),
                    Err(error) if error.kind() != ErrorKind::Unreachable => return Err(error),
                    _ => {}
                }
            }
            Ok(best)
        })
    }
}
