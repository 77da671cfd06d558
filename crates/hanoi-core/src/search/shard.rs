//! A shard holds some of the blocks of a bidirectional search. Messages carry positions from one
//! shard to another.
//!
//! Only one thread touches a shard at a time, so it needs no lock. A block's key alone decides its
//! shard, and messages are read in a fixed order, so the number of threads changes no result.

use rustc_hash::FxHashMap;

use super::{
    arena::{Arena, Slot},
    key::{Key, ones},
    memory::{MemoryMeter, Stop, Stoppable},
};

/// 0 searches from the start, and 1 from the goal along reversed arcs.
pub(super) type Side = usize;

/// A position that both sides have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    /// The length of the solution through it.
    pub(super) length: u64,
    /// The side that came last, and the number of moves that it took.
    pub(super) side: Side,
    pub(super) moves: u64,
    pub(super) key: Key,
    /// Where in the block, in the kernel's terms.
    pub(super) place: (usize, usize),
}

/// What one side knows of one block.
struct SideState<S> {
    slot: Slot,
    active: bool,
    state: S,
}

struct Block<S> {
    key: Key,
    halves: [Option<SideState<S>>; 2],
}

/// Blocks, each with a small state `S` and a cell of bytes for each side that has entered it.
pub(super) struct Shard<S, N = ()> {
    index: FxHashMap<[u64; 2], u32>,
    blocks: Vec<Block<S>>,
    arena: Arena,
    /// For each side, the blocks that have more to send.
    active: [Vec<u32>; 2],
    pub(super) meeting: Option<Meeting>,
    /// Whatever else the kernel keeps for each side.
    pub(super) notes: [N; 2],
}

impl<S, N: Default> Shard<S, N> {
    pub(super) fn new(cell: usize) -> Self {
        let (index, arena) = (FxHashMap::default(), Arena::new(cell));
        let (blocks, active, notes) = Default::default();
        Self { index, blocks, arena, active, meeting: None, notes }
    }

    #[inline]
    pub(super) fn find(&self, key: Key) -> Option<u32> {
        self.index.get(&split(key)).copied()
    }

    #[inline]
    pub(super) fn find_or_add(&mut self, key: Key, meter: &MemoryMeter) -> Stoppable<u32> {
        self.find(key).map_or_else(|| self.add(key, meter), Ok)
    }

    fn add(&mut self, key: Key, meter: &MemoryMeter) -> Stoppable<u32> {
        if self.index.len() == self.index.capacity() {
            // The table doubles, keeps an eighth of its buckets free, and has a tag byte for each.
            let buckets = (self.index.len() + 4) * 16 / 7;
            meter.charge(buckets * (size_of::<([u64; 2], u32)>() + 1))?;
            self.index.try_reserve(1).map_err(|_| Stop::Limit)?;
        }
        let block = u32::try_from(self.blocks.len()).map_err(|_| Stop::Limit)?;
        meter.push(&mut self.blocks, Block { key, halves: [None, None] })?;
        self.index.insert(split(key), block);
        Ok(block)
    }

    #[inline]
    pub(super) fn key(&self, block: u32) -> Key {
        self.blocks[block as usize].key
    }

    #[inline]
    pub(super) fn get(&self, block: u32, side: Side) -> Option<(&S, &[u8])> {
        let half = self.blocks[block as usize].halves[side].as_ref()?;
        Some((&half.state, self.arena.get(half.slot)))
    }

    /// The side's state and cell. If they are new, `fresh` gets the zeroed cell and gives the state.
    #[inline]
    pub(super) fn enter(
        &mut self,
        (block, side): (u32, Side),
        meter: &MemoryMeter,
        fresh: impl FnOnce(&mut [u8]) -> S,
    ) -> Stoppable<(&mut S, &mut [u8])> {
        let half = match &mut self.blocks[block as usize].halves[side] {
            Some(half) => half,
            vacant => {
                let slot = self.arena.allocate(meter)?;
                vacant.insert(SideState {
                    slot,
                    active: false,
                    state: fresh(self.arena.get_mut(slot)),
                })
            }
        };
        Ok((&mut half.state, self.arena.get_mut(half.slot)))
    }

    /// The state and cell of a block that the side has entered.
    #[inline]
    pub(super) fn entered(&mut self, block: u32, side: Side) -> (&mut S, &mut [u8]) {
        let half = half(&mut self.blocks, block, side);
        (&mut half.state, self.arena.get_mut(half.slot))
    }

    #[inline]
    pub(super) fn activate(
        &mut self,
        block: u32,
        side: Side,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        let was_active = std::mem::replace(&mut half(&mut self.blocks, block, side).active, true);
        if was_active { Ok(()) } else { meter.push(&mut self.active[side], block) }
    }

    pub(super) fn active(&self, side: Side) -> usize {
        self.active[side].len()
    }

    /// Calls `visit` on the side's active blocks. Those for which it gives false become inactive.
    #[inline]
    pub(super) fn visit(
        &mut self,
        side: Side,
        mut visit: impl FnMut(&mut Self, u32) -> Stoppable<bool>,
    ) -> Stoppable<()> {
        let mut kept = 0;
        for index in 0..self.active(side) {
            let block = self.active[side][index];
            if visit(self, block)? {
                self.active[side][kept] = block;
                kept += 1;
            } else {
                half(&mut self.blocks, block, side).active = false;
            }
        }
        self.active[side].truncate(kept);
        Ok(())
    }

    pub(super) fn meet(&mut self, meeting: Meeting) {
        self.meeting = Some(self.meeting.map_or(meeting, |best| best.min(meeting)));
    }
}

#[inline]
fn half<S>(blocks: &mut [Block<S>], block: u32, side: Side) -> &mut SideState<S> {
    blocks[block as usize].halves[side].as_mut().expect("the side has entered the block")
}

/// A `u128` would align, and so pad, every entry to 16 bytes.
#[inline]
fn split(key: Key) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}

/// Which of `shards` shards, a power of two, holds the block.
#[inline]
pub(super) fn home(key: Key, shards: usize) -> usize {
    let [low, high] = split(key);
    let mixed = (low ^ high).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed >> 56) as usize & (shards - 1)
}

/// Positions that a large disk's move carries into a block: up to 64 sets of them, as bits.
pub(super) struct Message<'a> {
    pub(super) key: Key,
    pub(super) face: usize,
    which: u64,
    sets: &'a [u64],
}

impl Message<'_> {
    /// The sets that are not empty, with their numbers.
    #[inline]
    pub(super) fn sets(&self) -> impl Iterator<Item = (usize, u64)> {
        ones(self.which).zip(self.sets.iter().copied())
    }
}

/// The messages from one shard to each shard, laid end to end.
pub(super) struct Outbox(Vec<Vec<u64>>);

/// The words before a message's sets: two of key, the face, and which sets follow.
const HEADER: usize = 4;

impl Outbox {
    pub(super) fn new(shards: usize) -> Self {
        Self(vec![Vec::new(); shards])
    }

    pub(super) fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    /// Posts the sets whose numbers are in `candidates`, unless all are empty.
    #[inline]
    pub(super) fn post(
        &mut self,
        (key, face): (Key, usize),
        candidates: u64,
        set: impl Fn(usize) -> u64,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        let (mut sets, mut count, mut which) = ([0; 64], 0, 0);
        for number in ones(candidates) {
            let set = set(number);
            sets[count] = set;
            count += usize::from(set != 0);
            which |= u64::from(set != 0) << number;
        }
        if which != 0 {
            let shards = self.0.len();
            let (messages, [low, high]) = (&mut self.0[home(key, shards)], split(key));
            meter.reserve(messages, HEADER + count)?;
            messages.extend_from_slice(&[low, high, face as u64, which]);
            messages.extend_from_slice(&sets[..count]);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn messages(&self, shard: usize) -> impl Iterator<Item = Message<'_>> {
        let mut messages = &self.0[shard][..];
        std::iter::from_fn(move || {
            let (&[low, high, face, which], rest) = messages.split_first_chunk::<HEADER>()?;
            let sets;
            (sets, messages) = rest.split_at(which.count_ones() as usize);
            let key = Key::from(high) << 64 | Key::from(low);
            Some(Message { key, face: face as usize, which, sets })
        })
    }
}
