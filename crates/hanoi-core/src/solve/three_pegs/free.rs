//! Three pegs and free moves, in one pass over the disks.
//!
//! Moving disk d and putting the smaller tower back on it takes 2^(d−1) moves, so a length is a
//! row of bits and no table of lengths is needed.

use dashu_int::{UBig, Word};

use super::{
    push_parts,
    step::{Route, gather_step},
};
use crate::plan::{Expansion, Step, Transfer};

/// [`gather_step`] by actual and wanted peg, because on scattered disks its branch is a coin toss.
/// Four rows and columns let a mask stand in for the bounds check.
static GATHER_STEPS: [[(bool, u8); 4]; 4] = {
    let (mut steps, mut pair) = ([[(false, 0); 4]; 4], 0);
    while pair < 9 {
        steps[pair / 3][pair % 3] = gather_step(pair as u8 % 3, pair as u8 / 3);
        pair += 1;
    }
    steps
};

/// The moves between a position and the tower on `peg`, in either direction.
fn to_tower(by_disk: &[u8], mut peg: u8) -> UBig {
    let mut word_of = |disks: &[u8]| {
        disks.iter().rev().fold(0, |word: Word, &actual| {
            let moves;
            (moves, peg) = GATHER_STEPS[usize::from(actual & 3)][usize::from(peg & 3)];
            word << 1 | Word::from(moves)
        })
    };
    // Most puzzles fit one word, and then nothing is allocated.
    if by_disk.len() <= Word::BITS as usize {
        return UBig::from_word(word_of(by_disk));
    }
    let mut words: Vec<Word> = by_disk.chunks(Word::BITS as usize).rev().map(word_of).collect();
    words.reverse();
    UBig::from_words(&words)
}

/// Each route for the largest disk, which must be misplaced, with the whole length.
fn routes(start: &[u8], goal: &[u8]) -> [(Route, UBig); 2] {
    let smaller = start.len() - 1;
    Route::BOTH.map(|route| {
        let (first, last) = route.waits(start[smaller], goal[smaller]);
        let between = if first == last { UBig::ONE } else { UBig::ones(smaller) + 2u8 };
        (route, to_tower(&start[..smaller], first) + between + to_tower(&goal[..smaller], last))
    })
}

/// The cheaper of them.
pub(super) fn best_route(start: &[u8], goal: &[u8]) -> (Route, UBig) {
    let [one_step, two_steps] = routes(start, goal);
    if two_steps.1 < one_step.1 { two_steps } else { one_step }
}

/// The shortest path to a tower is unique, so each route has only one that is shortest.
pub(crate) fn count_shortest(start: &[u8], goal: &[u8]) -> u64 {
    let [one_step, two_steps] = routes(start, goal);
    1 + u64::from(one_step.1 == two_steps.1)
}

/// Below the largest misplaced disk, every disk takes the direct route.
pub(super) struct Free {
    start: Vec<u8>,
    goal: Vec<u8>,
}

impl Free {
    pub(super) fn new(start: &[u8], goal: &[u8]) -> Self {
        Self { start: start.to_vec(), goal: goal.to_vec() }
    }
}

impl Expansion for Free {
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>) {
        push_parts(parts, step, (&self.start, &self.goal), Route::OneStep);
    }

    fn length(&self, step: Step) -> UBig {
        match step {
            Step::Move(_) => UBig::ONE,
            Step::Transfer(transfer) => UBig::ones(transfer.disks as usize),
            Step::Gather { disks, target } => to_tower(&self.start[..disks as usize], target),
            Step::Spread { disks, source } => to_tower(&self.goal[..disks as usize], source),
            Step::Path { .. } => unreachable!("no part of a three-peg plan is a path"),
        }
    }

    fn short_length(&self, transfer: Transfer) -> Option<u64> {
        1u64.checked_shl(transfer.disks).map(|power| power - 1)
    }

    fn ends(&self, _: Step) -> (&[u8], &[u8]) {
        (&self.start, &self.goal)
    }

    fn halves(&self) -> bool {
        true
    }
}
