//! Exact search on four or more pegs. `docs/search.md` explains how it works.

mod arena;
mod budget;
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
use job::Job;
pub use options::{Progress, Search};
pub(crate) use query::{Outcome, Query};
pub(crate) use two_sided::NEVER;

impl Search {
    /// Learns what it can within the memory limit. Reaching the limit is not an error here.
    pub(crate) fn answer(&self, query: Query) -> Result<Outcome> {
        if self.budget.limit() == 0 {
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
            Err(Stop::Memory | Stop::Crowded) => Ok(Outcome::default()),
        }
    }

    /// Lets the caller cancel long work that is not a search.
    pub(crate) fn poll(&self) -> Result<()> {
        Job::new(self).poll().map_err(|_| Error::new(ErrorKind::Cancelled, "it was cancelled"))
    }

    /// The error for a result that had to be exact, saying what is `known`.
    pub(crate) fn past_the_limit(&self, known: &str) -> Error {
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        let limit = self.budget.limit();
        let unit =
            units.into_iter().find(|&(shift, _)| limit != 0 && limit.is_multiple_of(1 << shift));
        let (shift, unit) = unit.unwrap_or((0, "bytes"));
        Error::limit(format!(
            "an exact search does not fit the memory limit of {} {unit}: {known}",
            limit >> shift
        ))
    }
}
