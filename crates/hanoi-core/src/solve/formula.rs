//! Runs one of the solvers that need no search.

use super::{many_pegs, three_pegs};
use crate::{Puzzle, Result, Solution, Solver, plan::Plan, solution::Origin};

/// The solution of a solver that fits the puzzle, with the lower bound that theorems give.
///
/// The construction finds none unless a disk can get from every peg to every other.
pub(crate) fn by_formula(puzzle: &Puzzle, solver: Solver) -> Result<Option<Solution>> {
    let (rules, start, goal) = (puzzle.rules(), puzzle.start().by_disk(), puzzle.goal().by_disk());
    let (segments, origin) = match solver {
        Solver::Recurrence => (Some(vec![three_pegs::solve(rules, start, goal)?]), Origin::Formula),
        Solver::Star => (Some(vec![many_pegs::star_tower(rules, start, goal)]), Origin::Star),
        // Frame–Stewart is what the construction does with a tower.
        _ => (many_pegs::construct(rules, start, goal), Origin::Formula),
    };
    Ok(segments.map(|segments| {
        let plan = Plan::new(puzzle.start().clone(), segments);
        let lower_bound = match solver {
            Solver::Recurrence | Solver::Star => plan.length().clone(),
            _ => many_pegs::lower_bound(rules, start, goal),
        };
        Solution::new(puzzle.clone(), plan, solver, origin, lower_bound)
    }))
}
