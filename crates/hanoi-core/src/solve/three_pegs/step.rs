//! All that the three-peg solvers know about the puzzle, as small functions over pegs.
//!
//! The proofs read tables made by running these, so they hold no loop over disks and no big
//! number.

use crate::Rules;

/// The peg that is neither `a` nor `b`.
pub(crate) const fn third(a: u8, b: u8) -> u8 {
    3 - a - b
}

/// How the largest misplaced disk gets from one peg to another. During each hop, all the smaller
/// disks wait on the third peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    OneStep,
    TwoSteps,
}

impl Route {
    /// In order of preference, where both cost the same.
    pub(crate) const BOTH: [Self; 2] = [Self::OneStep, Self::TwoSteps];

    /// The moves of the largest disk, each as its source and target.
    pub(crate) fn hops(self, source: u8, target: u8) -> impl Iterator<Item = (u8, u8)> {
        let via = third(source, target);
        match self {
            Self::OneStep => [Some((source, target)), None],
            Self::TwoSteps => [Some((source, via)), Some((via, target))],
        }
        .into_iter()
        .flatten()
    }

    /// Where the smaller disks wait during the first hop, and during the last. Where the two
    /// differ, their tower is carried across in between.
    pub(crate) fn waits(self, source: u8, target: u8) -> (u8, u8) {
        match self {
            Self::OneStep => (third(source, target), third(source, target)),
            Self::TwoSteps => (target, source),
        }
    }

    pub(crate) fn is_allowed(self, rules: &Rules, source: u8, target: u8) -> bool {
        self.hops(source, target).all(|(from, to)| rules.allows(from, to))
    }
}

/// One disk's part in gathering a tower on `wanted` under free rules: whether this disk, now on
/// `actual`, must move, and the peg on which the smaller disks are wanted.
pub(crate) const fn gather_step(wanted: u8, actual: u8) -> (bool, u8) {
    if wanted == actual { (false, wanted) } else { (true, third(wanted, actual)) }
}

/// The peg that the smallest disk steps to from `peg`, in a transfer of an odd or even tower.
///
/// It circles source → target → helper for an odd tower, and the other way for an even one.
pub(crate) const fn smallest_disk_step(odd_tower: bool, source: u8, target: u8, peg: u8) -> u8 {
    let first_stop = if odd_tower { target } else { third(source, target) };
    (peg + 3 + first_stop - source) % 3
}

/// The source and target of a disk's move in a transfer, given whether the tower that the disk
/// ends is an odd number of disks short of the whole, and its earlier moves modulo 3.
///
/// Every disk circles one way for good: the largest towards the target, and each next smaller
/// disk against the one below it.
pub(crate) const fn circling_move(odd_depth: bool, source: u8, target: u8, turns: u8) -> (u8, u8) {
    let stride = (smallest_disk_step(!odd_depth, source, target, source) + 3 - source) % 3;
    ((source + turns * stride) % 3, (source + (turns + 1) * stride) % 3)
}
