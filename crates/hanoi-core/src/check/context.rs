//! What all the candidate answers of one check share: the puzzle, the options and the distances.

use std::sync::OnceLock;

use super::CheckOptions;
use crate::{
    Count, Error, ErrorKind, Position, Puzzle, Result,
    search::{Call, TimeUsed, WorkBudget},
    solve::{bounds::Bounds, shortcuts::Shortcuts},
};

/// What is known of the way from a position to the goal.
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
    shortest: OnceLock<Distance>,
    shortcuts: Shortcuts,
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
        let (shortest, shortcuts, time_used, for_reports, for_each_move, failure) =
            Default::default();
        Self {
            puzzle,
            options,
            shortest,
            shortcuts,
            time_used,
            for_reports,
            for_each_move,
            failure,
        }
    }

    /// It has an allowance of its own, so that it is the same in the report on any answer.
    pub(super) fn shortest(&self) -> &Distance {
        let start = self.puzzle.start();
        self.shortest.get_or_init(|| self.search(start, &WorkBudget::default()))
    }

    /// The distance from the `position` that `played` legal moves lead to.
    pub(super) fn distance(&self, position: &Position, played: u64) -> Distance {
        self.distance_within(&self.for_reports, position, played)
    }

    fn distance_within(
        &self,
        work_budget: &WorkBudget,
        position: &Position,
        played: u64,
    ) -> Distance {
        if position == self.puzzle.start() {
            return self.shortest().clone();
        }
        let quick = self.puzzle.is_quick(position);
        if !quick && let Some(distance) = self.bounds(position, played).and_then(Bounds::exact) {
            return Distance::Exact(distance);
        }
        let distance = self.search(position, work_budget);
        if distance != Distance::Unproven || !matches!(self.shortest(), Distance::Exact(_)) {
            return distance;
        }
        let once = WorkBudget::for_listing_moves();
        self.ask(|call| {
            self.shortcuts.along_solution(&call.within(&once), &self.puzzle, position, played)
        })
    }

    /// The same for one of many, which may together be long work even where each is a formula.
    pub(super) fn distance_in_passing(
        &self,
        position: impl FnOnce() -> Position,
        played: u64,
    ) -> Distance {
        match self.timed(|call| call.poll().map(|()| call.is_overdue())) {
            Ok(false) => return self.distance_within(&self.for_each_move, &position(), played),
            Ok(true) => {}
            Err(error) => self.fail(error),
        }
        Distance::Unproven
    }

    /// What the shortest length tells about that distance, without another search.
    pub(super) fn bounds(&self, position: &Position, played: u64) -> Option<Bounds> {
        let Distance::Exact(shortest) = self.shortest() else { return None };
        let bounds = |call: &Call| {
            let bounds = || self.shortcuts.bounds(&self.puzzle, shortest, position, played);
            (!call.is_overdue()).then(bounds).transpose()
        };
        self.timed(bounds).ok().flatten()
    }

    fn search(&self, position: &Position, work_budget: &WorkBudget) -> Distance {
        self.ask(|call| {
            if position == self.puzzle.goal() {
                return Ok(Some(Count::default()));
            }
            self.puzzle.distance_in(&call.within(work_budget), position).map(Some)
        })
    }

    fn ask(&self, question: impl FnOnce(&Call) -> Result<Option<Count>>) -> Distance {
        if self.options.verdict_only {
            return Distance::Unproven;
        }
        match self.timed(question) {
            Ok(Some(count)) => Distance::Exact(count),
            Ok(None) => Distance::Unproven,
            Err(error) if error.kind() == ErrorKind::Unreachable => Distance::Unreachable,
            Err(error) if error.kind() == ErrorKind::Limit => Distance::Unproven,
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
    /// later report gets the whole timeout and allowance again.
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
