//! Search for any pegs and any rules, which keeps a bit for each position.
//!
//! The moves are read back from a history of each depth. Where that would take too much memory, each
//! half is solved again: the sides met on a shortest path, so two shortest halves make a shortest
//! whole.

mod arena;
mod bidirectional;
pub(super) mod census;
pub(super) mod counting;
mod history;
mod kernel;
mod layout;
mod mirrors;
mod outbox;
mod shard;

use super::{
    job::Job,
    memory::{Stop, Stoppable},
    query::{Outcome, Query},
};
use crate::{Move, model::position::misplaced};
use bidirectional::Settings;
use history::History;
use kernel::Kernel;
use layout::{Layout, SmallDisks};

/// A search that needs fewer bytes is over before threads could help.
const LARGE: u64 = 8 << 20;

/// The bytes needed if both sides were to visit every position, with room for messages.
pub(super) fn most_memory(pegs: u8, disks: usize) -> u64 {
    let small_disks = SmallDisks::new(pegs, disks);
    let blocks = u64::from(pegs).saturating_pow((disks - small_disks.disks()) as u32);
    blocks.saturating_mul(128 * small_disks.words() as u64 + 64 * u64::from(pegs).pow(2))
}

/// Whether a search of these disks may last long enough for threads to help.
fn is_large(pegs: u8, disks: usize) -> bool {
    most_memory(pegs, disks) > LARGE
}

pub(super) fn search(query: Query, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, upper_bound, wants_moves } = query;
    let _moves = job.meter.open_account();
    let small_disks = SmallDisks::new(rules.pegs(), start.len());
    let layouts = [Layout::new(rules, small_disks), Layout::new(&rules.reversed(), small_disks)];
    let search = BitsetSearch { small_disks, layouts, wants_moves, job };
    let large = is_large(rules.pegs(), start.len());
    let (outcome, middle) =
        search.meet([start, goal], Settings { upper_bound, large, halfway: false })?;
    outcome.with_moves(query, job, |moves| match middle {
        Some(middle) => search.join([start, goal], middle, moves),
        None => Ok(()),
    })
}

struct BitsetSearch<'a> {
    small_disks: SmallDisks,
    layouts: [Layout; 2],
    wants_moves: bool,
    job: &'a Job<'a>,
}

/// A position on a shortest path.
struct Middle {
    position: Vec<u8>,
    /// The number of moves before it and after it.
    lengths: [u64; 2],
    /// Those moves, where the history has them.
    halves: [Option<Vec<Move>>; 2],
    /// Whether finding it was a large search.
    large: bool,
}

impl BitsetSearch<'_> {
    fn meet(
        &self,
        [start, goal]: [&[u8]; 2],
        settings: Settings,
    ) -> Stoppable<(Outcome, Option<Middle>)> {
        let disks = misplaced(start, goal).0.len().max(self.small_disks.disks());
        let limit = if self.wants_moves { self.job.meter.limit() } else { 0 };
        let room = History::room(limit, 2 * settings.shards());
        let kernel =
            Kernel::new(self.small_disks, &self.layouts, [&start[..disks], &goal[..disks]], room);
        let finished = bidirectional::search(&kernel, settings, self.job)?;
        let Some(meeting) = finished.meeting.filter(|_| self.wants_moves) else {
            return Ok((finished.outcome(), None));
        };
        let mut halves = [None, None];
        for (side, half) in halves.iter_mut().enumerate() {
            let retraced = kernel.retrace(&finished, side, meeting);
            let polled = |played| self.job.poll().map(|()| played);
            *half = retraced
                .map(|moves| moves.map(polled).collect::<Stoppable<Vec<_>>>())
                .transpose()?;
        }
        if let Some(moves) = &mut halves[0] {
            moves.reverse();
        }
        for undone in halves[1].iter_mut().flatten() {
            *undone = undone.reversed();
        }
        let position = [&kernel.position(meeting), &start[disks..]].concat();
        let large = finished.account.total() > LARGE;
        Ok((finished.outcome(), Some(Middle { position, lengths: finished.depths, halves, large })))
    }

    fn join(
        &self,
        [start, goal]: [&[u8]; 2],
        middle: Middle,
        moves: &mut Vec<Move>,
    ) -> Stoppable<()> {
        let Middle { position, lengths, halves, large } = middle;
        let parts = [[start, &position], [&position, goal]].into_iter().zip(lengths).zip(halves);
        for (([from, to], length), half) in parts {
            if let Some(half) = half {
                moves.extend(half);
            } else if length == 1 {
                let disk = misplaced(from, to).0.len();
                moves.push(Move::new(disk as u32, from[disk - 1], to[disk - 1]));
            } else if length > 1 {
                let settings = Settings { upper_bound: length + 1, large, halfway: true };
                let middle = self.meet([from, to], settings)?.1.ok_or(Stop::Limit)?;
                self.join([from, to], middle, moves)?;
            }
        }
        Ok(())
    }
}
