//! Search on four or more pegs. `docs/search.md` explains how it works.
//!
//! An exact query goes to `goal_cache`, which may know the answer, and then to its [`Algorithm`].
//! For the bidirectional one, `strategy` decides whether it can finish and picks one of two
//! kernels, `faces` or `bitset`. Whatever stops a search, the lower bound that it has reached holds.
//!
//! Where no exact search can finish, `beam` finds a near-shortest solution under the same limits.

mod arena;
mod beam;
mod bidirectional;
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
mod shard;
mod strategy;
#[cfg(test)]
mod tests;
mod work_budget;

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Error, ErrorKind, Puzzle, Result,
    model::position::misplaced,
    plan::{PathTable, Plan},
};
pub(crate) use bidirectional::INFINITY;
pub(crate) use call::Call;
use job::Job;
use memory::{Stop, Stoppable};
pub(crate) use options::{BRIEF_MEMORY, TimeUsed};
pub use options::{Progress, Search};
pub(crate) use query::{Outcome, Query};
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
