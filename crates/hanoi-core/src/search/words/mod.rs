//! Word-parallel search, for any pegs and any rules.
//!
//! It keeps no depths, so the moves come from solving the two halves again.

mod kernel;
mod layout;

use super::{
    budget::{Attempt, Stop},
    query::{Outcome, Query, reversed},
    run::Run,
    two_sided::{self, Settings},
};
use crate::{Move, position::misplaced};
use kernel::Bits;
use layout::{Layout, Shape};

/// A search that needs fewer bytes is over before threads could help.
const LARGE: u64 = 8 << 20;

/// The bytes needed if both sides were to visit every position, with room for mail.
pub(super) fn most_memory(pegs: u8, disks: usize) -> u64 {
    let shape = Shape::new(pegs, disks);
    let blocks = u64::from(pegs).saturating_pow((disks - shape.disks()) as u32);
    blocks.saturating_mul(128 * shape.words() as u64 + 64 * u64::from(pegs).pow(2))
}

pub(super) fn search(query: Query, run: &Run) -> Attempt<Outcome> {
    let Query { rules, start, goal, beat, .. } = query;
    let _moves = run.meter.tab();
    let shape = Shape::new(rules.pegs(), start.len());
    let layouts = [Layout::new(rules, shape), Layout::new(&reversed(rules), shape)];
    let words = Words { shape, layouts, run };
    let large = most_memory(rules.pegs(), start.len()) > LARGE;
    let (outcome, middle) = words.meet(start, goal, Settings { beat, large, halfway: false })?;
    outcome.with_moves(query, run, |moves| {
        middle.map_or(Ok(()), |middle| words.by_halves(start, goal, middle, moves))
    })
}

struct Words<'a> {
    shape: Shape,
    layouts: [Layout; 2],
    run: &'a Run<'a>,
}

/// A position on a shortest way.
struct Middle {
    position: Vec<u8>,
    /// The moves before it and after it.
    lengths: [u64; 2],
    /// Whether finding it was a large search.
    large: bool,
}

impl Words<'_> {
    fn meet(
        &self,
        start: &[u8],
        goal: &[u8],
        settings: Settings,
    ) -> Attempt<(Outcome, Option<Middle>)> {
        let disks = misplaced(start, goal).0.len().max(self.shape.disks());
        let kernel = Bits::new(self.shape, &self.layouts, [&start[..disks], &goal[..disks]]);
        let ended = two_sided::search(&kernel, settings, self.run)?;
        let middle = ended.meeting.map(|meeting| Middle {
            position: [&kernel.position(meeting), &start[disks..]].concat(),
            lengths: ended.depths,
            large: ended.tab.total() > LARGE,
        });
        Ok((Outcome::of(&ended), middle))
    }

    fn by_halves(
        &self,
        start: &[u8],
        goal: &[u8],
        Middle { position, lengths, large }: Middle,
        moves: &mut Vec<Move>,
    ) -> Attempt<()> {
        for ([from, to], length) in [[start, &position], [&position, goal]].into_iter().zip(lengths)
        {
            if length == 1 {
                let disk = misplaced(from, to).0.len();
                moves.push(Move::new(disk as u32, from[disk - 1], to[disk - 1]));
            } else if length > 1 {
                let settings = Settings { beat: length + 1, large, halfway: true };
                let middle = self.meet(from, to, settings)?.1.ok_or(Stop::Memory)?;
                self.by_halves(from, to, middle, moves)?;
            }
        }
        Ok(())
    }
}
