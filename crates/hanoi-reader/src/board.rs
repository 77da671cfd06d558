//! Where the disks stand. The reader asks only whether a move can be made.

use crate::{Move, Options};

#[derive(Clone)]
pub(crate) struct Board {
    /// The disks on each peg, largest first.
    stacks: Vec<Vec<u32>>,
    /// The peg of each disk, smallest first.
    pegs: Vec<u8>,
    refused: Vec<(u8, u8)>,
}

impl Board {
    pub(crate) fn new(by_disk: &[u8], options: &Options) -> Self {
        let mut stacks = vec![Vec::new(); options.pegs.into()];
        for (index, &peg) in by_disk.iter().enumerate().rev() {
            stacks[usize::from(peg)].push(index as u32 + 1);
        }
        Self { stacks, pegs: by_disk.to_vec(), refused: options.refused.clone() }
    }

    pub(crate) fn peg_of(&self, disk: u32) -> Option<u8> {
        self.pegs.get((disk as usize).checked_sub(1)?).copied()
    }

    /// The disk at this depth on a peg, where the top one is at 0.
    pub(crate) fn disk_at(&self, peg: u8, depth: usize) -> Option<u32> {
        self.stacks.get(usize::from(peg))?.iter().nth_back(depth).copied()
    }

    /// The move with its disk and its source, as far as the board tells them.
    pub(crate) fn complete(&self, partial: Move) -> Move {
        let source = partial.source.or_else(|| self.peg_of(partial.disk?));
        Move { disk: partial.disk.or_else(|| self.disk_at(source?, 0)), source, ..partial }
    }

    /// Makes the move if it can be made, and gives its source.
    pub(crate) fn play(&mut self, partial: Move) -> Option<u8> {
        let Move { disk, source, target } = self.complete(partial);
        let (disk, source) = (disk?, source?);
        let fits = self.stacks.get(usize::from(target))?.last().is_none_or(|&below| below > disk);
        let is_free = self.disk_at(source, 0) == Some(disk);
        (fits && is_free && !self.refused.contains(&(source, target)))
            .then(|| self.shift(source, target))?;
        Some(source)
    }

    fn shift(&mut self, source: u8, target: u8) {
        if let Some(disk) = self.stacks[usize::from(source)].pop() {
            self.stacks[usize::from(target)].push(disk);
            self.pegs[disk as usize - 1] = target;
        }
    }

    /// How many of the first moves can be made. The board is left as it was.
    pub(crate) fn reach<T>(
        &mut self,
        moves: impl IntoIterator<Item = T>,
        meaning: impl Fn(T, &Self) -> Option<Move>,
    ) -> usize {
        let play = |it| {
            let next = meaning(it, self)?;
            Some((self.play(next)?, next.target))
        };
        let made: Vec<_> = moves.into_iter().map_while(play).collect();
        made.iter().rev().for_each(|&(source, target)| self.shift(target, source));
        made.len()
    }
}
