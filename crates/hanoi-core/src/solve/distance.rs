//! How far a position is from the goal, with a search only where nothing else tells.

use dashu_int::UBig;

use super::{Built, bounds::Bounds, by_formula, three_pegs};
use crate::{
    Count, ErrorKind, Move, Position, Puzzle, Result, Search, model::position::misplaced,
    search::Call,
};

/// A search among this many positions, 10 disks on four pegs, is about as quick as a construction.
const QUICK_POSITIONS: u64 = 1 << 20;

impl Puzzle {
    /// The fewest moves from `position` to the goal. It is exact, or an error.
    pub fn distance(&self, position: &Position, search: &Search) -> Result<Count> {
        search.call(|call| self.distance_in(call, position))
    }

    pub(crate) fn distance_in(&self, call: &Call, position: &Position) -> Result<Count> {
        self.check_position(position)?;
        if self.pegs() == 3 {
            return three_pegs::distance(self.rules(), position.by_disk(), self.goal().by_disk())
                .map(Count);
        }
        let quick = self.is_quick(position);
        if !quick && let Some(distance) = self.distance_along_formula(position)? {
            return Ok(distance);
        }
        let mut bounds = Bounds::of(by_formula(self, position)?.as_ref());
        bounds.tighten(self, position, false, call)?;
        if bounds.meet() {
            Ok(Count(bounds.lower))
        } else if quick && let Some(distance) = self.distance_along_formula(position)? {
            Ok(distance)
        } else {
            Err(bounds.past_the_limit(call))
        }
    }

    /// What a construction and the search prove about the distance from `position`.
    pub(crate) fn distance_bounds(&self, call: &Call, position: &Position) -> Result<Bounds> {
        let mut bounds = Bounds::of(by_formula(self, position)?.as_ref());
        bounds.tighten(self, position, false, call)?;
        if !bounds.meet() && position != self.start() {
            // From midway, a new construction may be far longer than the rest of the puzzle's own.
            let rest = by_formula(self, self.start())?.and_then(|Built { plan, .. }| {
                plan.index_of(position.by_disk(), &UBig::ZERO).map(|done| plan.length() - done)
            });
            bounds.upper = bounds.upper.into_iter().chain(rest).min();
        }
        Ok(bounds)
    }

    /// Whether the distance from `position` costs too little to look for a way round it.
    pub(crate) fn is_quick(&self, position: &Position) -> bool {
        let disks = || misplaced(position.by_disk(), self.goal().by_disk()).0.len() as u32;
        self.pegs() == 3 || u64::from(self.pegs()).saturating_pow(disks()) <= QUICK_POSITIONS
    }

    /// The rest of a shortest solution is shortest too. So where the bounds prove the constructed
    /// solution, they prove the distance from each position on it.
    fn distance_along_formula(&self, position: &Position) -> Result<Option<Count>> {
        Ok(match by_formula(self, self.start())? {
            Some(Built { plan, lower_bound, .. }) if lower_bound == *plan.length() => {
                plan.index_of(position.by_disk(), &0u8.into()).map(|done| Count(lower_bound - done))
            }
            _ => None,
        })
    }

    /// Every move that begins a shortest way from `position` to the goal.
    pub fn best_moves(&self, position: &Position, search: &Search) -> Result<Vec<Move>> {
        search.call(|call| {
            let distance = self.distance_in(call, position)?;
            let mut best = Vec::new();
            for candidate in self.allowed_moves(position)? {
                match self.distance_in(call, &self.apply(position, candidate)?) {
                    Ok(after) if after < distance => best.push(candidate),
                    Err(error) if error.kind() != ErrorKind::Unreachable => return Err(error),
                    _ => {}
                }
            }
            Ok(best)
        })
    }
}
