//! The best solution known, as one solver after another is tried.

use dashu_int::UBig;

use super::{bounds::Bounds, formula::by_formula, three_pegs};
use crate::{
    Puzzle, Result, Search, Solution, Solver,
    search::{Algorithm, Call, Found, INFINITY, Outcome, Query},
};

#[derive(Clone)]
pub(super) struct Best<'a> {
    puzzle: &'a Puzzle,
    /// They leave out the near-shortest solver, so that the search does the same before or after it.
    bounds: Bounds,
    /// From a formula or the search.
    found: Option<Solution>,
    near_shortest: Option<Solution>,
}

impl<'a> Best<'a> {
    pub(super) fn by_formula(puzzle: &'a Puzzle, solver: Solver) -> Result<Self> {
        let found = by_formula(puzzle, solver)?;
        Ok(Self { puzzle, bounds: Bounds::of(found.as_ref()), found, near_shortest: None })
    }

    /// The recurrence gives a length several times as fast without a plan.
    pub(super) fn length_on_three_pegs(puzzle: &'a Puzzle) -> Result<Self> {
        let (start, goal) = (puzzle.start().by_disk(), puzzle.goal().by_disk());
        let bounds = Bounds::exactly(three_pegs::distance(puzzle.rules(), start, goal)?);
        Ok(Self { puzzle, bounds, found: None, near_shortest: None })
    }

    pub(super) fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// Searches for a shortest solution.
    pub(super) fn search(&mut self, algorithm: Algorithm, call: &Call) -> Result<()> {
        let solution = match self.tighten(algorithm, true, call)? {
            None => return Ok(()),
            Some(Found::Moves(moves)) => Solution::of_moves(self.puzzle.clone(), moves),
            Some(Found::Paths(paths)) => {
                Solution::of_paths(self.puzzle.clone(), paths, Solver::Search)
            }
        };
        self.found = Some(solution.with_lower_bound(self.bounds.lower.clone()));
        Ok(())
    }

    /// Searches for its length alone, which takes less memory and may be remembered.
    pub(super) fn search_length(&mut self, algorithm: Algorithm, call: &Call) -> Result<()> {
        self.tighten(algorithm, false, call).map(drop)
    }

    /// Whether a search within these limits would prove the shortest length.
    pub(super) fn is_proven_by(&self, algorithm: Algorithm, search: &Search) -> Result<bool> {
        let mut trial = self.clone();
        search.call(|call| trial.search_length(algorithm, call))?;
        Ok(trial.bounds.meet())
    }

    /// Gives the moves of a better solution, if the search finds one and they are wanted.
    fn tighten(
        &mut self,
        algorithm: Algorithm,
        wants_moves: bool,
        call: &Call,
    ) -> Result<Option<Found>> {
        let (puzzle, Bounds { lower, upper }) = (self.puzzle, self.bounds.clone());
        if lower >= UBig::from(INFINITY) {
            return Ok(None);
        }
        let query = Query {
            rules: puzzle.rules(),
            start: puzzle.start().by_disk(),
            goal: puzzle.goal().by_disk(),
            upper_bound: upper.as_ref().and_then(|it| it.try_into().ok()).unwrap_or(INFINITY),
            wants_moves,
        };
        let Outcome { lower_bound, length, found, .. } = call.search_exactly(algorithm, query)?;
        let searched = Bounds { lower: lower_bound.into(), upper: length.map(UBig::from) };
        self.bounds = searched.and(Bounds { lower, upper });
        Ok(found)
    }

    /// Runs the near-shortest solver, unless the bounds meet.
    pub(super) fn approximate(&mut self, call: &Call) -> Result<()> {
        let (puzzle, lower_bound) = (self.puzzle, &self.bounds.lower);
        if !self.bounds.meet()
            && let known = self.found.as_ref().map(Solution::plan)
            && let Some(paths) = call.near_shortest(puzzle, known, lower_bound)?
        {
            self.near_shortest =
                Some(Solution::of_paths(puzzle.clone(), paths, Solver::NearShortest));
        }
        Ok(())
    }

    pub(super) fn into_bounds(self) -> Bounds {
        self.bounds.and(Bounds::of(self.near_shortest.as_ref()))
    }

    /// Fails if there is no solution, or if it has to be `exact` and is not proven shortest.
    pub(super) fn into_solution(self, exact: bool, call: &Call) -> Result<Solution> {
        let bounds = self.bounds.and(Bounds::of(self.near_shortest.as_ref()));
        let solutions = self.found.into_iter().chain(self.near_shortest);
        match solutions.min_by(|a, b| a.length().cmp(b.length())) {
            Some(best) if bounds.meet() || !exact => Ok(best.with_lower_bound(bounds.lower)),
            _ => Err(bounds.limit_error(call)),
        }
    }
}
