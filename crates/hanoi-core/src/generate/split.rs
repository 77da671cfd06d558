//! Keeps puzzles for testing apart from those for training.
//!
//! Knowing one puzzle's solution gives that of any other in its *class*: the puzzles that are the
//! same after renaming the pegs, playing backwards, or leaving out the largest disks that are in
//! place. So a puzzle's half comes from a hash that none of those changes.
//!
//! Finding a canonical name for each peg would be graph isomorphism. The hash needs less, since it
//! does no harm if two classes now and then have the same one.
//!
//! **The hash must never change**, or old test puzzles would turn up in training.

use crate::{
    Puzzle,
    model::{position::misplaced, random::stable_hash},
    named,
};

/// Puzzles of a few disks have few classes. This seed was chosen to share those out evenly.
const SEED: u64 = 1295;

named! {
    /// One half of all puzzles, the same on every platform.
    ///
    /// Puzzles are in the same half if they differ only in the names of the pegs, in being played
    /// backwards, or in the largest disks that are already in place.
    Split, "split" {
        /// The puzzles to train on.
        Train = "train",
        /// The puzzles to hold out.
        Test = "test",
    }
}

impl Split {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let (rules, pegs) = (puzzle.rules(), puzzle.pegs());
        let (start, goal) = misplaced(puzzle.start().by_disk(), puzzle.goal().by_disk());
        let forwards = hash_without_names(pegs, |from, to| rules.allows(from, to), start, goal);
        let backwards = hash_without_names(pegs, |from, to| rules.allows(to, from), goal, start);
        let class = forwards.min(backwards);
        if stable_hash([SEED, class]).is_multiple_of(2) { Self::Train } else { Self::Test }
    }
}

/// A hash of the arcs and the two ends that stays the same however the pegs are renamed.
fn hash_without_names(pegs: u8, allows: impl Fn(u8, u8) -> bool, start: &[u8], goal: &[u8]) -> u64 {
    // The pegs that hold disks are numbered as they first occur, from 1. The others have 0.
    let (mut colours, mut occupied) = (vec![0; pegs.into()], 0);
    let ends = stable_hash(start.iter().chain(goal).map(|&peg| {
        let colour = &mut colours[usize::from(peg)];
        if *colour == 0 {
            occupied += 1;
            *colour = occupied;
        }
        *colour
    }));
    // Colour refinement: in each round a peg takes in the colours of the others, and its arcs to and
    // from them. A sum does not depend on their order, and so not on their names.
    for _ in 0..pegs {
        let refined = |peg: u8| {
            let others = (0..pegs).filter(|&other| other != peg).map(|other| {
                let [to, from] = [allows(peg, other), allows(other, peg)].map(u64::from);
                stable_hash([colours[usize::from(other)], to, from])
            });
            stable_hash([colours[usize::from(peg)], others.fold(0, u64::wrapping_add)])
        };
        colours = (0..pegs).map(refined).collect();
    }
    stable_hash([ends, colours.into_iter().fold(0, u64::wrapping_add)])
}

/// A hash of one puzzle, which tells it from the others of its class.
#[cfg(feature = "check")]
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u64 {
    let arcs = puzzle.rules().arcs().flat_map(|(source, target)| [source, target]);
    let ends = puzzle.start().by_disk().iter().chain(puzzle.goal().by_disk()).copied();
    let sizes = [puzzle.disks().into(), puzzle.pegs().into()];
    stable_hash(sizes.into_iter().chain(arcs.chain(ends).map(u64::from)))
}
