//! Exact search on four or more pegs. `docs/search.md` explains how it works.
//!
//! A query goes to `goal_cache`, which may know the answer; then to `strategy`, which decides
//! whether to search; then to `two_sided`, which does it with one of two kernels, `faces` or
//! `words`. Whatever stops a search, the lower bound that it has reached still holds.

mod arena;
mod budget;
mod cache;
mod call;
mod faces;
mod goal_cache;
mod job;
mod key;
mod options;
mod query;
mod shard;
mod strategy;
#[cfg(test)]
mod tests;
mod two_sided;
mod words;

use crate::{Error, ErrorKind, Result, model::position::misplaced};
use budget::Stop;
pub(crate) use call::{Call, TimeUsed};
use job::Job;
pub use options::{Progress, Search};
pub(crate) use query::{Outcome, Query};
pub(crate) use two_sided::NEVER;

impl Call<'_> {
    /// Learns what it can within the limits. Reaching one is not an error here.
    pub(crate) fn answer(&self, query: Query) -> Result<Outcome> {
        if self.search.budget.limit() == 0 || self.is_out_of_time() {
            return Ok(Outcome::default());
        }
        let (start, goal) = misplaced(query.start, query.goal);
        let (query, job) = (Query { start, goal, ..query }, Job::new(self));
        let outcome = if query.wants_moves {
            job.uncrowded(|| strategy::search(query, &job))
        } else {
            goal_cache::search(query, &job)
        };
        match outcome {
            Ok(outcome) if outcome.lower_bound == NEVER => Err(Error::unreachable()),
            Ok(outcome) => Ok(outcome),
            Err(Stop::Cancelled) => {
                Err(Error::new(ErrorKind::Cancelled, "the search was cancelled"))
            }
            Err(Stop::Limit | Stop::Crowded) => Ok(Outcome::default()),
        }
    }
}
