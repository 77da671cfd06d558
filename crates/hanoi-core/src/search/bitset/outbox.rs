//! Carries positions from one shard of blocks to another.
//!
//! Only one thread touches a shard at a time, so it needs no lock. A block's key alone decides its
//! shard, and messages are read in a fixed order, so the number of threads changes no result.

use crate::search::{
    key::{Key, ones},
    memory::{MemoryMeter, Stoppable},
};

/// Enough to keep several threads evenly busy; the outboxes grow as its square.
pub(super) const SHARDS: usize = 16;

/// A `u128` would align, and so pad, every entry to 16 bytes.
#[inline]
pub(super) fn split(key: Key) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}

/// Which of `shards` shards, a power of two, holds the block.
#[inline]
pub(super) fn home(key: Key, shards: usize) -> usize {
    let [low, high] = split(key);
    let mixed = (low ^ high).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed >> 56) as usize & (shards - 1)
}

/// Positions that a large disk's move carries into a block: a set of bits for some of its words.
pub(super) struct Message<'a> {
    pub(super) key: Key,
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
pub(super) struct Outbox {
    by_shard: Vec<Vec<u64>>,
    /// Blocks whose keys differ only in so many low bits share a shard.
    group_bits: u32,
}

/// The words before a message's sets: two of key, and which sets follow.
const HEADER: usize = 3;

impl Outbox {
    pub(super) fn new(shards: usize, group_bits: u32) -> Self {
        Self { by_shard: vec![Vec::new(); shards], group_bits }
    }

    pub(super) fn clear(&mut self) {
        self.by_shard.iter_mut().for_each(Vec::clear);
    }

    /// Posts the sets whose numbers are in `candidates`, unless all are empty.
    #[inline(always)]
    pub(super) fn post(
        &mut self,
        key: Key,
        candidates: u64,
        set: impl Fn(usize) -> u64,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        let shards = self.by_shard.len();
        let (messages, mut which) = (&mut self.by_shard[home(key >> self.group_bits, shards)], 0);
        meter.reserve(messages, HEADER + candidates.count_ones() as usize)?;
        let (first, [low, high]) = (messages.len(), split(key));
        messages.extend([low, high, 0]);
        for number in ones(candidates) {
            let set = set(number);
            messages.push(set);
            messages.truncate(messages.len() - usize::from(set == 0));
            which |= u64::from(set != 0) << number;
        }
        messages[first + 2] = which;
        messages.truncate(if which == 0 { first } else { usize::MAX });
        Ok(())
    }

    #[inline]
    pub(super) fn messages(&self, shard: usize) -> impl Iterator<Item = Message<'_>> {
        let mut messages = &self.by_shard[shard][..];
        std::iter::from_fn(move || {
            let (&[low, high, which], rest) = messages.split_first_chunk::<HEADER>()?;
            let sets;
            (sets, messages) = rest.split_at(which.count_ones() as usize);
            let key = Key::from(high) << 64 | Key::from(low);
            Some(Message { key, which, sets })
        })
    }
}
