//! The state of one check: its puzzle and options, the distances found, and the time and work left.

use std::sync::OnceLock;

use super::CheckOptions;
use crate::{
    Count, Error, ErrorKind, Position, Puzzle, Result,
    search::{Call, TimeUsed, WorkBudget},
    solve::{bounds::Bounds, distances::Distances},
};

/// What is known of the distance from a position to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Distance {
    Exact(Count),
    Unreachable,
    Unproven,
}

impl Distance {
    pub(super) fn exact(self) -> Option<Count> {
        match self {
            Self::Exact(count) => Some(count),
            _ => None,
        }
    }
}

pub(super) struct Context {
    pub(super) puzzle: Puzzle,
    pub(super) options: CheckOptions,
    pub(super) distances: Distances,
    time_used: TimeUsed,
    /// The work left for what the reports need, beside the shortest length.
    for_reports: WorkBudget,
    /// The same for the distance after each move. It is apart, so that asking for those takes
    /// nothing from the rest of a report.
    for_each_move: WorkBudget,
    /// What stopped the check. Keeping it here spares each move a `Result` of its own.
    failure: OnceLock<Error>,
}

impl Context {
    pub(super) fn new(puzzle: Puzzle, options: CheckOptions) -> Self {
        let (time_used, for_reports, for_each_move, failure) = Default::default();
        let distances = Distances::new(&puzzle);
        Self { puzzle, options, distances, time_used, for_reports, for_each_move, failure }
    }

    pub(super) fn shortest(&self) -> Distance {
        self.ask(&self.for_reports, |call| self.distances.shortest(call))
    }

    /// The distance from the `position` that `played` legal moves lead to.
    pub(super) fn distance(&self, position: &Position, played: u64) -> Distance {
        self.ask(&self.for_reports, |call| self.distances.from(position, Some(played), call))
    }

    /// The same for one of many, which may together be long work even where each is a formula.
    pub(super) fn distance_in_passing(
        &self,
        position: impl FnOnce() -> Position,
        played: u64,
    ) -> Distance {
        self.ask(&self.for_each_move, |call| match call.poll().map(|()| call.is_overdue())? {
            true => Ok(Bounds::default()),
            false => self.distances.from(&position(), Some(played), call),
        })
    }

    /// What is known of that distance without a search from `position`.
    pub(super) fn bounds(&self, position: &Position, played: u64) -> Option<Bounds> {
        let bounds = |call: &Call| {
            let bounds = || self.distances.without_search(position, Some(played), call);
            (!call.is_overdue()).then(bounds).transpose()
        };
        self.timed(bounds).ok().flatten()
    }

    fn ask(&self, budget: &WorkBudget, question: impl FnOnce(&Call) -> Result<Bounds>) -> Distance {
        if self.options.verdict_only {
            return Distance::Unproven;
        }
        match self.timed(|call| question(&call.within(budget))) {
            Ok(bounds) if bounds.meet() => Distance::Exact(Count(bounds.lower)),
            Ok(_) => Distance::Unproven,
            Err(error) if error.kind() == ErrorKind::Unreachable => Distance::Unreachable,
            Err(error) => {
                self.fail(error);
                Distance::Unproven
            }
        }
    }

    /// Only this work counts towards the timeout, since reading an answer cannot be left out.
    fn timed<T>(&self, work: impl FnOnce(&Call) -> Result<T>) -> Result<T> {
        self.outcome()?;
        self.options.search.resume(&self.time_used, work)
    }

    /// Ends one check: a report with an `unproven` distance fails if it had to be exact, and a
    /// later report gets the whole timeout and budget again.
    pub(super) fn conclude(&self, unproven: bool) -> Result<()> {
        let result = self.timed(|call| {
            if unproven && call.search.exact {
                let limit = call.limit_reached();
                return Err(Error::limit(format!("a distance could not be proven within {limit}")));
            }
            Ok(())
        });
        self.time_used.reset();
        self.for_reports.renew();
        self.for_each_move.renew();
        result
    }

    /// Lets the caller cancel, and says whether the check goes on.
    pub(super) fn goes_on(&self) -> bool {
        self.options.search.call(|call| call.poll()).map_err(|error| self.fail(error)).is_ok()
    }

    pub(super) fn fail(&self, error: Error) {
        self.failure.get_or_init(|| error);
    }

    pub(super) fn outcome(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}
