//! A position on which a move is tested and made in constant time.

use crate::{
    Move, Position, Puzzle,
    model::{legality::Proposal, limits::MAX_PEGS},
};

/// Stands for no disk.
const FLOOR: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct Board {
    tops: [u32; MAX_PEGS as usize],
    /// The disk under each disk, smallest disk first.
    below: Vec<u32>,
    by_disk: Vec<u8>,
    /// How many disks are not where the goal has them.
    misplaced: usize,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let by_disk = puzzle.start().by_disk().to_vec();
        let (mut tops, mut below) = ([FLOOR; MAX_PEGS as usize], vec![FLOOR; by_disk.len()]);
        for (index, &peg) in by_disk.iter().enumerate().rev() {
            below[index] = std::mem::replace(&mut tops[usize::from(peg)], index as u32 + 1);
        }
        let misplaced =
            by_disk.iter().zip(puzzle.goal().by_disk()).filter(|(at, goal)| at != goal).count();
        Self { tops, below, by_disk, misplaced }
    }

    pub(crate) fn is_at_goal(&self) -> bool {
        self.misplaced == 0
    }

    pub(crate) fn position(&self, puzzle: &Puzzle) -> Position {
        Position::from_by_disk(self.by_disk.as_slice(), puzzle.pegs())
    }

    pub(crate) fn peg_of(&self, disk: u32) -> Option<u8> {
        self.by_disk.get((disk as usize).checked_sub(1)?).copied()
    }

    #[inline(always)]
    pub(crate) fn propose(&self, disk: Option<u32>, source: u8, target: u8) -> Proposal {
        let top = |peg: u8| self.tops.get(usize::from(peg)).copied().filter(|&disk| disk != FLOOR);
        Proposal { disk, source, target, lifted: top(source), below: top(target) }
    }

    #[inline(always)]
    pub(crate) fn make(&mut self, puzzle: &Puzzle, legal: Move) {
        let index = legal.disk() as usize - 1;
        self.tops[usize::from(legal.source())] = self.below[index];
        self.below[index] =
            std::mem::replace(&mut self.tops[usize::from(legal.target())], legal.disk());
        self.by_disk[index] = legal.target();
        let goal = puzzle.goal().by_disk()[index];
        self.misplaced = self.misplaced + usize::from(legal.source() == goal)
            - usize::from(legal.target() == goal);
    }
}
