//! Bidirectional breadth-first search: from both ends, one move deeper in each round, until the sides meet.
//!
//! After `a` rounds from the start and `b` from the goal, every solution of at most `a + b` moves
//! has been seen. So the best one seen is shortest as soon as it has at most `a + b + 1` moves.
//!
//! A block holds the positions that share a placement of the large disks; a [`Kernel`] deals with
//! the small disks within it. In each round the blocks first post what crosses to other blocks, and
//! then read their messages.

use super::{
    job::Job,
    key::Key,
    memory::{MemoryAccount, MemoryMeter, Stop, Stoppable},
    shard::{Meeting, Message, Outbox, Shard, Side, home},
};
use crate::platform;

/// Longer than any solution.
pub(crate) const INFINITY: u64 = u64::MAX;

/// Enough to keep several threads evenly busy; the outboxes grow as its square.
const SHARDS: usize = 16;
/// A thread pays for starting it once it has this many bytes of blocks to visit.
const BYTES_PER_THREAD: usize = 256 << 10;
/// Work on a large block runs through all its labels, so it counts a tick more for each so many.
const CELL_BYTES_PER_TICK: usize = 1 << 10;
/// Freeing more bytes than this would keep a caller waiting who has cancelled or run out of time.
const SLOW_TO_FREE: u64 = 256 << 20;

/// One side going one move deeper.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub(super) side: Side,
    /// How many rounds each side has finished.
    pub(super) depths: [u64; 2],
    pub(super) meter: &'a MemoryMeter<'a>,
}

impl Round<'_> {
    pub(super) fn depth(&self) -> u64 {
        self.depths[self.side]
    }
}

/// A way to keep the small disks of a block. Once the sides have taken `a` and `b` rounds, it must
/// have reported a shortest meeting if there is a solution of at most `a + b` moves.
pub(super) trait Kernel: Sized + Sync {
    type State: Send + 'static;
    type Notes: Default + Send + 'static;

    /// The bytes that one side needs for one block.
    fn cell(&self) -> usize;

    /// The block where the side begins.
    fn origin(&self, side: Side) -> Key;

    /// Fills in the block where the side begins.
    fn begin(&self, round: Round, shard: &mut ShardOf<Self>, block: u32) -> Stoppable<()>;

    /// Posts what leaves the block in this round, and says whether more may follow.
    fn send(
        &self,
        round: Round,
        shard: &mut ShardOf<Self>,
        block: u32,
        outbox: &mut Outbox,
    ) -> Stoppable<bool>;

    fn receive(&self, round: Round, shard: &mut ShardOf<Self>, message: Message) -> Stoppable<()>;
}

pub(super) type ShardOf<K> = Shard<<K as Kernel>::State, <K as Kernel>::Notes>;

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
pub(super) struct Finished<'a, K: Kernel> {
    pub(super) shards: Vec<ShardOf<K>>,
    pub(super) depths: [u64; 2],
    /// The best meeting, if it is short enough to matter.
    pub(super) meeting: Option<Meeting>,
    /// No solution is shorter; [`INFINITY`] if there is none.
    pub(super) lower_bound: u64,
    pub(super) account: MemoryAccount<'a>,
}

impl<K: Kernel> Finished<'_, K> {
    pub(super) fn find(&self, key: Key) -> Option<(&ShardOf<K>, u32)> {
        let shard = &self.shards[home(key, self.shards.len())];
        Some((shard, shard.find(key)?))
    }
}

/// The two ends must differ.
pub(super) fn search<'a, K: Kernel>(
    kernel: &K,
    settings: Settings,
    job: &'a Job,
) -> Stoppable<Finished<'a, K>> {
    let (meter, account) = (&job.meter, job.meter.open_account());
    let count = settings.shards();
    let mut shards: Vec<_> = (0..count).map(|_| Shard::new(kernel.cell())).collect();
    let mut outboxes: Vec<_> = (0..count).map(|_| Outbox::new(count)).collect();
    let (mut depths, mut meeting) = ([0; 2], None::<Meeting>);
    for side in 0..2 {
        let shard = &mut shards[home(kernel.origin(side), count)];
        let block = shard.find_or_add(kernel.origin(side), meter)?;
        kernel.begin(Round { side, depths, meter }, shard, block)?;
        shard.activate(block, side, meter)?;
    }
    let lower_bound = loop {
        let active =
            [0, 1].map(|side| shards.iter().map(|shard| shard.active(side)).sum::<usize>());
        let best = meeting.map_or(INFINITY, |meeting| meeting.length);
        let bound = if active.contains(&0) { best } else { best.min(depths[0] + depths[1] + 1) };
        if bound >= best.min(settings.upper_bound) {
            break bound;
        }
        job.reach(bound);
        let cost = |side: Side| (if settings.halfway { 0 } else { active[side] }, depths[side]);
        let side = usize::from(cost(1) < cost(0));
        let worthwhile = active[side] * kernel.cell() / BYTES_PER_THREAD;
        let threads = job.call.search.thread_count().min(count).min(worthwhile);
        let round = Round { side, depths, meter };
        if let Err(stop) = advance(kernel, round, &mut shards, &mut outboxes, threads, job) {
            let in_a_hurry = stop == Stop::Cancelled || job.call.is_out_of_time();
            if in_a_hurry && account.total() > SLOW_TO_FREE {
                // The path through a meeting cannot be read back without the shards.
                meeting = None;
                platform::drop_in_background((std::mem::take(&mut shards), outboxes));
            }
            if stop == Stop::Limit {
                break bound;
            }
            return Err(stop);
        }
        depths[side] += 1;
        meeting = shards.iter().filter_map(|shard| shard.meeting).min();
    };
    let meeting = meeting.filter(|meeting| meeting.length < settings.upper_bound);
    Ok(Finished { shards, depths, meeting, lower_bound, account })
}

fn advance<K: Kernel>(
    kernel: &K,
    round: Round,
    shards: &mut [ShardOf<K>],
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
