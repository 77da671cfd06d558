//! One breadth-first search from a tower on the last peg, for a path to clear the last two.
//!
//! It drops each position from which the table shows that the moves left are too few, and keeps
//! only the last two frontiers. To list the moves it runs again and keeps them all.

use super::{
    bundle::{Bundle, MoveMasks},
    frontier::Frontier,
    pattern_table::PatternTable,
};
use crate::{
    Move,
    search::{job::Job, key::tops, memory::Stoppable},
};

#[derive(Clone, Copy)]
pub(super) struct Sweep<'a> {
    pub(super) move_masks: &'a MoveMasks,
    pub(super) table: &'a PatternTable,
    /// It is known that no path is shorter.
    pub(super) fewest: u64,
    /// No longer path is looked for.
    pub(super) most: u64,
}

#[derive(Default)]
pub(super) struct Swept {
    /// The length of the shortest path, if there is one.
    pub(super) half: Option<u64>,
    /// The bundles of all frontiers.
    pub(super) bundles: u64,
}

impl Sweep<'_> {
    pub(super) fn run(self, job: &Job) -> Stoppable<Swept> {
        self.advance(&mut Vec::new(), 2, job)
    }

    /// The moves of a shortest path, if there is one.
    pub(super) fn moves(self, job: &Job) -> Stoppable<Option<Vec<Move>>> {
        let mut frontiers = Vec::new();
        self.advance(&mut frontiers, usize::MAX, job)?;
        Ok(self.trace(&frontiers))
    }

    /// Follows a path back from its end in the last frontier.
    fn trace(self, frontiers: &[Frontier]) -> Option<Vec<Move>> {
        let (last, earlier) = frontiers.split_last()?;
        let mut position = self.move_masks.position(self.end(last)?);
        let back = earlier.iter().rev().map(|frontier| self.step_back(&mut position, frontier));
        let mut moves = back.collect::<Option<Vec<_>>>()?;
        moves.reverse();
        Some(moves)
    }

    /// Adds frontiers until one has a path's end, or there can be none. The last `kept` stay.
    fn advance(self, frontiers: &mut Vec<Frontier>, kept: usize, job: &Job) -> Stoppable<Swept> {
        let tower = vec![self.move_masks.pegs - 1; self.move_masks.disks()];
        let (mut swept, nothing) = (Swept::default(), Frontier::default());
        frontiers.push(Frontier::of(self.move_masks.bundle(&tower)));
        for depth in 0..=self.most {
            let mut latest = frontiers.iter().rev();
            let [now, before] = [(); 2].map(|()| latest.next().unwrap_or(&nothing));
            swept.bundles += now.len() as u64;
            swept.half = (depth >= self.fewest && self.end(now).is_some()).then_some(depth);
            if swept.half.is_some() || depth == self.most || now.len() == 0 {
                break;
            }
            // Each step has its own account, so that what the last one has freed is refunded.
            let _account = job.meter.open_account();
            job.meter
                .charge(frontiers.iter().map(Frontier::len).sum::<usize>() * size_of::<Bundle>())?;
            let in_reach =
                |bundle| self.table.in_reach(bundle, self.move_masks, self.most - depth - 1);
            let next = now.next(before, self.move_masks, in_reach, job)?;
            frontiers.push(next);
            frontiers.drain(..frontiers.len().saturating_sub(kept));
        }
        Ok(swept)
    }

    /// The first positions of the frontier that leave the two pegs clear.
    fn end(self, frontier: &Frontier) -> Option<Bundle> {
        frontier.bundles().map(|&bundle| self.move_masks.cleared(bundle)).find(|it| it.small != 0)
    }

    /// Takes a position back to one in the frontier before its own, and gives the move undone.
    fn step_back(self, position: &mut [u8], frontier: &Frontier) -> Option<Move> {
        let tops = tops(position.iter().copied());
        let top = |peg: u8| tops[usize::from(peg)];
        let pegs = 0..self.move_masks.pegs;
        let pairs = pegs.clone().flat_map(|source| pegs.clone().map(move |to| (source, to)));
        for (source, target) in pairs.filter(|&(source, target)| top(target) < top(source)) {
            let disk = usize::from(top(target));
            position[disk] = source;
            if frontier.meets(self.move_masks.in_order(self.move_masks.bundle(position))) {
                return Some(Move::new(disk as u32 + 1, source, target));
            }
            position[disk] = target;
        }
        None
    }
}
