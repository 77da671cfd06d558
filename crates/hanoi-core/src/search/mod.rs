//! Search on four or more pegs.
//!
//! An exact query goes to `goal_cache`, which may know the answer, and then to its [`Algorithm`].
//! For the bidirectional one, `strategy` decides whether it can finish, and picks `faces` on four
//! pegs or `bitset` on more. Whatever stops a search, the lower bound that it has reached holds.
//!
//! Where no exact search can finish, `beam` finds a near-shortest solution under the same limits.

mod beam;
mod bitset;
mod cache;
mod call;
mod faces;
mod goal_cache;
mod half_way;
mod job;
mod key;
mod memory;
mod options;
mod query;
mod simd;
mod strategy;
#[cfg(test)]
mod tests;
mod work_budget;

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Error, ErrorKind, Puzzle, Result, Rules,
    model::position::misplaced,
    plan::{PathTable, Plan},
};
pub(crate) use call::Call;
use job::Job;
use memory::{Stop, Stoppable};
pub(crate) use options::{BRIEF_MEMORY, TimeUsed};
pub use options::{Progress, Search};
pub(crate) use query::{Found, INFINITY, Outcome, Query};
pub(crate) use strategy::Algorithm;
pub(crate) use work_budget::WorkBudget;

impl Call<'_> {
    /// Learns what it can within the limits. Reaching one is not an error here.
    pub(crate) fn search_exactly(&self, algorithm: Algorithm, query: Query) -> Result<Outcome> {
        if self.may_not_search() {
            return Ok(Outcome::default());
        }
        let (start, goal) = misplaced(query.start, query.goal);
        let (query, job) = (Query { start, goal, ..query }, Job::new(self));
        let outcome = if query.wants_moves {
            job.retry_if_contended(|| algorithm.search(query, &job))
        } else {
            goal_cache::search(algorithm, query, job)
        };
        let outcome = unless_cancelled(outcome)?;
        if outcome.lower_bound == INFINITY { Err(Error::unreachable()) } else { Ok(outcome) }
    }

    /// A solution by beam search, if that is shorter than the `known` one.
    pub(crate) fn near_shortest(
        &self,
        puzzle: &Puzzle,
        known: Option<&Arc<Plan>>,
        lower_bound: &UBig,
    ) -> Result<Option<Arc<PathTable>>> {
        if self.may_not_search() {
            return Ok(None);
        }
        let job = Job::new(self);
        unless_cancelled(job.retry_if_contended(|| beam::improve(puzzle, known, lower_bound, &job)))
    }

    /// How many positions lie at each distance from the puzzle's start.
    pub(crate) fn census(&self, puzzle: &Puzzle) -> Result<Vec<u64>> {
        self.to_the_end("the census", |job| {
            bitset::census::take(puzzle.rules(), puzzle.start().by_disk(), job)
        })
    }

    /// How many shortest paths there are between ends that differ in their largest disk.
    pub(crate) fn count_shortest(&self, rules: &Rules, ends: [&[u8]; 2]) -> Result<UBig> {
        self.to_the_end("counting the solutions", |job| {
            bitset::counting::shortest_paths(rules, ends, job)
        })
    }

    /// Does a search that is of no use unless it finishes.
    fn to_the_end<T>(&self, name: &str, search: impl Fn(&Job) -> Stoppable<T>) -> Result<T> {
        let job = Job::new(self);
        let result = unless_cancelled(job.retry_if_contended(|| search(&job)).map(Some))?;
        result.ok_or_else(|| Error::limit(format!("{name} does not fit {}", self.limit_reached())))
    }

    /// Does `work` on each item, on up to `threads` threads. Only cancelling stops it.
    pub(crate) fn for_each<T: Send>(
        &self,
        threads: usize,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) -> Result<()> {
        unless_cancelled(Job::new(self).for_each(
            threads,
            items.enumerate(),
            |(index, item), token| {
                // Most batches have one item, and asking the caller may take longer than that does.
                if index > 0 {
                    token.check()?;
                }
                work(item);
                Ok(())
            },
        ))
    }

    fn may_not_search(&self) -> bool {
        self.search.budget.limit() == 0 || self.is_out_of_time()
    }
}

/// Work that reached a limit has learnt nothing.
fn unless_cancelled<T: Default>(result: Stoppable<T>) -> Result<T> {
    match result {
        Err(Stop::Cancelled) => Err(Error::new(ErrorKind::Cancelled, "the search was cancelled")),
        other => Ok(other.unwrap_or_default()),
    }
}
