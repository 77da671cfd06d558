//! A list of steps under one expansion.

use std::sync::Arc;

use dashu_int::UBig;

use super::{Expansion, Step, Transfer, descent::descend, locate, running_totals, total};
use crate::Move;

/// Steps that one expansion breaks down, played on all of the puzzle or on a part of it.
pub(crate) struct Segment {
    pub(super) expansion: Arc<dyn Expansion>,
    pub(super) steps: Vec<Step>,
    /// The number of moves up to the end of each step.
    pub(super) ends: Vec<UBig>,
    pub(super) embedding: Option<Embedding>,
}

/// The puzzle's disks and pegs that a segment's own stand for, each in ascending order.
pub(super) struct Embedding {
    /// Indices into a position.
    pub(super) disks: Vec<u32>,
    pub(super) pegs: Vec<u8>,
}

impl Segment {
    pub(crate) fn new(expansion: Arc<dyn Expansion>, steps: Vec<Step>) -> Self {
        let ends = running_totals(steps.iter().map(|&step| expansion.length(step)));
        Self { expansion, steps, ends, embedding: None }
    }

    pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::new(Arc::new(SingleMoves), moves.into_iter().map(Step::Move).collect())
    }

    /// The same segment, played with these disks (from 0) and pegs of a larger puzzle.
    pub(crate) fn played_on(self, disks: Vec<u32>, pegs: Vec<u8>) -> Self {
        Self { embedding: Some(Embedding { disks, pegs }), ..self }
    }

    pub(crate) fn length(&self) -> &UBig {
        total(&self.ends)
    }

    pub(super) fn get(&self, index: &UBig) -> Move {
        let (step, index) = locate(&self.ends, index);
        self.rename(descend(&*self.expansion, self.steps[step], index, |_, _, _| {}))
    }

    /// One of the segment's own moves, in the puzzle's terms.
    pub(super) fn rename(&self, own: Move) -> Move {
        let Some(Embedding { disks, pegs }) = &self.embedding else { return own };
        let peg = |own: u8| pegs[usize::from(own)];
        Move::new(disks[own.disk() as usize - 1] + 1, peg(own.source()), peg(own.target()))
    }

    /// The segment's own view of a position; a disk on none of its pegs is on no peg at all.
    pub(super) fn view(&self, by_disk: &[u8]) -> Vec<u8> {
        let Some(Embedding { disks, pegs }) = &self.embedding else { return by_disk.to_vec() };
        let own = |peg: u8| pegs.binary_search(&peg).map_or(u8::MAX, |own| own as u8);
        disks.iter().map(|&disk| own(by_disk[disk as usize])).collect()
    }

    /// Takes the position at the segment's start to the position after `moves` of its moves.
    pub(super) fn advance(&self, by_disk: &mut [u8], moves: &UBig) {
        let Some(Embedding { disks, pegs }) = &self.embedding else {
            return self.advance_own(by_disk, moves);
        };
        let mut own = self.view(by_disk);
        self.advance_own(&mut own, moves);
        for (&disk, peg) in disks.iter().zip(own) {
            by_disk[disk as usize] = pegs[usize::from(peg)];
        }
    }

    fn advance_own(&self, by_disk: &mut [u8], moves: &UBig) {
        let expansion = &*self.expansion;
        let (current, index) = locate(&self.ends, moves);
        for done in &self.steps[..current] {
            done.set_after(expansion, by_disk, done.disks());
        }
        let Some(&step) = self.steps.get(current) else { return };
        // Each level places only the disks that the next one leaves alone, so the cost is linear.
        let next = descend(expansion, step, index, |step, parts, chosen| {
            for resting in step.resting_during(parts[chosen]).into_iter().filter(|r| !r.is_empty())
            {
                step.set_before(expansion, by_disk, resting.clone());
                for done in &parts[..chosen] {
                    done.set_after(expansion, by_disk, resting.clone());
                }
            }
        });
        by_disk[next.disk() as usize - 1] = next.source();
    }
}

/// The expansion of a segment that lists its moves.
struct SingleMoves;

impl Expansion for SingleMoves {
    fn push_parts(&self, _: Step, _: &mut Vec<Step>) {}

    fn length(&self, _: Step) -> UBig {
        UBig::ONE
    }

    fn short_length(&self, _: Transfer) -> Option<u64> {
        None
    }
}
