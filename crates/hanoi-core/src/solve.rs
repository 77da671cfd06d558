//! Chooses between a formula, a construction and a search.

use dashu_int::UBig;

use crate::{
    Count, Error, ErrorKind, Method, Move, Position, Puzzle, Result, Search, Solution, many_pegs,
    plan::Plan, solution::Origin, three_pegs,
};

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
    pub fn solve(&self, search: &Search) -> Result<Solution> {
        let unproven = || Error::limit("no solution could be proven shortest");
        let built = by_formula(self, self.start())?.ok_or_else(unproven)?;
        let solution = Solution::new(self.clone(), built.plan, Origin::Formula, built.lower_bound);
        if search.exact && !solution.proven() { Err(unproven()) } else { Ok(solution) }
    }

    /// The solution of a three-peg tower under free rules, with its moves made by one of the
    /// classic algorithms. Indexing, and slices that begin after the first move, use the formula.
    pub fn solve_with(&self, method: Method) -> Result<Solution> {
        method.check(self)?;
        Ok(self.solve(&Search::new())?.with_method(Some(method)))
    }

    /// The fewest moves from `position` to the goal. It is exact, or an error.
    pub fn distance(&self, position: &Position, search: &Search) -> Result<Count> {
        self.check_position(position)?;
        if self.pegs() == 3 {
            return three_pegs::distance(self.rules(), position.by_disk(), self.goal().by_disk())
                .map(Count);
        }
        let onwards = Self::new(self.rules().clone(), position.clone(), self.goal().clone())?;
        Ok(onwards.solve(&search.clone().exact(true))?.length().clone())
    }

    /// Every move that begins a shortest way from `position` to the goal.
    pub fn best_moves(&self, position: &Position, search: &Search) -> Result<Vec<Move>> {
        let distance = self.distance(position, search)?;
        let mut best = Vec::new();
        for candidate in self.allowed_moves(position)? {
            match self.distance(&self.apply(position, candidate)?, search) {
                Ok(after) if after < distance => best.push(candidate),
                Err(error) if error.kind() != ErrorKind::Unreachable => return Err(error),
                _ => {}
            }
        }
        Ok(best)
    }
}
