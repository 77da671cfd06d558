//! Transfers, gatherings and spreadings as one kind of step, for solvers that treat them alike.

use super::{Step, Transfer};
use crate::model::peg::PegSet;

/// Where some disks stand before and after a step: in a tower on a peg, or, for `None`, as in the
/// start and the goal.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub(crate) before: Option<u8>,
    pub(crate) after: Option<u8>,
    /// As in a [`Transfer`].
    pub(crate) smaller: u32,
    pub(crate) pegs: PegSet,
}

impl Ends {
    /// From the start to the goal.
    pub(crate) fn scattered(pegs: PegSet) -> Self {
        Self { before: None, after: None, smaller: 0, pegs }
    }

    /// The ends of `step` and its number of disks, if it is one of those and has parts.
    pub(crate) fn of(step: Step, all_pegs: PegSet) -> Option<(Self, u32)> {
        let scattered = Self::scattered(all_pegs);
        let (ends, disks) = match step {
            Step::Move(_) | Step::Path { .. } => return None,
            Step::Gather { disks, target } => (Self { after: Some(target), ..scattered }, disks),
            Step::Spread { disks, source } => (Self { before: Some(source), ..scattered }, disks),
            Step::Transfer(Transfer { smaller, disks, source, target, pegs }) => {
                (Self { before: Some(source), after: Some(target), smaller, pegs }, disks)
            }
        };
        (disks > 0).then_some((ends, disks))
    }

    /// The pegs on which the largest of `disks` begins and ends.
    pub(crate) fn of_largest(self, disks: u32, (start, goal): (&[u8], &[u8])) -> (u8, u8) {
        let largest = disks as usize - 1;
        (self.before.unwrap_or_else(|| start[largest]), self.after.unwrap_or_else(|| goal[largest]))
    }

    /// The step that takes `disks` between these ends, of which one at least is a tower.
    pub(crate) fn step(self, disks: u32) -> Step {
        let Self { smaller, pegs, .. } = self;
        match (self.before, self.after) {
            (Some(source), Some(target)) => {
                Step::Transfer(Transfer { smaller, disks, source, target, pegs })
            }
            (None, Some(target)) => Step::Gather { disks, target },
            (Some(source), None) => Step::Spread { disks, source },
            (None, None) => unreachable!("the largest misplaced disk moves between these"),
        }
    }
}
