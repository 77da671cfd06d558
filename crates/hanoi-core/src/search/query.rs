//! What a search is asked, and what it answers.
//!
//! The answer is a pair of bounds, since a search may stop early: no solution is shorter than the
//! lower one, and the upper one is the length of a solution found. Where they meet, it is shortest.

use super::{
    bidirectional::{Finished, Kernel},
    job::Job,
    memory::{Stop, Stoppable},
};
use crate::{
    Move, Rules,
    model::{peg::PegSet, peg_graph},
};

/// What a move takes on its way into a solution, beside its place in an outcome.
const PLAN_BYTES: usize = 96;

#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) rules: &'a Rules,
    /// Each disk's peg, smallest first.
    pub(crate) start: &'a [u8],
    pub(crate) goal: &'a [u8],
    /// Only solutions shorter than this matter.
    pub(crate) upper_bound: u64,
    pub(crate) wants_moves: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// No solution is shorter; `INFINITY` if there is none.
    pub(crate) lower_bound: u64,
    /// The length of the best solution found, if it beats what it had to.
    pub(crate) length: Option<u64>,
    /// Its moves, if they were wanted.
    pub(crate) moves: Vec<Move>,
    /// The bytes that the blocks and their messages took.
    pub(super) memory: u64,
}

impl Outcome {
    pub(super) fn at_least(lower_bound: u64) -> Self {
        Self { lower_bound, ..Self::default() }
    }

    pub(super) fn of(finished: &Finished<impl Kernel>) -> Self {
        let length = finished.meeting.map(|meeting| meeting.length);
        Self { length, memory: finished.account.total(), ..Self::at_least(finished.lower_bound) }
    }

    /// Has `recover` list the moves, if they are wanted. If they do not fit, the bound remains.
    pub(super) fn with_moves(
        mut self,
        query: Query,
        job: &Job,
        recover: impl FnOnce(&mut Vec<Move>) -> Stoppable<()>,
    ) -> Stoppable<Self> {
        let Some(length) = self.length.filter(|_| query.wants_moves) else { return Ok(self) };
        let room = job.meter.charge((length as usize).saturating_mul(PLAN_BYTES));
        let room = room.and_then(|()| job.meter.reserve(&mut self.moves, length as usize));
        match room.and_then(|()| recover(&mut self.moves)) {
            Ok(()) => debug_assert_eq!(self.moves.len() as u64, length),
            Err(Stop::Limit) => return Ok(Self::at_least(self.lower_bound)),
            Err(stop) => return Err(stop),
        }
        Ok(self)
    }
}

/// The rules under which the search from the goal moves.
pub(super) fn reversed(rules: &Rules) -> Rules {
    Rules::from_fn(rules.pegs(), |source, target| rules.allows(target, source))
        .expect("the same number of pegs")
}

/// Whether a disk can get from every peg to every other. Then so can every position.
pub(super) fn is_connected(rules: &Rules) -> bool {
    rules.is_free() || peg_graph::is_connected(rules, PegSet::first(rules.pegs()))
}
