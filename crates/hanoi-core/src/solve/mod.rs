//! Chooses between a formula, a construction, a search and the near-shortest solver.

mod best;
pub(crate) mod bounds;
mod distance;
pub(crate) mod many_pegs;
pub(crate) mod methods;
pub(crate) mod shortcuts;
pub(crate) mod three_pegs;

use dashu_int::UBig;

use crate::{
    Method, Position, Puzzle, Result, Search, Solution,
    model::position::{misplaced, tower_peg},
    plan::Plan,
    search::{BRIEF_MEMORY, Call},
    solution::Origin,
};
use best::Best;

/// A legal solution found without search. It is shortest where the bound reaches its length.
pub(crate) struct Built {
    pub(crate) plan: Plan,
    pub(crate) origin: Origin,
    pub(crate) lower_bound: UBig,
}

/// The way from `start` that needs no search, or `None` where only a search can find one.
pub(crate) fn by_formula(puzzle: &Puzzle, start: &Position) -> Result<Option<Built>> {
    if let Some(plan) = star_tower(puzzle, start) {
        return Ok(Some(Built { lower_bound: plan.length().clone(), plan, origin: Origin::Star }));
    }
    Ok(construct(puzzle, start)?.map(|plan| {
        let lower_bound = match puzzle.pegs() {
            3 => plan.length().clone(),
            _ => many_pegs::lower_bound(puzzle.rules(), start.by_disk(), puzzle.goal().by_disk()),
        };
        Built { plan, origin: Origin::Formula, lower_bound }
    }))
}

/// A shortest way on three pegs. On more, a legal one if every peg can reach every other.
pub(crate) fn construct(puzzle: &Puzzle, start: &Position) -> Result<Option<Plan>> {
    let (rules, from, to) = (puzzle.rules(), start.by_disk(), puzzle.goal().by_disk());
    let segments = match rules.pegs() {
        3 => Some(vec![three_pegs::solve(rules, from, to)?]),
        _ => many_pegs::construct(rules, from, to),
    };
    Ok(segments.map(|segments| Plan::new(start.clone(), segments)))
}

/// A shortest way, if a tower has to go from leaf to leaf of a star.
pub(crate) fn star_tower(puzzle: &Puzzle, start: &Position) -> Option<Plan> {
    let segment = many_pegs::star_tower(puzzle.rules(), start.by_disk(), puzzle.goal().by_disk())?;
    Some(Plan::new(start.clone(), vec![segment]))
}

impl Puzzle {
    /// A solution: a shortest one where [`Solution::proven`] says so.
    ///
    /// Where no formula is known it searches, and if that cannot finish it looks for a near-shortest
    /// solution. At a limit it gives the best that it has, or an error if there is none or `search`
    /// asks for an exact one. Towers on five or more pegs under free rules are searched only if it
    /// does ask.
    pub fn solve(&self, search: &Search) -> Result<Solution> {
        search.call(|call| {
            if self.is_frame_stewart() {
                return self.solve_by_search(call, search.exact);
            }
            let mut best = Best::by_formula(self, call)?;
            // A long search that runs out of time would leave none for anything else.
            if search.timeout.is_some() && !search.exact && !best.is_proven_within(BRIEF_MEMORY)? {
                best.approximate()?;
                best.search()?;
            } else {
                best.search()?;
                best.approximate()?;
            }
            best.into_solution(search.exact)
        })
    }

    /// As [`solve`](Self::solve), for callers that cannot wait for a near-shortest solution.
    pub(crate) fn solve_by_search(&self, call: &Call, exact: bool) -> Result<Solution> {
        let mut best = Best::by_formula(self, call)?;
        if exact || !self.is_frame_stewart() {
            best.search()?;
        }
        best.into_solution(exact)
    }

    /// Whether the disks that have to move go from a tower to a tower, under free rules.
    pub(crate) fn is_frame_stewart(&self) -> bool {
        let (start, goal) = misplaced(self.start().by_disk(), self.goal().by_disk());
        self.rules().is_free() && tower_peg(start).and(tower_peg(goal)).is_some()
    }

    /// The solution of a three-peg tower under free rules, with its moves made by one of the
    /// classic algorithms. Indexing, and slices that begin after the first move, use the formula.
    pub fn solve_with(&self, method: Method) -> Result<Solution> {
        method.check(self)?;
        Ok(self.solve(&Search::new())?.with_method(Some(method)))
    }
}
