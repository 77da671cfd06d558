//! What a search is asked, and what it answers.
//!
//! The answer is a pair of bounds, since a search may stop early: no solution is shorter than the
//! lower one, and the upper one is the length of a solution found. Where they meet, it is shortest.

use std::sync::Arc;

use super::{
    job::Job,
    memory::{Stop, Stoppable},
};
use crate::{
    Move, Rules,
    model::{limits::MAX_PEGS, peg::PegSet, peg_graph},
    plan::PathTable,
};

/// Longer than any solution.
pub(crate) const INFINITY: u64 = u64::MAX;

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
    /// That solution, if its moves were wanted.
    pub(crate) found: Option<Found>,
    /// The bytes that the blocks and their messages took.
    pub(super) memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Moves(Vec<Move>),
    /// They have been replayed, and may hold more moves than could be listed.
    Paths(Arc<PathTable>),
}

impl Found {
    pub(super) fn push_moves(&self, moves: &mut Vec<Move>) {
        match self {
            Self::Moves(all) => moves.extend(all),
            Self::Paths(paths) => {
                paths.whole().into_iter().for_each(|it| paths.push_moves(it, moves))
            }
        }
    }
}

impl Outcome {
    pub(super) fn at_least(lower_bound: u64) -> Self {
        Self { lower_bound, ..Self::default() }
    }

    /// Has `recover` give the solution, if it is wanted. If it does not fit, the bound remains.
    pub(super) fn with_solution(
        self,
        query: Query,
        recover: impl FnOnce() -> Stoppable<Found>,
    ) -> Stoppable<Self> {
        match self.length.filter(|_| query.wants_moves).map(|_| recover()).transpose() {
            Err(Stop::Limit) => Ok(Self::at_least(self.lower_bound)),
            found => Ok(Self { found: found?, ..self }),
        }
    }

    /// The same, where `list` gives every move.
    pub(super) fn with_moves(
        self,
        query: Query,
        job: &Job,
        list: impl FnOnce(&mut Vec<Move>) -> Stoppable<()>,
    ) -> Stoppable<Self> {
        let length = usize::try_from(self.length.unwrap_or(0)).unwrap_or(usize::MAX);
        self.with_solution(query, || {
            let mut moves = Vec::new();
            job.meter.charge(length.checked_mul(PLAN_BYTES).ok_or(Stop::Limit)?)?;
            job.meter.reserve(&mut moves, length)?;
            list(&mut moves)?;
            debug_assert_eq!(moves.len(), length);
            Ok(Found::Moves(moves))
        })
    }
}

/// Whether a disk can get from every peg to every other. Then so can every position.
pub(super) fn is_connected(rules: &Rules) -> bool {
    rules.is_free() || peg_graph::is_connected(rules, PegSet::first(rules.pegs()))
}

/// A new name for each peg.
pub(super) type Renaming = [u8; MAX_PEGS as usize];

/// The renamings that keep the rules and exchange only the first four of `pegs`, identity first.
pub(super) fn symmetries(rules: &Rules, pegs: PegSet) -> Vec<Renaming> {
    let (pegs, mut all) =
        (Vec::from_iter(pegs.iter().take(4)), vec![std::array::from_fn(|peg| peg as u8)]);
    for (done, &peg) in pegs.iter().enumerate() {
        let known = all.len();
        for (at, &other) in (0..known).flat_map(|at| pegs[..done].iter().map(move |it| (at, it))) {
            let mut renaming: Renaming = all[at];
            renaming.swap(peg.into(), other.into());
            all.push(renaming);
        }
    }
    all.retain(|it| {
        rules.arcs().all(|(a, b)| rules.allows(it[usize::from(a)], it[usize::from(b)]))
    });
    all
}
