//! The best solution known, as one method after another is tried.

use super::{Built, bounds::Bounds, by_formula};
use crate::{Puzzle, Result, Solution, plan::Plan, search::Call, solution::Origin};

pub(super) struct Best<'a> {
    puzzle: &'a Puzzle,
    call: &'a Call<'a>,
    /// They leave out the near-shortest solver, so that the search does the same before or after it.
    bounds: Bounds,
    /// From a formula or the search.
    found: Option<Solution>,
    near_shortest: Option<Solution>,
}

impl<'a> Best<'a> {
    pub(super) fn by_formula(puzzle: &'a Puzzle, call: &'a Call) -> Result<Self> {
        let built = by_formula(puzzle, puzzle.start())?;
        let bounds = Bounds::of(built.as_ref());
        let found = built.map(|Built { plan, origin, lower_bound }| {
            Solution::new(puzzle.clone(), plan, origin, lower_bound)
        });
        Ok(Self { puzzle, call, bounds, found, near_shortest: None })
    }

    pub(super) fn search(&mut self) -> Result<()> {
        let (puzzle, start) = (self.puzzle, self.puzzle.start());
        if let Some(moves) = self.bounds.tighten(puzzle, start, true, self.call)? {
            let plan = Plan::of_moves(start.clone(), moves);
            let lower_bound = self.bounds.lower.clone();
            self.found = Some(Solution::new(puzzle.clone(), plan, Origin::Search, lower_bound));
        }
        Ok(())
    }

    /// Whether a search within so many bytes proves the shortest length.
    pub(super) fn is_proven_within(&self, bytes: u64) -> Result<bool> {
        let mut bounds = self.bounds.clone();
        let brief = self.call.search.within(bytes);
        brief.call(|call| bounds.tighten(self.puzzle, self.puzzle.start(), false, call))?;
        Ok(bounds.meet())
    }

    /// Runs the near-shortest solver, unless the bounds meet.
    pub(super) fn approximate(&mut self) -> Result<()> {
        if !self.bounds.meet() {
            let Self { puzzle, found, bounds, .. } = self;
            self.near_shortest = self.call.near_shortest(puzzle, found.as_ref(), &bounds.lower)?;
        }
        Ok(())
    }

    pub(super) fn into_solution(self, exact: bool) -> Result<Solution> {
        let best = self
            .found
            .into_iter()
            .chain(self.near_shortest)
            .min_by(|a, b| a.length().cmp(b.length()));
        let bounds = Bounds { upper: best.as_ref().map(|it| it.length().0.clone()), ..self.bounds };
        match best {
            Some(best) if bounds.meet() || !exact => Ok(best.with_lower_bound(bounds.lower)),
            _ => Err(bounds.past_the_limit(self.call)),
        }
    }
}
