//! Chooses the solver for a puzzle. [`formula_for`] and [`solve`] are the table of
//! `docs/search.md` as code, and every solution, distance, hint and reward comes through them.

mod best;
pub(crate) mod bounds;
pub(crate) mod distances;
pub(crate) mod formula;
mod graph;
pub(crate) mod many_pegs;
pub(crate) mod methods;
pub(crate) mod three_pegs;

use crate::{
    ErrorKind, Method, Puzzle, Result, Search, Solution, Solver,
    model::position::{misplaced, tower_peg},
    search::{Algorithm, BRIEF_MEMORY, Call},
};
use best::Best;
use bounds::Bounds;

/// How much work a caller wants done, within the limits of its [`Search`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Only a formula or a construction, which is instant.
    Formula,
    /// Also a search that is over before anyone has to wait.
    Brief,
    /// A search for the shortest length, without its moves.
    Length,
    /// A search for a shortest solution. Any other is an error.
    Shortest,
    /// The best solution that any solver finds.
    Full,
}

/// The solver that needs no search for this puzzle.
pub(crate) fn formula_for(puzzle: &Puzzle) -> Solver {
    let rules = puzzle.rules();
    let (start, goal) = misplaced(puzzle.start().by_disk(), puzzle.goal().by_disk());
    match tower_peg(start).zip(tower_peg(goal)) {
        _ if rules.pegs() == 3 => Solver::Recurrence,
        Some(_) if rules.is_free() => Solver::FrameStewart,
        Some((source, target)) if many_pegs::are_leaves(rules, source, target) => Solver::Star,
        _ => Solver::Construction,
    }
}

/// Runs the formula, and then the solvers that the `effort` allows, until a length is proven.
fn solve<'a>(puzzle: &'a Puzzle, effort: Effort, call: &Call) -> Result<Best<'a>> {
    let formula = formula_for(puzzle);
    if (formula, effort) == (Solver::Recurrence, Effort::Length) {
        return Best::length_on_three_pegs(puzzle);
    }
    let mut best = Best::by_formula(puzzle, formula)?;
    let Search { exact, timeout, .. } = *call.search;
    let (is_tower, brief) = (formula == Solver::FrameStewart, || call.search.within(BRIEF_MEMORY));
    let algorithm = if is_tower { Algorithm::HalfWay } else { Algorithm::Bidirectional };
    match effort {
        _ if best.bounds().meet() => {}
        Effort::Formula => {}
        Effort::Length => best.search_length(algorithm, call)?,
        Effort::Shortest => best.search(algorithm, call)?,
        // No solution shorter than Frame–Stewart's is known, so only a proof is worth a search.
        Effort::Full if is_tower && exact => best.search(algorithm, call)?,
        Effort::Brief | Effort::Full if is_tower => {}
        Effort::Brief => brief().call(|call| best.search(algorithm, call))?,
        // A long search that runs out of time would leave none for the near-shortest solver.
        Effort::Full
            if timeout.is_some() && !exact && !best.is_proven_by(algorithm, &brief())? =>
        {
            best.approximate(call)?;
            best.search(algorithm, call)?;
        }
        Effort::Full => {
            best.search(algorithm, call)?;
            best.approximate(call)?;
        }
    }
    Ok(best)
}

impl Puzzle {
    /// A solution: a shortest one where [`Solution::proven`] says so.
    ///
    /// Where no formula is known it searches, and if that cannot finish it looks for a near-shortest
    /// solution. At a limit it gives the best that it has. Towers on five or more pegs under free
    /// rules are searched only if `search` is [exact](Search::exact).
    ///
    /// # Errors
    ///
    /// [`Unreachable`](ErrorKind::Unreachable) if the rules leave no path to the goal.
    /// [`Limit`](ErrorKind::Limit) if no solution was found within the limits, or none was
    /// proven shortest and `search` is exact. [`Cancelled`](ErrorKind::Cancelled) if the
    /// [progress callback](Search::on_progress) says so.
    pub fn solve(&self, search: &Search) -> Result<Solution> {
        search.call(|call| self.solution(Effort::Full, call))
    }

    /// The solution of a three-peg tower under free rules, with its moves made by one of the
    /// classic algorithms. Indexing, and slices that begin after the first move, use the formula.
    ///
    /// # Errors
    ///
    /// [`InvalidInput`](ErrorKind::InvalidInput) for any other puzzle.
    pub fn solve_with(&self, method: Method) -> Result<Solution> {
        method.check(self)?;
        Ok(self.solve(&Search::new())?.with_method(Some(method)))
    }

    /// The best solution that this `effort` finds. [`Effort::Length`] finds none.
    pub(crate) fn solution(&self, effort: Effort, call: &Call) -> Result<Solution> {
        let exact = effort == Effort::Shortest || effort == Effort::Full && call.search.exact;
        solve(self, effort, call)?.into_solution(exact, call)
    }

    /// The same, or `None` at a limit.
    pub(crate) fn solution_if_found(
        &self,
        effort: Effort,
        call: &Call,
    ) -> Result<Option<Solution>> {
        match self.solution(effort, call) {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            solved => solved.map(Some),
        }
    }

    /// What this `effort` proves about the shortest length.
    pub(crate) fn bounds(&self, effort: Effort, call: &Call) -> Result<Bounds> {
        solve(self, effort, call).map(Best::into_bounds)
    }
}
