//! Search on four or more pegs. `docs/search.md` explains how it works.
//!
//! A query goes to `goal_cache`, which may know the answer; then to `strategy`, which decides
//! whether to search; then to `bidirectional`, which does it with one of two kernels, `faces` or
//! `words`. Free towers go to `half_way` instead. Whatever stops a search, the lower bound that it
//! has reached still holds.
//!
//! Where no exact search can finish, `levels` finds a near-shortest solution under the same limits.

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
mod some_disks;
mod strategy;
#[cfg(test)]
mod tests;
mod work_budget;

use dashu_int::UBig;

use crate::{Error, ErrorKind, Puzzle, Result, Solution, model::position::misplaced};
pub(crate) use bidirectional::INFINITY;
pub(crate) use call::{Call, TimeUsed};
use job::Job;
use memory::{Stop, Stoppable};
pub(crate) use options::BRIEF_MEMORY;
pub use options::{Progress, Search};
pub(crate) use query::{Outcome, Query};
pub(crate) use work_budget::WorkBudget;

impl Call<'_> {
    /// Learns what it can within the limits. Reaching one is not an error here.
    pub(crate) fn answer(&self, query: Query) -> Result<Outcome> {
        if self.may_not_search() {
            return Ok(Outcome::default());
        }
        let (start, goal) = misplaced(query.start, query.goal);
        let (query, job) = (Query { start, goal, ..query }, Job::new(self));
        let outcome = if query.wants_moves {
            job.retry_if_contended(|| strategy::search(query, &job))
        } else {
            goal_cache::search(query, job)
        };
        let outcome = unless_cancelled(outcome)?;
        if outcome.lower_bound == INFINITY { Err(Error::unreachable()) } else { Ok(outcome) }
    }

    /// A solution by levels, if that is shorter than the `known` one.
    pub(crate) fn near_shortest(
        &self,
        puzzle: &Puzzle,
        known: Option<&Solution>,
        lower_bound: &UBig,
    ) -> Result<Option<Solution>> {
        if self.may_not_search() {
            return Ok(None);
        }
        let job = Job::new(self);
        unless_cancelled(job.retry_if_contended(|| beam::improve(puzzle, known, lower_bound, &job)))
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
