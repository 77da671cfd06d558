//! Narrows down the length of a shortest solution, from above and from below.

use dashu_int::UBig;

use super::Built;
use crate::{
    Count, Error, Move, Position, Puzzle, Result,
    search::{Call, INFINITY, Outcome, Query},
};

/// What is known of the ways from one position to the goal.
#[derive(Clone)]
pub(crate) struct Bounds {
    pub(crate) lower: UBig,
    /// The length of the best solution, if there is one.
    pub(crate) upper: Option<UBig>,
}

impl Bounds {
    pub(crate) fn of(built: Option<&Built>) -> Self {
        let lower = built.map_or(UBig::ZERO, |built| built.lower_bound.clone());
        Self { lower, upper: built.map(|built| built.plan.length().clone()) }
    }

    pub(crate) fn meet(&self) -> bool {
        self.upper.as_ref() == Some(&self.lower)
    }

    pub(crate) fn exact(self) -> Option<Count> {
        self.meet().then_some(Count(self.lower))
    }

    /// Searches, unless the bounds meet already. Gives the moves of a better solution, if it finds
    /// one and they are wanted.
    pub(super) fn tighten(
        &mut self,
        puzzle: &Puzzle,
        start: &Position,
        wants_moves: bool,
        call: &Call,
    ) -> Result<Option<Vec<Move>>> {
        if self.meet() || self.lower >= UBig::from(INFINITY) {
            return Ok(None);
        }
        let (rules, start, goal) = (puzzle.rules(), start.by_disk(), puzzle.goal().by_disk());
        let upper_bound =
            self.upper.as_ref().and_then(|upper| upper.try_into().ok()).unwrap_or(INFINITY);
        let Outcome { lower_bound, length, moves, .. } =
            call.answer(Query { rules, start, goal, upper_bound, wants_moves })?;
        self.lower = self.lower.clone().max(lower_bound.into());
        self.upper = length.map(UBig::from).or(self.upper.take());
        Ok(length.map(|_| moves))
    }

    pub(super) fn past_the_limit(self, call: &Call) -> Error {
        let lower = Count(self.lower.max(UBig::ONE)).brief();
        let known = match self.upper.map(Count) {
            Some(upper) => format!("the shortest has from {lower} to {} moves", upper.brief()),
            None => format!("a solution, if there is one, has {lower} or more moves"),
        };
        Error::limit(format!("an exact search does not fit {}: {known}", call.limit_reached()))
    }
}
