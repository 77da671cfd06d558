//! What all the candidate answers of one check share: the puzzle, the options and the distances.

use std::sync::OnceLock;

use super::CheckOptions;
use crate::{Count, Error, ErrorKind, Position, Puzzle, Result};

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

pub(super) struct Setup {
    pub(super) puzzle: Puzzle,
    pub(super) options: CheckOptions,
    shortest: OnceLock<Distance>,
    /// What stopped the check. Keeping it here spares each move a `Result` of its own.
    failure: OnceLock<Error>,
}

impl Setup {
    pub(super) fn new(puzzle: Puzzle, options: CheckOptions) -> Self {
        Self { puzzle, options, shortest: OnceLock::new(), failure: OnceLock::new() }
    }

    pub(super) fn shortest(&self) -> &Distance {
        self.shortest.get_or_init(|| self.query(self.puzzle.start()))
    }

    pub(super) fn distance(&self, position: &Position) -> Distance {
        if position == self.puzzle.start() { self.shortest().clone() } else { self.query(position) }
    }

    fn query(&self, position: &Position) -> Distance {
        if position == self.puzzle.goal() {
            return Distance::Exact(Count::default());
        }
        if self.failure.get().is_some() {
            return Distance::Unproven;
        }
        match self.puzzle.distance(position, &self.options.search) {
            Ok(count) => Distance::Exact(count),
            Err(error) if error.kind() == ErrorKind::Unreachable => Distance::Unreachable,
            Err(error) if error.kind() == ErrorKind::Limit => Distance::Unproven,
            Err(error) => {
                self.fail(error);
                Distance::Unproven
            }
        }
    }

    pub(super) fn fail(&self, error: Error) {
        self.failure.get_or_init(|| error);
    }

    pub(super) fn outcome(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}
