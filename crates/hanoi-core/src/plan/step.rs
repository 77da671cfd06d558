//! The steps that plans are made of.

use std::ops::Range;

use dashu_int::UBig;

use crate::{Move, model::peg::PegSet};

/// A tower of disks of neighbouring sizes, carried from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Transfer {
    /// How many disks are smaller than the tower's. They rest on pegs outside `pegs`.
    pub(crate) smaller: u32,
    pub(crate) disks: u32,
    pub(crate) source: u8,
    pub(crate) target: u8,
    /// The pegs that it may use, its source and target among them.
    pub(crate) pegs: PegSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Move(Move),
    Transfer(Transfer),
    /// The smallest `disks`, from where the expansion's start has them into a tower.
    Gather {
        disks: u32,
        target: u8,
    },
    /// The smallest `disks`, from a tower to where the expansion's goal has them.
    Spread {
        disks: u32,
        source: u8,
    },
    /// The smallest `disks`, between two placements that the expansion knows by this number.
    Path {
        disks: u32,
        number: u32,
    },
}

impl Step {
    /// The disks that it may move, as indices into a position.
    pub(super) fn disks(self) -> Range<usize> {
        let (smaller, disks) = match self {
            Self::Move(single) => (single.disk() - 1, 1),
            Self::Transfer(transfer) => (transfer.smaller, transfer.disks),
            Self::Gather { disks, .. } | Self::Spread { disks, .. } | Self::Path { disks, .. } => {
                (0, disks)
            }
        };
        smaller as usize..(smaller + disks) as usize
    }

    /// Puts those of its disks that lie in `among` where it finds them.
    pub(super) fn set_before(
        self,
        expansion: &dyn Expansion,
        by_disk: &mut [u8],
        among: Range<usize>,
    ) {
        let disks = overlap(self.disks(), among);
        match self {
            Self::Move(single) => by_disk[disks].fill(single.source()),
            Self::Transfer(Transfer { source, .. }) | Self::Spread { source, .. } => {
                by_disk[disks].fill(source);
            }
            Self::Gather { .. } | Self::Path { .. } => {
                by_disk[disks.clone()].copy_from_slice(&expansion.ends(self).0[disks]);
            }
        }
    }

    /// Puts those of its disks that lie in `among` where it leaves them.
    pub(super) fn set_after(
        self,
        expansion: &dyn Expansion,
        by_disk: &mut [u8],
        among: Range<usize>,
    ) {
        let disks = overlap(self.disks(), among);
        match self {
            Self::Move(single) => by_disk[disks].fill(single.target()),
            Self::Transfer(Transfer { target, .. }) | Self::Gather { target, .. } => {
                by_disk[disks].fill(target);
            }
            Self::Spread { .. } | Self::Path { .. } => {
                by_disk[disks.clone()].copy_from_slice(&expansion.ends(self).1[disks]);
            }
        }
    }

    /// Its disks that `part` leaves alone: those smaller than the part's, and those larger.
    pub(super) fn resting_during(self, part: Step) -> [Range<usize>; 2] {
        let (all, moving) = (self.disks(), part.disks());
        [all.start..moving.start, moving.end..all.end]
    }
}

fn overlap(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    let both = a.start.max(b.start)..a.end.min(b.end);
    if both.is_empty() { 0..0 } else { both }
}

/// How a solver's steps expand into smaller ones, and how long each is.
pub(crate) trait Expansion: Send + Sync {
    /// Appends the steps that `step` consists of, in order. A single move has none, and neither
    /// has a step without disks.
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>);

    /// The number of moves in `step`.
    fn length(&self, step: Step) -> UBig;

    /// The length where it is small, found without building a big number.
    fn short_length(&self, transfer: Transfer) -> Option<u64>;

    /// Where the disks stand before and after `step`, at each of its ends that is not a tower.
    fn ends(&self, _step: Step) -> (&[u8], &[u8]) {
        (&[], &[])
    }

    /// Whether each step is a stretch of a classic transfer: two halves about one move of its
    /// largest disk. Then the bits of an index lead to its move, and no lengths are needed.
    fn halves(&self) -> bool {
        false
    }
}

/// Lets a solver treat transfers, gatherings and spreadings as one kind of step.
///
/// It says where some disks stand before and after the step: in a tower on a peg, or, for `None`, as in the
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
