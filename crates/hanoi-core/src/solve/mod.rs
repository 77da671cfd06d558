//! Chooses between a formula, a construction and a search.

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
    search::Call,
    solution::Origin,
};
use bounds::Bounds;

/// A legal solution found without search. It is shortest where the bound reaches its length.
pub(crate) struct Built {
    pub(crate) plan: Plan,
    pub(crate) lower_bound: UBig,
}

/// The way from `start` that needs no search, or `None` where only a search can find one.
pub(crate) fn by_formula(puzzle: &Puzzle, start: &Position) -> Result<Option<Built>> {
    let (rules, from, to) = (puzzle.rules(), start.by_disk(), puzzle.goal().by_disk());
    if rules.pegs() == 3 {
        let plan = Plan::new(start.clone(), vec![three_pegs::solve(rules, from, to)?]);
        return Ok(Some(Built { lower_bound: plan.length().clone(), plan }));
    }
    Ok(many_pegs::construct(rules, from, to).map(|legs| Built {
        plan: Plan::new(start.clone(), legs),
        lower_bound: many_pegs::lower_bound(rules, from, to),
    }))
}

impl Puzzle {
    /// A solution: a shortest one where [`Solution::proven`] says so.
    ///
    /// Where no formula is known it searches. If that runs out of memory or time, it gives the
    /// best solution that it has, or an error if there is none or `search` asks for an exact one.
    /// Towers on five or more pegs under free rules are searched only if it does ask.
    pub fn solve(&self, search: &Search) -> Result<Solution> {
        search.call(|call| self.solve_in(call, call.search.exact))
    }

    pub(crate) fn solve_in(&self, call: &Call, exact: bool) -> Result<Solution> {
        let built = by_formula(self, self.start())?;
        let mut bounds = Bounds::of(built.as_ref());
        let found = if exact || !self.is_frame_stewart() {
            bounds.tighten(self, self.start(), true, call)?
        } else {
            None
        };
        let searched = found.map(|moves| Plan::of_moves(self.start().clone(), moves));
        let best = searched.map(|plan| (plan, Origin::Search));
        match best.or(built.map(|built| (built.plan, Origin::Formula))) {
            Some((plan, origin)) if bounds.meet() || !exact => {
                Ok(Solution::new(self.clone(), plan, origin, bounds.lower))
            }
            _ => Err(bounds.past_the_limit(call)),
        }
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
