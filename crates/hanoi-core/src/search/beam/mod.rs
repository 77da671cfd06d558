//! The near-shortest solver: a beam search, for puzzles beyond the reach of exact search.
//!
//! It adds one disk at a time, from the smallest. Each *level* keeps a few hundred placements of
//! the disks so far, with the cost between every two. A path between two of them is a few moves of
//! the level's largest disk, with paths one level down in between, so the result is a lazy plan.
//!
//! All depends on which placements are kept, which `votes` decides. Each pass over the levels
//! starts from the best solution so far, and looks for shortcuts.

mod costs;
mod landmarks;
mod pass;
mod placements;
mod read_back;
#[cfg(test)]
mod tests;
mod votes;

use std::sync::Arc;

use dashu_int::UBig;

use super::{
    job::Job,
    memory::{Stop, Stoppable},
};
use crate::{
    Puzzle,
    model::{position::misplaced, random::Random},
    plan::{MOST_DISKS_IN_PATHS, PathTable, Plan},
};
use landmarks::Landmarks;
use pass::Pass;

/// On more pegs the levels are so narrow that they find nothing to beat a free construction.
const MOST_FREE_PEGS: u8 = 12;

/// A solution that is shorter than the `known` one, if it finds one within the limits.
pub(super) fn improve(
    puzzle: &Puzzle,
    known: Option<&Arc<Plan>>,
    lower_bound: &UBig,
    job: &Job,
) -> Stoppable<Option<Arc<PathTable>>> {
    let (start, goal) = misplaced(puzzle.start().by_disk(), puzzle.goal().by_disk());
    let rules = puzzle.rules();
    if !(1..=MOST_DISKS_IN_PATHS).contains(&start.len())
        || rules.is_free() && rules.pegs() > MOST_FREE_PEGS
    {
        return Ok(None);
    }
    job.reach(lower_bound.try_into().unwrap_or(u64::MAX));
    let (mut best, mut random) = (None::<Arc<PathTable>>, Random::new(0));
    let mut upper_bound = known.map(|plan| plan.length().clone());
    // The last quarter is for the landmarks and the paths.
    for pass in Pass::all(rules, [start, goal], job.meter.limit() / 4 * 3) {
        let _account = job.meter.open_account();
        let landmarks = match &best {
            Some(paths) => Landmarks::of_paths(paths, job),
            None => Landmarks::of_plan(known, job),
        };
        let paths = match landmarks.and_then(|it| pass.run(&it, &mut random, job)) {
            Ok(paths) => paths.replayed(rules, [start, goal]).expect("every hop is a legal move"),
            Err(Stop::Limit) => continue,
            Err(stop) => return Err(stop),
        };
        let length = paths.whole_length();
        if upper_bound.as_ref().is_none_or(|it| length < *it) {
            (best, upper_bound) = (Some(Arc::new(paths)), Some(length));
        }
        if upper_bound.as_ref() == Some(lower_bound) {
            break;
        }
    }
    Ok(best)
}
