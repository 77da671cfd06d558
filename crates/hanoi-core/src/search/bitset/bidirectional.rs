//! Breadth-first search from both ends, one move deeper in each round, until the sides meet.
//!
//! After `a` rounds from the start and `b` from the goal, every solution of at most `a + b` moves
//! has been seen. So the first meeting is on a shortest one.
//!
//! In each round the blocks first post what crosses to other blocks, and then read their messages.

use super::{
    kernel::Kernel,
    outbox::{Outbox, SHARDS, home},
    shard::{Meeting, Shard, Side},
};
use crate::search::{
    job::Job,
    key::Key,
    memory::{MemoryAccount, MemoryMeter, Stop, Stoppable},
    query::{INFINITY, Outcome},
};

/// A thread pays for starting it once it has this many bytes of blocks to visit.
const BYTES_PER_THREAD: usize = 256 << 10;
/// Work on a large block runs through all its words, so it counts a tick more for each so many bytes.
const CELL_BYTES_PER_TICK: usize = 1 << 10;

/// One side going one move deeper.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub(super) side: Side,
    /// How many rounds the side has finished.
    pub(super) depth: u64,
    pub(super) meter: &'a MemoryMeter<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// Only solutions shorter than this matter.
    pub(super) upper_bound: u64,
    /// Whether it may grow large enough for threads to pay.
    pub(super) large: bool,
    /// Whether the sides take turns, to meet halfway. Otherwise the cheaper side goes next.
    pub(super) halfway: bool,
}

impl Settings {
    pub(super) fn shards(self) -> usize {
        if self.large { SHARDS } else { 1 }
    }
}

/// A search that has ended, by itself or at a limit.
pub(super) struct Finished<'a> {
    pub(super) shards: Vec<Shard>,
    pub(super) depths: [u64; 2],
    /// Where the sides met, if they did.
    pub(super) meeting: Option<Meeting>,
    /// No solution is shorter; [`INFINITY`] if there is none.
    pub(super) lower_bound: u64,
    pub(super) account: MemoryAccount<'a>,
}

impl Finished<'_> {
    pub(super) fn find(&self, key: Key) -> Option<(&Shard, u32)> {
        let shard = &self.shards[home(key, self.shards.len())];
        Some((shard, shard.find(key)?))
    }

    pub(super) fn outcome(&self) -> Outcome {
        let (length, memory) = (self.meeting.map(|_| self.lower_bound), self.account.total());
        Outcome { length, memory, ..Outcome::at_least(self.lower_bound) }
    }
}

/// The two ends must differ.
pub(super) fn search<'a>(
    kernel: &Kernel,
    settings: Settings,
    job: &'a Job,
) -> Stoppable<Finished<'a>> {
    let (meter, account) = (&job.meter, job.meter.open_account());
    let count = settings.shards();
    let mut shards: Vec<_> = (0..count).map(|_| Shard::new(kernel.cell())).collect();
    let mut outboxes: Vec<_> = (0..count).map(|_| Outbox::new(count, 0)).collect();
    let (mut depths, mut meeting) = ([0; 2], None::<Meeting>);
    for side in 0..2 {
        let shard = &mut shards[home(kernel.origin(side), count)];
        let block = shard.find_or_add(kernel.origin(side), meter)?;
        kernel.begin(Round { side, depth: depths[side], meter }, shard, block)?;
        shard.activate(block, side, meter)?;
    }
    let lower_bound = loop {
        let active =
            [0, 1].map(|side| shards.iter().map(|shard| shard.active(side)).sum::<usize>());
        let bound = match meeting {
            Some(_) => break depths[0] + depths[1],
            None if active.contains(&0) => INFINITY,
            None => depths[0] + depths[1] + 1,
        };
        if bound >= settings.upper_bound {
            break bound;
        }
        job.reach(bound);
        let cost = |side: Side| (if settings.halfway { 0 } else { active[side] }, depths[side]);
        let side = usize::from(cost(1) < cost(0));
        let worthwhile = active[side] * kernel.cell() / BYTES_PER_THREAD;
        let threads = job.call.search.thread_count().min(count).min(worthwhile);
        let round = Round { side, depth: depths[side], meter };
        if let Err(stop) = advance(kernel, round, &mut shards, &mut outboxes, threads, job) {
            job.free(stop, &account, (std::mem::take(&mut shards), outboxes));
            if stop == Stop::Limit {
                break bound;
            }
            return Err(stop);
        }
        depths[side] += 1;
        meeting = shards.iter().filter_map(|shard| shard.meeting).min();
    };
    Ok(Finished { shards, depths, meeting, lower_bound, account })
}

fn advance(
    kernel: &Kernel,
    round: Round,
    shards: &mut [Shard],
    outboxes: &mut [Outbox],
    threads: usize,
    job: &Job,
) -> Stoppable<()> {
    job.poll()?;
    let ticks = 1 + (kernel.cell() / CELL_BYTES_PER_TICK) as u64;
    job.for_each(threads, shards.iter_mut().zip(&mut *outboxes), |(shard, outbox), token| {
        outbox.clear();
        shard.visit(round.side, |shard, block| {
            token.tick_by(ticks)?;
            kernel.send(round, shard, block, outbox)
        })
    })?;
    job.for_each(threads, shards.iter_mut().enumerate(), |(index, shard), token| {
        outboxes.iter().flat_map(|outbox| outbox.messages(index)).try_for_each(|message| {
            token.tick_by(ticks)?;
            kernel.receive(round, shard, message)
        })
    })
}
